package manifest

import (
	"strings"

	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/layout/scene"
)

// Structure is what plain text loses of a piece or a block. Manifests of the first release have none.
type Structure struct {
	// Labels has a line for each line of the text, as far as the last that has a label.
	Labels string  `json:"labels,omitempty"`
	Tables []Table `json:"tables,omitempty"`
	// Scripts are the words that have subscripts or superscripts, as in "v~esc~ 10^9^".
	Scripts string `json:"scripts,omitempty"`
}

// Block is a paragraph, table or figure of a book, or a cover.
type Block struct {
	Look string `json:"look"`
	Text string `json:"text"`
	// Structure is given only on the page where the block starts.
	Structure
}

func blocksOf(page *kit.Piece, earlier []*kit.Piece) []Block {
	var above []kit.Block
	if len(earlier) > 0 {
		above = earlier[len(earlier)-1].Blocks
	}
	var blocks []Block
	for i, b := range page.Blocks {
		block := Block{Look: b.Look, Text: b.Text}
		continued := i == 0 && len(above) > 0 && above[len(above)-1].Look == b.Look
		if !continued {
			block.Structure = structureOf("", b.Scene)
		}
		blocks = append(blocks, block)
	}
	return blocks
}

func structureOfPiece(p *kit.Piece) Structure {
	var scenes []*scene.Scene
	for _, side := range p.Sides() {
		scenes = append(scenes, side.Scene)
	}
	return structureOf(p.Name, scenes...)
}

// structureOf reads the scenes of a piece, whose name is no label for anything on it.
func structureOf(name string, scenes ...*scene.Scene) Structure {
	r := reader{name: name}
	for _, s := range scenes {
		r.lines = append(r.lines, linesOf(s)...)
	}
	r.labels = make([]string, len(r.lines))
	for _, root := range nest(r.lines) {
		r.root, r.counts = root, nil
		r.read(root, "")
	}
	r.labelCost()
	return Structure{Labels: strings.TrimRight(strings.Join(r.labels, "\n"), "\n"), Tables: r.tables, Scripts: scriptsOf(r.lines)}
}
