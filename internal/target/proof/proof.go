// Package proof makes what a person proofs from: a marked-up PDF, and the text as a spreadsheet.
package proof

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/target"
	"github.com/pnp/pnp/internal/target/page"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

const gap = 3 * scene.Millimetre

var severityColors = map[diag.Severity]scene.Color{
	diag.Error: {R: 0xb3, G: 0x1b, B: 0x1b, A: 255}, diag.Warning: {R: 0x9a, G: 0x55, A: 255}, diag.Note: page.Quiet,
}

type sheet struct {
	kit      *kit.Kit
	findings diag.List
	index
	paper  scene.Size
	margin scene.Length
}

// Files returns proof.pdf and text.csv. Findings are sorted, and name their files from the game's folder.
func Files(k *kit.Kit, findings diag.List, paper scene.Size) []target.File {
	return []target.File{
		{Path: "proof/proof.pdf", Write: func(w io.Writer) error {
			return pdf.Write(w, (&sheet{k, findings, newIndex(k, findings), paper, page.Margin}).document())
		}},
		{Path: "proof/text.csv", Write: func(w io.Writer) error { return writeText(w, k) }},
	}
}

func (s *sheet) width() scene.Length { return s.paper.W - 2*s.margin }

func (s *sheet) document() pdf.Document {
	name := s.kit.ID
	if g := s.kit.Game; g != nil {
		name = g.Name()
	}
	doc := pdf.Document{Title: name + ": proof"}
	section := func(s *sheet, title string, blocks []*box.Box) {
		if len(blocks) == 0 {
			return
		}
		doc.Bookmarks = append(doc.Bookmarks, pdf.Bookmark{Title: title, Page: len(doc.Pages)})
		doc.Pages = append(doc.Pages, page.Document("", page.PagesWithin(s.margin, s.kit.Fonts, s.paper, page.Footed(name+" · proof · "+title, s.kit.Set), blocks...)).Pages...)
	}
	section(s, "Summary", s.summary(name))
	if len(s.kit.Components) == 0 {
		return doc
	}
	section(s, "Contact sheets", s.contactSheets())
	for _, c := range s.kit.Components {
		on, blocks := s.component(c)
		section(on, c.ID, blocks)
	}
	section(s, "Grey and colour-blind views", s.views())
	return doc
}

func (s *sheet) summary(name string) []*box.Box {
	var parts [][]*box.Box
	for _, c := range s.kit.Components {
		product, count, found := "none", fmt.Sprint(c.Count(nil)), 0
		if c.Product != nil {
			product = c.Product.ID
		}
		if c.IsBook() {
			count = diag.Plural(len(c.Order.Pieces), "page")
		}
		for _, d := range s.findings {
			if strings.HasPrefix(d.Piece, c.ID+"/") {
				found++
			}
		}
		parts = append(parts, append([]*box.Box{page.Strong(c.ID)}, page.Texts(product, geom.DescribeSize(c.Order.Size), count, fmt.Sprint(found))...))
	}
	tally := diag.Plural(s.findings.Count(diag.Error), "error") + " and " + diag.Plural(s.findings.Count(diag.Warning), "warning")
	blocks := []*box.Box{page.Title(name, "Proof: "+tally), page.TrialNotice(s.kit.Set), page.Table([]string{"Component", "Product", "Size", ">Count", ">Findings"}, parts), legend(), s.lossNotice()}
	if len(s.findings) > 0 {
		blocks = append(blocks, page.Heading("Findings"))
	}
	for n := range s.findings {
		blocks = append(blocks, s.finding(n))
	}
	return blocks
}

// finding sets the nth finding under its number, which also marks it on the piece.
func (s *sheet) finding(n int) *box.Box {
	d := s.findings[n]
	color := severityColors[d.Severity]
	tag := scene.Rect{Y: 1.5, W: tagWidth, H: tagHeight}
	number := page.Picture(s.tag(n, tag), scene.Rect{W: tag.W, H: tag.Bottom()}, scene.Size{W: tag.W, H: tag.Bottom()})
	kind := page.Styled(fmt.Sprintf("%s · %s", d.Severity, d.Code), box.Type{Size: 8, MinSize: 5, Weight: text.Bold, Color: &color})
	lines := []*box.Box{page.Styled(d.Message, box.Type{Size: 9.5, MinSize: 5}), page.Row(6, kind, page.Grown(page.Small(d.String())))}
	if d.Hint != "" {
		lines = append(lines, page.Small(d.Hint))
	}
	return page.Whole(page.Row(6, number, page.Grown(page.Column(0, lines...))))
}

func source(c *kit.Component, p *kit.Piece) string {
	if c.IsBook() {
		return c.Book.File
	}
	return cmp.Or(p.Pos, c.Pos).WholeLine().String()
}
