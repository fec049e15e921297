package uploadtest

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/pnp/pnp/internal/read/catalog"
)

var notFound = &fault{404, "Not found."}

func (s *Server) route(c call) (result, *fault) {
	kind, session := c.path[0], s.byID[c.fields["session_id"]]
	var o *Object
	if len(c.path) > 1 {
		o = s.byID[c.path[1]]
	}
	switch {
	case kind == "session" && c.method == http.MethodPost:
		return s.logIn(c.fields)
	case kind == "session" && o == nil:
		return nil, &fault{401, "Session expired."}
	case len(c.path) > 1 && (o == nil || o.Type != kind):
		return nil, notFound
	case session == nil && c.method == http.MethodGet && len(c.path) == 2:
		return result{"id": o.ID(), "object_type": o.Type}, nil
	case session == nil:
		return nil, &fault{450, "Session " + c.fields["session_id"] + " may not do that."}
	}
	switch shape := c.method + strconv.Itoa(len(c.path)); {
	case shape == "POST1":
		return s.create(kind, c.fields, c.file)
	case shape == "GET2":
		return o.describe(), nil
	case shape == "PUT2":
		return s.update(o, c.fields)
	case shape == "DELETE2":
		return s.delete(o)
	case shape == "GET3":
		return s.list(o, c.path[2], c.fields)
	case shape == "POST3" && kind == "deck" && c.path[2] == "bulk-cards":
		return s.bulkCards(o, c.fields["cards"])
	}
	return nil, notFound
}

func (s *Server) logIn(f fields) (result, *fault) {
	switch {
	case f["api_key_id"] == "" || f["username"] == "" || f["password"] == "":
		return nil, &fault{441, "A field is required."}
	case f["username"] != Username:
		return nil, &fault{440, "User " + f["username"] + " not found."}
	case f["api_key_id"] != KeyID:
		return nil, &fault{441, "API key " + f["api_key_id"] + " does not belong to this user."}
	case f["password"] != Password:
		return nil, &fault{454, "Password " + f["password"] + " incorrect."}
	}
	return s.add("session", fields{"user_id": s.objects[0].ID()}).describe(), nil
}

// members returns the test for what a named list holds, or nil if there is no such list.
func members(parent *Object, name string) func(*Object) bool {
	ofType := func(kind string) func(*Object) bool { return func(o *Object) bool { return o.Type == kind } }
	if slices.Contains([]string{
		"user/games", "user/designers", "designer/games", "folder/files", "folder/folders",
		"game/decks", "game/documents", "game/booklets", "game/twosidedsets", "game/twosidedsluggedsets", "game/scorepads",
	}, parent.Type+"/"+name) {
		return ofType(strings.TrimSuffix(name, "s"))
	}
	if p := parent.product; p != nil && p.API.ChildList == name {
		return ofType(p.API.ChildRoute[1:])
	}
	if i := slices.IndexFunc(catalog.All(), func(p *catalog.Product) bool { return p.API.GameList == name }); i >= 0 && parent.Type == "game" {
		return func(o *Object) bool { return o.product == catalog.All()[i] }
	}
	return nil
}

func (s *Server) list(parent *Object, name string, f fields) (result, *fault) {
	holds := members(parent, name)
	if holds == nil {
		return nil, notFound
	}
	items := []result{}
	for _, o := range s.objects {
		if holds(o) && (o.parent == parent || parent.Type == "user") {
			items = append(items, o.describe())
		}
	}
	size, _ := strconv.Atoi(f["_items_per_page"])
	if size < 1 || size > 100 {
		size = 25
	}
	page, _ := strconv.Atoi(f["_page_number"])
	page = max(page, 1)
	return result{
		"items": items[min((page-1)*size, len(items)):min(page*size, len(items))],
		"paging": result{
			"total_items": strconv.Itoa(len(items)), "total_pages": (len(items) + size - 1) / size, "items_per_page": size,
			"page_number": page, "next_page_number": page + 1, "previous_page_number": max(page-1, 1),
		},
	}, nil
}

func (s *Server) bulkCards(deck *Object, encoded string) (result, *fault) {
	var cards []fields
	if json.Unmarshal([]byte(encoded), &cards) != nil || len(cards) > 100 {
		return nil, &fault{442, "cards must be a list of at most 100."}
	}
	var made []result
	earlier := slices.Clone(s.objects)
	for i, card := range cards {
		if card["deck_id"] = deck.ID(); s.switches.BadBulkCard && i == 1 {
			card["quantity"] = "0"
		}
		answer, f := s.create("card", card, nil)
		if f != nil && !s.switches.BulkInPart {
			s.remove(func(o *Object) bool { return !slices.Contains(earlier, o) })
		}
		if f != nil {
			return nil, f
		}
		made = append(made, answer)
	}
	return result{"cards": made}, nil
}

func (s *Server) delete(o *Object) (result, *fault) {
	uses := func(other *Object) bool {
		return slices.ContainsFunc(sideNames, func(side string) bool { return other.Fields[side+"_id"] == o.ID() })
	}
	switch {
	case o.Type == "game":
		o.Fields["trashed"] = "1"
	case o.Type == "file" && slices.ContainsFunc(s.objects, uses):
		return nil, &fault{453, "The file is in use."}
	case o.Type == "folder" && slices.ContainsFunc(s.objects, func(other *Object) bool { return other.parent == o && other.Type == "folder" }):
		return nil, &fault{453, "The folder has subfolders."}
	default:
		s.remove(func(other *Object) bool { return other == o || other.parent == o })
	}
	return result{"success": 1}, nil
}
