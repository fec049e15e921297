package proof

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"

	"github.com/pnp/pnp/internal/check"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/scene"
)

// writeText gives each paragraph a row. A back that many pieces share is listed once.
func writeText(w io.Writer, k *kit.Kit) error {
	// Without a byte-order mark, Excel misreads everything but ASCII.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	rows := [][]string{{"component", "piece", "side", "file", "line", "column", "text"}}
	listed := map[*scene.Scene]bool{}
	for _, c := range k.Components {
		for _, p := range c.Home.Printed() {
			for _, side := range p.Sides() {
				if listed[side.Scene] {
					continue
				}
				listed[side.Scene] = true
				for _, paragraph := range check.Paragraphs(side.Scene) {
					if pos, words := paragraph.Origin().Pos, strings.Join(strings.Fields(paragraph.Text), " "); words != "" {
						rows = append(rows, []string{c.ID, inert(p.Name), side.Name, inert(pos.File), fmt.Sprint(pos.Line), fmt.Sprint(pos.Col), inert(words)})
					}
				}
			}
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// inert keeps a spreadsheet from taking a cell for a formula.
func inert(cell string) string {
	if strings.IndexAny(cell, "=+-@\t\r") == 0 {
		return "'" + cell
	}
	return cell
}
