package proof

import (
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
)

// index gives the numbers of the findings that may bear on a piece, so that no piece looks through them all.
type index struct {
	byPlace map[diag.Pos][]int
	byPiece map[string][]int
	// rows has where the pieces of one name that are written on one line start.
	rows map[namedLine][]diag.Pos
}

type namedLine struct {
	piece string
	line  diag.Pos
}

func newIndex(k *kit.Kit, findings diag.List) index {
	x := index{map[diag.Pos][]int{}, map[string][]int{}, map[namedLine][]diag.Pos{}}
	for n, d := range findings {
		x.byPlace[placeOf(d.Pos)] = append(x.byPlace[placeOf(d.Pos)], n)
		x.byPiece[d.Piece] = append(x.byPiece[d.Piece], n)
	}
	for _, c := range k.Components {
		for _, p := range c.Order.Pieces {
			key := namedLine{c.ID + "/" + p.Name, p.Pos.WholeLine()}
			x.rows[key] = append(x.rows[key], p.Pos)
		}
	}
	return x
}

func inBook(pos diag.Pos) bool { return strings.HasSuffix(pos.File, ".md") }

// placeOf takes a book's text by the line.
func placeOf(pos diag.Pos) diag.Pos {
	if inBook(pos) {
		return pos.WholeLine()
	}
	return pos
}

// onNamesake reports whether a finding is on the row of another piece of the same name.
func (x index) onNamesake(d *diag.Diagnostic, p *kit.Piece) bool {
	return slices.ContainsFunc(x.rows[namedLine{d.Piece, d.WholeLine()}], func(row diag.Pos) bool { return row != p.Pos })
}
