// Package proof finds what would be misprinted in a game that has been laid out.
package proof

import (
	"cmp"
	"context"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/parallel"
	"github.com/pnp/pnp/layout/scene"
)

// subject is one side under inspection.
type subject struct {
	component *kit.Component
	edition   *kit.Edition
	piece     *kit.Piece
	side      *kit.Side
	runs      []run
	faults    diag.List
}

// Options choose the checks.
type Options struct {
	// Preflight adds what only The Game Crafter would mind.
	Preflight bool
}

// Check returns the faults of a kit.
func Check(ctx context.Context, k *kit.Kit, options Options) diag.List {
	var faults diag.List
	if options.Preflight {
		faults = preflight(k)
	}
	var subjects []*subject
	for _, c := range k.Components {
		faults = append(faults, drafts(c)...)
		for _, edition := range c.Editions() {
			for _, piece := range edition.Printed() {
				for _, side := range piece.Sides() {
					subjects = append(subjects, &subject{component: c, edition: edition, piece: piece, side: side})
				}
			}
		}
	}
	faults.Add(parallel.Each(ctx, subjects, func(s *subject) error {
		s.runs = textRuns(s.side.Scene)
		if !s.side.Overflows {
			if s.checkPlacement(); options.Preflight {
				s.checkFolds()
			}
		}
		s.runs = nil
		s.checkPictures(options.Preflight)
		return nil
	}), diag.Pos{})
	for _, s := range subjects {
		faults = append(faults, s.faults...)
	}
	return faults
}

func drafts(c *kit.Component) diag.List {
	var faults diag.List
	for _, piece := range c.Home.Printed() {
		if piece.Draft {
			d := diag.New(piece.Pos, diag.Draft, "%s of %s is a draft", piece.Name, c.ID).WithHint("finish it before ordering, and clear its draft mark")
			d.Piece = c.ID + "/" + piece.Name
			faults = append(faults, d)
		}
	}
	return faults
}

func (s *subject) report(origin *scene.Origin, code diag.Code, format string, args ...any) *diag.Diagnostic {
	pos := s.piece.Pos
	if origin != nil {
		pos = cmp.Or(origin.Pos, pos)
	}
	d := diag.New(pos, code, format, args...)
	d.Piece = s.component.ID + "/" + s.piece.Name
	s.faults = append(s.faults, d)
	return d
}
