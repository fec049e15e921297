package paint_test

import (
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

const hostile = `"><script>alert(1)</script> & ) Tj \ ( {nb} endstream`

func collapse(s string) string { return strings.Join(strings.Fields(s), " ") }

func checkContains(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(collapse(got), want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

func TestPDFTextCanBeSearched(t *testing.T) {
	set := func(s string) scene.Item {
		return words(t, s, text.Style{Family: "Alegreya", Color: black}, 12, scene.Rect{X: 10, Y: 10, W: 380})
	}
	var many []string
	for r := range rune(300) {
		many = append(many, string('一'+r))
	}
	for want, item := range map[string]scene.Item{
		"The first office waffle, AVATAR → 3 × 4": set("The first office waffle, AVATAR → 3 × 4"),
		"aq\u0323\u0307a":      set("aq\u0323\u0307a"),
		"WIDELY SPACED TITLE":  words(t, "WIDELY SPACED TITLE", text.Style{Color: black, Tracking: 0.25}, 12, scene.Rect{X: 10, Y: 10, W: 380}),
		hostile:                set(hostile),
		"🎲𝒜ffi":                discs(12, "🎲", "𝒜", "ffi"),
		strings.Join(many, ""): discs(1.5, many...),
		"used and faded":       &scene.Group{Transparency: 0.5, Items: []scene.Item{&scene.Use{Scene: sheet(1, 1, set("used and faded"))}}},
	} {
		path := savePDF(t, onePage(sheet(400, 100, item)))
		if got := testkit.PDFText(t, path); got != want {
			t.Errorf("pdftotext read %q, want %q", got, want)
		}
		if got := collapse(testkit.Run(t, "mutool", "draw", "-q", "-F", "text", "-o", "-", path)); got != want {
			t.Errorf("mutool read %q, want %q", got, want)
		}
	}
}

func TestPDFOfPersianCanBeSearched(t *testing.T) {
	s := sheet(300, 40, words(t, "سلام 12 کارت بالا", text.Style{Color: scene.Color{A: 255}}, 12, scene.Rect{X: 10, Y: 10, W: 280, H: 20}))
	checkContains(t, testkit.PDFText(t, savePDF(t, onePage(s))), "سلام", "12", "کارت بالا")
}

func TestPDFReadsOneCharacterFromSeveralGlyphs(t *testing.T) {
	path := savePDF(t, onePage(sheet(100, 100, discs(12, "a", "é", "", "b"))))
	if got := testkit.PDFText(t, path); got != "aéb" {
		t.Errorf("read %q", got)
	}
}

func TestPDFCodesMaySpellThePageCountAlias(t *testing.T) {
	texts := make([]string, '}')
	for i := range texts {
		texts[i] = string(rune('一' + i))
	}
	for _, code := range "{nb}" {
		texts = append(texts, texts[code-1])
	}
	path := savePDF(t, onePage(sheet(400, 100, discs(3, texts...))))
	checkContains(t, testkit.PDFText(t, path), strings.Join(texts, ""))
}

func TestPDFEmbedsNamedSubsets(t *testing.T) {
	listing := testkit.Run(t, "pdffonts", savePDF(t, onePage(sampler(t))))
	for _, name := range []string{"SourceSans3-Regular", "Alegreya-Italic", "DiscsRound1"} {
		if !regexp.MustCompile(`[A-Z]{6}\+` + name + ` +CID TrueType +Identity-H +yes yes yes`).MatchString(listing) {
			t.Errorf("%s is not an embedded subset with Unicode:\n%s", name, listing)
		}
	}
}

func mixedDocument(t *testing.T) pdf.Document {
	area := scene.Rect{X: 10, Y: 20, W: 30, H: 40}
	return pdf.Document{
		Title: "Dice 🎲 " + hostile,
		Pages: []pdf.Page{
			{Scene: card(t, 1), Bleed: true, Links: []pdf.Link{{Area: area, URL: "https://example.com/é (1)"}}},
			{Scene: card(t, 2), Links: []pdf.Link{{Area: area, Page: 0, Y: 52}}},
			{Scene: sheet(792, 612)},
		},
		Bookmarks: []pdf.Bookmark{
			{Title: "Één 🎲", Level: 1, Y: 100},
			{Title: ") Tj", Level: 3, Page: 1, Y: 50},
			{Title: "Last", Level: 1, Page: 2},
		},
	}
}

func TestPDFPagesHaveTheirOwnBoxes(t *testing.T) {
	path := savePDF(t, mixedDocument(t))
	checkContains(t, testkit.Run(t, "pdfinfo", "-box", "-l", "3", path),
		"Title: Dice 🎲 "+hostile,
		"1 MediaBox: 0.00 0.00 198.00 270.00", "1 BleedBox: 0.00 0.00 198.00 270.00", "1 TrimBox: 9.00 9.00 189.00 261.00",
		"2 MediaBox: 0.00 0.00 180.00 252.00", "2 TrimBox: 0.00 0.00 180.00 252.00",
		"3 MediaBox: 0.00 0.00 792.00 612.00")
	checkContains(t, testkit.Run(t, "mutool", "show", path, "trailer/Root/ViewerPreferences"), "/PrintScaling /None")
}

func TestPDFLinksAndBookmarksLeadToTheirPlaces(t *testing.T) {
	path := savePDF(t, mixedDocument(t))
	show := func(what string) string { return testkit.Run(t, "mutool", "show", path, what) }
	checkContains(t, show("pages/1/Annots"), `(https://example.com/%C3%A9%20\(1\))`, "/Rect [ 19 241 49 201 ]")
	checkContains(t, show("pages/2/Annots"), "/Dest [ 3 0 R /XYZ 0 209 null ]")
	checkContains(t, show("outline"), "Één 🎲")
	checkContains(t, show("trailer/Root/Outlines/First"), "/Dest [ 3 0 R /XYZ 0 161 null ]")
	checkContains(t, show("trailer/Root/Outlines/First/First"), "/Dest [ 5 0 R /XYZ 0 202 null ]")
	checkContains(t, show("trailer/Root/Outlines/First/Next"), "/Dest [ 7 0 R /XYZ 0 612 null ]")
}

func TestPDFRefusesTargetsThatAreMissing(t *testing.T) {
	blank := sheet(72, 72)
	for name, d := range map[string]pdf.Document{
		"no pages": {},
		"link":     {Pages: []pdf.Page{{Scene: blank, Links: []pdf.Link{{Page: 1}}}}},
		"bookmark": {Pages: []pdf.Page{{Scene: blank}}, Bookmarks: []pdf.Bookmark{{Page: -1}}},
	} {
		if pdf.Write(io.Discard, d) == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func nineUp(cards []*scene.Scene) (d pdf.Document) {
	for i, s := range cards {
		if i%9 == 0 {
			d.Pages = append(d.Pages, pdf.Page{Scene: sheet(612, 792)})
		}
		page := d.Pages[i/9].Scene
		place := scene.Translate(36+scene.Length(i%3)*s.Size.W, 18+scene.Length(i%9/3)*s.Size.H)
		page.Items = append(page.Items, &scene.Group{Transform: &place, Clip: s.Trim().Path(), Items: []scene.Item{&scene.Use{Scene: s}}})
	}
	return d
}

func deck(t testing.TB, size int) []*scene.Scene {
	cards := make([]*scene.Scene, size)
	for i := range cards {
		cards[i] = card(t, i)
	}
	return cards
}

func TestPDFStoresAUsedSceneOnce(t *testing.T) {
	back := card(t, 1)
	data, err := os.ReadFile(savePDF(t, nineUp([]*scene.Scene{back, back, card(t, 2), back})))
	if err != nil {
		t.Fatal(err)
	}
	if forms := strings.Count(string(data), "/Subtype/Form"); forms != 2 {
		t.Errorf("%d forms for two scenes", forms)
	}
}

func TestPDFOfFiveHundredCardsIsUnderAMegabyte(t *testing.T) {
	info, err := os.Stat(savePDF(t, nineUp(deck(t, 500))))
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%d bytes", info.Size())
	if info.Size() >= 1e6 {
		t.Fail()
	}
}
