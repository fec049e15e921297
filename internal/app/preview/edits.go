package preview

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/pnp/pnp/internal/app/edit"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
)

func (s *Server) addEditing(routes *http.ServeMux) {
	routes.HandleFunc("GET /games/{game}/writing", s.inGame((*session).describeWriting))
	routes.HandleFunc("GET /games/{game}/sources", s.inGame((*session).describeSources))
	routes.HandleFunc("GET /games/{game}/source", s.inGame((*session).describeSource))
	routes.HandleFunc("POST /games/{game}/edit", writing(s, (*session).edit))
	routes.HandleFunc("POST /games/{game}/fix", writing(s, (*session).fix))
	routes.HandleFunc("POST /games/{game}/keep", writing(s, (*session).keep))
	routes.HandleFunc("POST /games/{game}/undo", writing(s, (*session).undo))
}

// describeSources answers for a piece. An old picture has none, since its positions may now be those of other things.
func (s *session) describeSources(w http.ResponseWriter, r *http.Request) {
	view, query := s.current(), r.URL.Query()
	var found *pieceView
	for p := range view.pieces { // the home version comes first
		if p.Key == query.Get("piece") && (found == nil || query.Get("version") == "order") {
			found = p
		}
	}
	if found == nil || found.Stale {
		sendJSON(w, []sourceView{})
		return
	}
	sendJSON(w, sourcesOf(view.read).behind(found))
}

// describeSource answers for a finding's position. It gives away no other part of a file.
func (s *session) describeSource(w http.ResponseWriter, r *http.Request) {
	view, query := s.current(), r.URL.Query()
	line, _ := strconv.Atoi(query.Get("line"))
	column, _ := strconv.Atoi(query.Get("column"))
	for _, f := range view.Findings {
		if f.isAt(diag.Pos{File: query.Get("file"), Line: line, Col: column}) && view.read != nil {
			sendJSON(w, sourcesOf(view.read).at(f.InGame, f.Diagnostic.Excerpt))
			return
		}
	}
	http.Error(w, "that finding is no longer there", http.StatusNotFound)
}

var errUnread = errors.New("the game has not been read, so nothing was written")

// editRequest is a sourceView's position and digest, with a new text.
type editRequest struct {
	diag.Pos
	Digest string `json:"digest"`
	Text   string `json:"text"`
}

func (s *session) edit(request editRequest) error {
	g := s.current().read
	if g == nil {
		return errUnread
	}
	written := sourcesOf(g)
	f, t, err := written.thing(request.Pos)
	if f.digest != "" && f.digest != request.Digest {
		return fmt.Errorf("%s %w", request.File, edit.ErrChanged)
	}
	if err != nil {
		return err
	}
	if err := s.replace(g, f, t, request.Text, fmt.Sprintf("%s at %s", nounFor(t), t.WholeLine())); err != nil {
		return err
	}
	if pos, _ := written.constant(t.Name); pos == t.Pos { // a tried value would hide the edit
		s.stopTrying(t.Name)
	}
	return nil
}

func nounFor(t edit.Thing) string {
	if t.Name == "" {
		return "the " + t.Kind
	}
	return "“" + t.Name + "”"
}

type keepRequest struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// keep writes a tried value into the rules.
func (s *session) keep(request keepRequest) error {
	view := s.current()
	if tried, isTried := view.Set[request.Name]; !isTried || tried != request.Value || view.Refused != "" || view.read == nil {
		return fmt.Errorf("%s is not being shown at that value, so nothing was written", request.Name)
	}
	written := sourcesOf(view.read)
	pos, isConstant := written.constant(request.Name)
	if !isConstant {
		return fmt.Errorf("the rules fail before they come to %s, so nothing was written", request.Name)
	}
	f, t, err := written.thing(pos)
	if err != nil {
		return err
	}
	text, err := f.Setting(t, request.Value)
	if err != nil {
		return err
	}
	if err := s.replace(view.read, f, t, text, fmt.Sprintf("%s = %s at %s", t.Name, request.Value, t.WholeLine())); err != nil {
		return err
	}
	s.stopTrying(request.Name)
	return nil
}

func (s *session) replace(g *workspace.Game, f *sourceFile, t edit.Thing, text, about string) error {
	content, err := f.Replace(t, text)
	if err != nil {
		return err
	}
	return s.write(g, t.File, content, about)
}

func (s *session) stopTrying(name string) {
	set := s.tried()
	if _, isTried := set[name]; isTried {
		delete(set, name)
		s.alter(set)
	}
}
