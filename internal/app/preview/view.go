package preview

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/pnp/pnp/internal/app/style"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/target/proof"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/rules"
)

// gameView is all that the page knows of a game. It is never changed once it is shown.
type gameView struct {
	ID         string            `json:"id"`
	Title      string            `json:"title"`
	Components []componentView   `json:"components"`
	Findings   []findingView     `json:"findings"`
	Rules      []rules.Rule      `json:"rules"`
	Set        map[string]string `json:"set"`
	// Checked says that the slower warnings are among the findings.
	Checked bool `json:"checked"`
	// Revision differs for each reading of the game: that is, for each save or tried value.
	Revision int64 `json:"revision"`
	// Stamp differs for each view that is shown.
	Stamp int64 `json:"stamp"`
	// PrintsAtHome says that no error stops the home PDF.
	PrintsAtHome bool `json:"printsAtHome"`
	// Refused names the constant whose tried value is the game's one finding, or is "".
	Refused string `json:"refused"`

	sides map[string]*sideView
	// read is the game that the findings are of. It is nil until one has been opened.
	read *workspace.Game
	// material is what the Style panel is made from.
	material style.Material
}

type componentView struct {
	ID   string `json:"id"`
	Book bool   `json:"book"`
	// Order is nil if the component has no product, or is ordered just as it is printed at home.
	Home  *editionView `json:"home"`
	Order *editionView `json:"order"`
}

// editionView is one version of a component.
type editionView struct {
	// Unit is what its pieces are called, and About gives its size and version.
	Unit  string `json:"unit"`
	About string `json:"about"`
	// Width, Height and Bleed are in points.
	Width  scene.Length `json:"width"`
	Height scene.Length `json:"height"`
	Bleed  scene.Length `json:"bleed"`
	Pieces []pieceView  `json:"pieces"`

	lost []kit.Lost
}

type pieceView struct {
	// Key is unique among the pieces of one version of the game.
	Key      string       `json:"key"`
	Name     string       `json:"name"`
	Source   string       `json:"source"`
	Quantity int          `json:"quantity"`
	Draft    bool         `json:"draft"`
	Text     string       `json:"text"`
	Sides    []*sideView  `json:"sides"`
	Folded   []foldedView `json:"folded,omitempty"`
	// Stale says that this is an old picture, which an error keeps from being replaced.
	Stale bool `json:"stale"`

	piece *kit.Piece
}

// foldedView is a box seen from a corner. Its size is in points.
type foldedView struct {
	Panels string       `json:"panels"`
	Width  scene.Length `json:"width"`
	Height scene.Length `json:"height"`
}

type sideView struct {
	Name string `json:"name"`
	// Picture names the side's image, and changes whenever that would.
	Picture string   `json:"picture"`
	Rules   []string `json:"rules"`

	component *kit.Component
	edition   *kit.Edition
	piece     *kit.Piece
	side      *kit.Side
}

type findingView struct {
	*diag.Diagnostic
	// File leaves out the game's folder, as a piece's source does.
	File    string `json:"file"`
	Excerpt string `json:"excerpt"`
	// Key is that of its piece, or "".
	Key   string   `json:"key"`
	Offer *fixView `json:"fix,omitempty"`
	// Unread says that it kept the game from being opened, so that there is no source to edit.
	Unread bool `json:"unread,omitempty"`
}

// longestExcerpt is more than a window shows. A file may be all on one line, with a finding on every card.
const longestExcerpt = 500

func findingViews(findings diag.List, dir string) []findingView {
	views := make([]findingView, len(findings))
	for i, d := range findings {
		views[i] = findingView{Diagnostic: d, File: within(dir, d.File), Excerpt: fmt.Sprintf("%.*s", longestExcerpt, d.Excerpt), Key: keyOf(d)}
	}
	return views
}

// within takes a game's folder off the first path in some words.
func within(dir, words string) string {
	return strings.Replace(" "+words, " "+filepath.Clean(dir)+string(filepath.Separator), " ", 1)[1:]
}

