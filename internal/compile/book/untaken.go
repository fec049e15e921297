package book

import (
	"maps"
	"slices"

	"github.com/yuin/goldmark/ast"
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/eval/interp"
)

// Text that today's rules leave out is checked too, so that a change of rules cannot uncover a slip.

// maxDrafts keeps the checking of a file linear, however many alternatives one block has.
const maxDrafts = 100

// checkNames compiles every hole, with stand-ins for the variables.
func (x *expander) checkNames(parts []part) {
	rt := x.language.Runtime
	declare := func(c *interp.Control) {
		x.faults.Add(rt.CheckControl(c, x.inScope()), c.Pos)
		for _, name := range c.Names {
			x.variables.define(&interp.Global{Name: name, Value: starlark.None})
		}
	}
	defer x.variables.forget(x.variables.count())
	for _, p := range parts {
		if p.hole != nil && !x.loads[p.hole.Pos] {
			x.faults.Add(rt.Check(*p.hole, x.inScope()), p.hole.Pos)
			x.standsAlone[p.hole.Pos] = !slices.ContainsFunc(p.hole.Words(), x.isGamesName)
		}
		if p.let != nil {
			declare(p.let)
		}
		known := x.variables.count()
		for _, b := range p.branches {
			declare(b.Control)
			x.checkNames(b.parts)
			x.variables.forget(known)
		}
	}
}

func (x *expander) isGamesName(name string) bool {
	return x.variables.byName[name] != nil || x.loaded[name] != nil || x.language.Runtime.Rule(name) != nil
}

// checkUntaken finds typed numbers. Only Markdown can tell those from list markers and the like, and only
// in text as it would be printed; so drafts of the file are parsed, until each branch has been in one.
func (x *expander) checkUntaken(m *manuscript) {
	if x.language.Runtime.Guard == nil || !m.hasControls {
		return
	}
	seen := maps.Clone(x.taken)
	for i := 0; i < maxDrafts && hasUnseen(m.parts, seen); i++ {
		s := &splicer{manuscript: m}
		x.draft(s, m.parts, seen)
		d := s.document()
		x.checkDraft(d, d.root)
	}
}

func hasUnseen(parts []part, seen map[*branch]bool) bool {
	return slices.ContainsFunc(parts, func(p part) bool { return firstUnseen(p.branches, seen) >= 0 })
}

func firstUnseen(branches []*branch, seen map[*branch]bool) int {
	return slices.IndexFunc(branches, func(b *branch) bool { return !seen[b] || hasUnseen(b.parts, seen) })
}

// draft writes one branch of each block: one that is still to be checked, or else today's.
func (x *expander) draft(s *splicer, parts []part, seen map[*branch]bool) {
	untaken := s.untaken
	for _, p := range parts {
		s.write(p.from, p.to)
		if p.hole != nil {
			s.writeHole(*p.hole, nil)
			if untaken {
				x.checkConstant(*p.hole)
			}
			continue
		}
		s.seam()
		i := firstUnseen(p.branches, seen)
		if i < 0 {
			i = slices.IndexFunc(p.branches, func(b *branch) bool { return x.taken[b] })
		}
		if i >= 0 {
			b := p.branches[i]
			seen[b], s.untaken = true, !x.taken[b]
			x.draft(s, b.parts, seen)
			s.untaken = untaken
		} else if p.branches != nil {
			s.leaveOut(p.branches[0])
		}
	}
}

// checkConstant runs a hole that names nothing of the game's. Any other may rely on its condition, and is never run.
func (x *expander) checkConstant(h interp.Hole) {
	if !x.standsAlone[h.Pos] {
		return
	}
	delete(x.standsAlone, h.Pos)
	rt, read := x.language.Runtime, &interp.Trace{}
	v, err := rt.Eval(rt.Thread(read), h, x.scope)
	if err != nil {
		return
	}
	if _, err := interp.Show(v); err == nil {
		x.faults.Add(rt.CheckHole(h, read), h.Pos)
	}
}

func (x *expander) checkDraft(d *document, parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if n.Type() != ast.TypeBlock {
			return
		}
		if first := n.FirstChild(); first != nil && first.Type() == ast.TypeBlock {
			x.checkDraft(d, n)
			continue
		}
		text, from := d.typedText(n)
		skip := 0
		if n.Kind() == ast.KindHeading {
			skip = len(headingNumber.Find(text))
		}
		for _, number := range x.language.Runtime.Guard.Find(string(text)) {
			if at := from + number.Offset; number.Offset >= skip && d.pieces[d.pieceAt(at)].untaken {
				x.faults = append(x.faults, number.Fault(d.pos(at)))
			}
		}
	}
}
