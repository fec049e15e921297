package target

import (
	"strings"

	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/layout/scene"
)

// ReadingPDF is a book a page at a time, with bookmarks and links.
func ReadingPDF(title string, book *kit.Edition) pdf.Document {
	doc := pdf.Document{Title: title}
	anchors := map[string]kit.Anchor{}
	for _, a := range book.Anchors {
		if anchors[a.ID] = a; a.Level > 0 {
			doc.Bookmarks = append(doc.Bookmarks, pdf.Bookmark{Title: a.Title, Level: a.Level, Page: a.Page, Y: a.Y})
		}
	}
	for _, page := range book.Pieces {
		doc.Pages = append(doc.Pages, pdf.Page{Scene: page.Face.Scene, Links: links(page.Face.Scene, anchors)})
	}
	return doc
}

func links(s *scene.Scene, anchors map[string]kit.Anchor) []pdf.Link {
	var links []pdf.Link
	scene.Walk(s.Items, func(item scene.Item, m scene.Matrix) {
		t, ok := item.(*scene.Text)
		if !ok || t.Link == "" || len(t.Glyphs) == 0 {
			return
		}
		first, last := t.Glyphs[0], t.Glyphs[len(t.Glyphs)-1]
		area := scene.Rect{X: first.At.X, Y: first.At.Y - t.Size*0.9, W: last.At.X + t.Font.Outline(last.ID).Advance*t.Size - first.At.X, H: t.Size * 1.15}
		link := pdf.Link{Area: area.Path().Transform(m).Bounds()}
		if id, internal := strings.CutPrefix(t.Link, "#"); !internal {
			link.URL = t.Link
		} else if a, found := anchors[id]; found {
			link.Page, link.Y = a.Page, a.Y
		} else {
			return
		}
		links = append(links, link)
	})
	return links
}
