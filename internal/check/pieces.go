package check

import (
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
)

// checkPieces finds drafts, shared names, and a count that is not the declared one.
func checkPieces(c *kit.Component) diag.List {
	var faults diag.List
	named := map[string]*kit.Piece{}
	for _, piece := range c.Home.Printed() {
		if piece.Draft {
			faults = append(faults, onPiece(c, piece, diag.New(piece.Pos, diag.Draft, "%s of %s is a draft", piece.Name, c.ID).
				WithHint("finish it before ordering, and clear its draft mark")))
		}
		if first := named[strings.ToLower(piece.Name)]; first != nil {
			faults = append(faults, onPiece(c, piece, diag.New(piece.Pos, diag.DuplicateName, "%q is also the name at %s", piece.Name, first.Pos.WholeLine()).
				WithHint("rename one, or use a quantity if they are copies; this one's files are named %s", piece.File)))
		} else {
			named[strings.ToLower(piece.Name)] = piece
		}
	}
	faults = append(faults, checkIgnored(c)...)
	count, noun := c.Count(nil), "piece"
	if c.IsBook() {
		count, noun = len(c.Order.Pieces), "page"
	}
	if c.Declared != nil && *c.Declared != count && c.Complete {
		faults = append(faults, diag.New(c.Settings.Get("count").Pos, diag.Count, "%s has %s, and is declared to have %d", c.ID, diag.Plural(count, noun), *c.Declared).
			WithHint("look for a lost row or a wrong quantity, or correct the count"))
	}
	return faults
}