func newView(g *workspace.Game, k *kit.Kit, set map[string]string, last *gameView) *gameView {
	view := &gameView{ID: g.ID, Title: last.Title, Findings: findingsOf(g), Rules: g.Rules.List(), Set: set, Components: []componentView{}}
	view.read = new(*g)
	if k.Game != nil {
		view.Title = k.Game.Title
	}
	texts := map[*kit.Piece]string{}
	for p := range last.pieces {
		if len(p.Sides) == len(p.piece.Sides()) {
			texts[p.piece] = p.Text
		}
	}
	for _, c := range k.Components {
		view.Components = append(view.Components, newComponentView(c, k.FontsKey, texts))
	}
	if g.Faults.Err() != nil {
		view.keepLastGood(last, k, g.Faults)
	}
	view.keepWarnings(last)
	view.sides = map[string]*sideView{}
	for p := range view.pieces {
		for _, side := range p.Sides {
			view.sides[side.Picture] = side
		}
	}
	return view
}

// newComponentView takes the texts of the pieces that have been shown before.
func newComponentView(c *kit.Component, fonts string, texts map[*kit.Piece]string) componentView {
	view := componentView{ID: c.ID, Book: c.IsBook(), Home: newEditionView(c, c.Paper, !c.AtHome.NoBack, fonts, texts)}
	version := "home version"
	switch {
	case c.Product == nil:
		version = "home only"
	case c.Paper == c.Order && !c.AtHome.NoBack:
		version = c.Product.ID
	default:
		view.Order = newEditionView(c, c.Order, true, fonts, texts)
		view.Order.About += " · " + c.Product.ID
	}
	if c.AtHome.NoBack {
		version += ", with no back"
	}
	view.Home.About += " · " + version
	return view
}

func newEditionView(c *kit.Component, e *kit.Edition, backs bool, fonts string, texts map[*kit.Piece]string) *editionView {
	view := &editionView{Width: e.Size.W, Height: e.Size.H, Bleed: e.Bleed, Pieces: []pieceView{}, lost: e.Lost}
	guides := fmt.Sprint(fonts, e.Geometry, c.Folds(), e == c.Order)
	for _, p := range e.Pieces {
		piece := pieceView{Key: pieceKey(c.ID, p.File), Name: p.Name, Quantity: p.Quantity, Draft: p.Draft, Text: texts[p], piece: p}
		if piece.Text == "" {
			piece.Text = p.Text()
		}
		if !c.IsBook() {
			piece.Source = p.Pos.WholeLine().String()
		}
		for _, side := range p.Sides() {
			if side == p.Back && !backs {
				piece.Text = p.Face.Scene.PlainText()
				break
			}
			picture := sha256.Sum256([]byte(side.Look + side.Name + p.Shape + guides))
			piece.Sides = append(piece.Sides, &sideView{side.Name, fmt.Sprintf("%x", picture[:12]), side.Rules, c, e, p, side})
		}
		if p.Face.Pattern != nil {
			for _, corner := range proof.Corners(p.Face) {
				piece.Folded = append(piece.Folded, foldedView{corner.Panels, corner.View.W, corner.View.H})
			}
		}
		view.Pieces = append(view.Pieces, piece)
	}
	view.Unit, view.About = "piece", geom.DescribeSize(e.Size)
	switch {
	case c.IsBook():
		view.Unit = "page"
	case c.IsDie():
		view.Unit = "face"
	case c.IsBox():
		view.About += " flat"
	}
	return view
}

func pieceKey(component, file string) string { return component + "/" + file }

// keyOf returns the key of the piece that a fault is on, or "".
func keyOf(d *diag.Diagnostic) string {
	if d.PieceFile == "" {
		return ""
	}
	component, _, _ := strings.Cut(d.Piece, "/")
	return pieceKey(component, d.PieceFile)
}

// pieces yields those of every version of every component.
func (v *gameView) pieces(yield func(*pieceView) bool) {
	for _, c := range v.Components {
		for _, e := range c.editions() {
			for i := range e.Pieces {
				if !yield(&e.Pieces[i]) {
					return
				}
			}
		}
	}
}

func (c componentView) editions() []*editionView {
	if c.Order == nil {
		return []*editionView{c.Home}
	}
	return []*editionView{c.Home, c.Order}
}
