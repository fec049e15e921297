// Package preview serves a live gallery of games to a browser on the same machine.
//
// It never serves a file by name: only its own embedded page, and pictures and PDFs that it makes.
package preview

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pnp/pnp/internal/read/columns"
	"github.com/pnp/pnp/internal/target/home"
)

//go:embed page
var page embed.FS

// The page may load nothing but its own files, and no other page may frame it.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"

// Server previews the games at some paths, as they come and go.
type Server struct {
	Paths []string
	Sheet columns.Options
	// Set is the constants to replace. Each game starts with those that it has.
	Set map[string]string
	// Printer reads the printer's settings afresh.
	Printer func() (home.Printer, error)
	// ReadOnly keeps the page from changing any file.
	ReadOnly bool
	// Earlier is what the last server left, if this one takes its place.
	Earlier Handover

	games  atomic.Pointer[[]*served]
	events events
	guard  guard
	// stylings has a *styling for each game, by its id.
	stylings sync.Map
}

// Serve runs until ctx ends.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	games := &roster{Server: s}
	defer games.running.Wait()
	defer stop()
	s.events.listeners = map[chan struct{}]bool{}
	s.guard.steps = maps.Clone(s.Earlier.Steps)
	games.look(ctx, s.Earlier.Games)
	games.running.Go(func() { games.follow(ctx) })
	server := &http.Server{Handler: s.handler(listener.Addr()), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Server) handler(address net.Addr) http.Handler {
	files, _ := fs.Sub(page, "page")
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(files))
	routes.Handle("GET /events", &s.events)
	routes.HandleFunc("GET /games", s.list)
	routes.HandleFunc("GET /games/{game}", s.inGame((*session).describe))
	routes.HandleFunc("PUT /games/{game}/set", s.inGame((*session).replaceConstants))
	routes.HandleFunc("GET /games/{game}/pictures/{picture}", s.inGame((*session).picture))
	routes.HandleFunc("GET /games/{game}/download/{file}", s.inGame((*session).download))
	s.addEditing(routes)
	s.addStyling(routes)
	protected := http.NewCrossOriginProtection().Handler(routes)

	_, port, _ := net.SplitHostPort(address.String())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another name for this address would let a web page read the game, by pointing its own name here.
		if r.Host != address.String() && r.Host != "localhost:"+port {
			http.Error(w, "open http://"+address.String()+"/ instead", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		protected.ServeHTTP(w, r)
	})
}

func (s *Server) inGame(handle func(*session, http.ResponseWriter, *http.Request)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		games := s.served()
		if i := slices.IndexFunc(games, func(g *served) bool { return g.id == r.PathValue("game") }); i >= 0 {
			games[i].await(r.Context())
			handle(games[i].session, w, r)
		} else {
			http.NotFound(w, r)
		}
	}
}

func sendJSON[T any](w http.ResponseWriter, value T) {
	send(w, "application/json", func(w io.Writer) error { return json.NewEncoder(w).Encode(value) })
}

func (s *Server) list(w http.ResponseWriter, _ *http.Request) {
	var games []map[string]string
	for _, session := range s.served() {
		games = append(games, map[string]string{"id": session.id, "title": session.current().Title})
	}
	sendJSON(w, games)
}

// describe sends only an update if the query has the stamp of the view before this one.
func (s *session) describe(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	view, update := s.view, s.update
	s.mu.Unlock()
	if update != nil && r.URL.Query().Get("since") == strconv.FormatInt(update.Since, 10) {
		sendJSON(w, update)
	} else {
		sendJSON(w, view)
	}
}

func (s *session) replaceConstants(w http.ResponseWriter, r *http.Request) {
	var set map[string]string
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, largestWrite)).Decode(&set); err != nil {
		http.Error(w, "send a JSON object of names and values", http.StatusBadRequest)
		return
	}
	s.alter(set)
	w.WriteHeader(http.StatusNoContent)
}
