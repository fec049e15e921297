package compile

import (
	"context"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/compile/template"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/parallel"
	"github.com/pnp/pnp/internal/read/game"
	"github.com/pnp/pnp/internal/read/source"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
)

// job is one piece, or one whole book, at one size.
type job struct {
	plan    *plan
	index   int
	edition *kit.Edition
	// within are the templates that are waiting to show this piece.
	within []*templateFunc

	piece  *kit.Piece
	faults diag.List
}

func (p *Project) layOut(ctx context.Context, plans []*plan, options Options) []*kit.Component {
	var components []*kit.Component
	var jobs []*job
	for _, plan := range plans {
		editions := map[game.Geometry]*kit.Edition{}
		edition := func(g game.Geometry) *kit.Edition {
			if editions[g] == nil {
				editions[g] = &kit.Edition{Geometry: g}
			}
			return editions[g]
		}
		c := &kit.Component{Component: plan.Component, Home: edition(plan.True), Paper: edition(options.onPaper(plan.True)), Order: edition(plan.Ordered)}
		c.Declared = plan.declared
		if options.HomeOnly {
			c.Paper, c.Order = c.Home, c.Home
		}
		for _, edition := range c.Editions() {
			if plan.IsBook() { // first, as it is the longest job
				jobs = slices.Insert(jobs, 0, &job{plan: plan, edition: edition})
			}
			for i := range plan.entries {
				jobs = append(jobs, &job{plan: plan, index: i, edition: edition})
			}
		}
		components = append(components, c)
	}
	err := parallel.Each(parallel.Step(ctx, "laying out"), jobs, func(j *job) error {
		if j.plan.IsBook() {
			j.faults = p.layOutBook(j.plan, j.edition)
		} else {
			p.drawPiece(j)
		}
		return nil
	})
	p.Faults.Add(err, diag.Pos{})

	backs := map[*kit.Edition]map[string]*scene.Scene{}
	for _, j := range jobs {
		if p.Faults = append(p.Faults, j.faults...); j.piece == nil {
			continue
		}
		j.edition.Pieces = append(j.edition.Pieces, j.piece)
		if back := j.piece.Back; back != nil {
			if backs[j.edition] == nil {
				backs[j.edition] = map[string]*scene.Scene{}
			}
			if alike := backs[j.edition][back.Look]; alike != nil {
				back.Scene = alike
			}
			backs[j.edition][back.Look] = back.Scene
		}
	}
	for i, c := range components {
		c.Complete = len(plans[i].faults) == 0 && len(c.Order.Pieces) > 0 && len(c.Home.Pieces) >= len(plans[i].entries)
	}
	return components
}

// onPaper gives a letter or A4 sheet the size of whichever of the two is in the printer.
func (o Options) onPaper(g game.Geometry) game.Geometry {
	if !geom.IsOfficePaper(g.Size) || o.Paper == (scene.Size{}) {
		return g
	}
	g.Safe = max(g.Safe, o.Clearance)
	if wide := g.Size.W > g.Size.H; geom.IsOfficePaper(o.Paper) && wide {
		g.Size = o.Paper.Turned()
	} else if geom.IsOfficePaper(o.Paper) {
		g.Size = o.Paper
	}
	return g
}

func (j *job) blankPiece() *kit.Piece {
	piece := &kit.Piece{Identity: j.plan.entries[j.index].Identity}
	if piece.Shape != "rect" {
		piece.Outline, _ = geom.Shape(piece.Shape, scene.Rect{W: j.edition.Size.W, H: j.edition.Size.H}) // checked with its row
	}
	return piece
}

func (p *Project) drawPiece(j *job) {
	piece := j.blankPiece()
	piece.Face = p.drawSide(j, j.plan.entries[j.index].front, "face")
	if back := j.plan.entries[j.index].back; back != nil {
		piece.Back = p.drawSide(j, back, "back")
	}
	for _, d := range j.faults {
		d.Piece = j.plan.ID + "/" + piece.Name
	}
	if piece.Face != nil {
		j.piece = piece
	}
}

// drawSide returns nil if the template fails, or returns None for a back.
func (p *Project) drawSide(j *job, t *templateFunc, name string) *kit.Side {
	e, trace := j.plan.entries[j.index], &interp.Trace{}
	trace.Merge(e.trace)
	trace.Read(t.global)
	thread := p.runtime.Thread(trace)
	thread.SetLocal(drawingKey, append(slices.Clip(j.within), t))
	if source.IsStock(t.global.Pos.File) {
		interp.Site(thread, j.plan.Pos)
	}
	root, err := p.runTemplate(thread, j.plan, t, j.index, j.edition.Geometry, name)
	j.faults = append(j.faults, trace.Faults...)
	if j.faults.Add(err, t.global.Pos); root == nil {
		return nil
	}
	side := &kit.Side{Name: name, Rules: trace.RuleNames()}
	if p.scriptsOnly {
		root = &box.Box{}
	}
	side.Scene, err = box.Layout(root, j.edition.Size, j.edition.Bleed, p.fonts)
	side.Look = kit.Look(side.Scene)
	before := len(j.faults)
	j.faults.Add(err, t.global.Pos)
	side.Overflows = slices.ContainsFunc(j.faults[before:], func(d *diag.Diagnostic) bool { return d.Code == diag.Overflow })
	return side
}

func (p *Project) runTemplate(thread *starlark.Thread, plan *plan, t *templateFunc, index int, g game.Geometry, side string) (*box.Box, error) {
	options, err := t.optionsIn(thread, plan.entries[index].settings)
	if err != nil {
		return nil, err
	}
	e := plan.entries[index]
	piece := starlarkstruct.FromStringDict(starlark.String("piece"), starlark.StringDict{
		"component": starlark.String(plan.ID), "name": starlark.String(e.Name), "side": starlark.String(side),
		"number": starlark.MakeInt(index + 1), "count": starlark.MakeInt(len(plan.entries)),
		"quantity": starlark.MakeInt(e.Quantity), "draft": starlark.Bool(e.Draft), "shape": starlark.String(e.Shape),
		"survey": p.surveyOf(plan),
		"width":  starlark.Float(g.Size.W), "height": starlark.Float(g.Size.H), "bleed": starlark.Float(g.Bleed), "safe": starlark.Float(g.Safe),
	})
	v, err := interp.Call(thread, t.fn, starlark.Tuple{e.row, piece}, options)
	if err != nil || v == starlark.None && side == "back" {
		return nil, err
	}
	return template.Box(v)
}
