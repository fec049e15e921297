package paint_test

import (
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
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

// show prints what a path of keys leads to. A missing entry is "null".
func show(t *testing.T, file, path string) string {
	t.Helper()
	return collapse(testkit.Run(t, "mutool", "show", file, path))
}

// reference is how other objects refer to the one that a path leads to, or "null".
func reference(t *testing.T, file, path string) string {
	t.Helper()
	shown := show(t, file, path)
	if number, _, indirect := strings.Cut(shown, " 0 obj"); indirect {
		return number + " 0 R"
	}
	return shown
}

func TestPDFLinksAndBookmarksLeadToTheirPlaces(t *testing.T) {
	path := savePDF(t, mixedDocument(t))
	destination := func(page, y int) string {
		return fmt.Sprintf("/Dest [ %s /XYZ 0 %d null ]", reference(t, path, fmt.Sprint("pages/", page)), y)
	}
	checkContains(t, show(t, path, "pages/1/Annots"), `(https://example.com/%C3%A9%20\(1\))`, "/Rect [ 19 241 49 201 ]")
	checkContains(t, show(t, path, "pages/2/Annots"), destination(1, 209))
	checkContains(t, show(t, path, "outline"), "Één 🎲")
	checkContains(t, show(t, path, "trailer/Root/Outlines/First"), destination(1, 161))
	checkContains(t, show(t, path, "trailer/Root/Outlines/First/First"), destination(2, 202))
	checkContains(t, show(t, path, "trailer/Root/Outlines/First/Next"), destination(3, 612))
}

func TestPDFBookmarksAreCountedAndLinked(t *testing.T) {
	d := onePage(sheet(72, 72))
	for _, level := range []int{1, 2, 3, 3, 2, 1, 1, 4} {
		d.Bookmarks = append(d.Bookmarks, pdf.Bookmark{Title: "Mark", Level: level})
	}
	file := savePDF(t, d)
	// Each node has its path from the outline, and names its neighbours by their index here.
	nodes := []struct{ path, count, neighbours string }{
		0: {"", "8", "First 1, Last 7"},
		1: {"/First", "4", "Parent 0, Next 6, First 2, Last 5"},
		2: {"/First/First", "2", "Parent 1, Next 5, First 3, Last 4"},
		3: {"/First/First/First", "", "Parent 2, Next 4"},
		4: {"/First/First/First/Next", "", "Parent 2, Prev 3"},
		5: {"/First/First/Next", "", "Parent 1, Prev 2"},
		6: {"/First/Next", "", "Parent 0, Prev 1, Next 7"},
		7: {"/First/Next/Next", "1", "Parent 0, Prev 6, First 8, Last 8"},
		8: {"/First/Next/Next/First", "", "Parent 7"},
	}
	var references []string
	for _, node := range nodes {
		references = append(references, reference(t, file, "trailer/Root/Outlines"+node.path))
	}
	for i, node := range nodes {
		shown := show(t, file, "trailer/Root/Outlines"+node.path)
		if count := entry(shown, "Count", `-?\d+`); count != node.count {
			t.Errorf("node %d has the count %q, want %q", i, count, node.count)
		}
		var neighbours []string
		for _, key := range []string{"Parent", "Prev", "Next", "First", "Last"} {
			if to := entry(shown, key, `\d+ 0 R`); to != "" {
				neighbours = append(neighbours, fmt.Sprint(key, " ", slices.Index(references, to)))
			}
		}
		if got := strings.Join(neighbours, ", "); got != node.neighbours {
			t.Errorf("node %d has %s, want %s", i, got, node.neighbours)
		}
	}
}

// entry is the value of a key in a dictionary that has been shown, or "" if none matches the pattern.
func entry(shown, key, pattern string) string {
	if match := regexp.MustCompile("/" + key + " (" + pattern + ")").FindStringSubmatch(shown); match != nil {
		return match[1]
	}
	return ""
}

func TestPDFIDFollowsTheContent(t *testing.T) {
	id := func(title string, color scene.Color) string {
		d := onePage(sheet(72, 72, filled(box(0, 0, 9, 9), color)))
		d.Title = title
		trailer := testkit.Run(t, "qpdf", "--show-object=trailer", savePDF(t, d))
		halves := strings.Fields(entry(trailer, "ID", `\[( <[0-9a-f]{32}>){2}`))
		if len(halves) != 3 || halves[1] != halves[2] {
			t.Fatalf("the trailer lacks an ID of two equal halves: %s", trailer)
		}
		return halves[1]
	}
	first := id("Game", red)
	if again := id("Game", red); again != first {
		t.Errorf("one document has the IDs %s and %s", first, again)
	}
	if id("Gama", red) == first || id("Game", blue) == first {
		t.Errorf("different documents share the ID %s", first)
	}
}

func TestPDFFontsHaveRightChecksums(t *testing.T) {
	s := sheet(400, 100)
	for count := range 8 {
		s.Items = append(s.Items, discs(12, strings.Split("abcdefgh"[:count+1], "")...))
	}
	s.Items = append(s.Items, card(t, 1).Items...)
	file := savePDF(t, onePage(s))
	fonts := regexp.MustCompile(`(\d+) 0 R`).FindAllStringSubmatch(show(t, file, "pages/1/Resources/Font"), -1)
	if len(fonts) != 10 {
		t.Fatalf("found %d fonts, want 10", len(fonts))
	}
	for _, font := range fonts {
		path := font[1] + "/DescendantFonts/1/FontDescriptor/FontFile2"
		program := []byte(testkit.Run(t, "mutool", "show", "-b", file, path))
		if length := show(t, file, path+"/Length1"); length != strconv.Itoa(len(program)) {
			t.Errorf("Length1 is %s for a font of %d bytes", length, len(program))
		}
		checkTrueTypeSums(t, program)
	}
}

func checkTrueTypeSums(t *testing.T, program []byte) {
	t.Helper()
	sum := func(data []byte) (total uint32) {
		for i, b := range data {
			total += uint32(b) << (24 - 8*(i%4))
		}
		return total
	}
	if got := sum(program); got != 0xB1B0AFBA {
		t.Errorf("the font sums to %08X, so its checkSumAdjustment is wrong", got)
	}
	const headerSize, recordSize = 12, 16
	count := int(binary.BigEndian.Uint16(program[4:]))
	for record := range slices.Chunk(program[headerSize:][:count*recordSize], recordSize) {
		tag, stated := string(record[:4]), binary.BigEndian.Uint32(record[4:])
		table := program[binary.BigEndian.Uint32(record[8:]):][:binary.BigEndian.Uint32(record[12:])]
		want := sum(table)
		if tag == "head" {
			want -= sum(table[8:12]) // checkSumAdjustment counts as zero
		}
		if stated != want {
			t.Errorf("%s has the checksum %08X, want %08X", tag, stated, want)
		}
	}
}

func TestPDFGivesMutoolNothingToRepair(t *testing.T) {
	d := mixedDocument(t)
	d.Pages = append(d.Pages, pdf.Page{Scene: sampler(t)})
	file := savePDF(t, d)
	for _, args := range [][]string{
		{"clean", "-s", file, file + ".clean.pdf"},
		{"draw", "-q", "-r", "20", "-o", file + "%d.png", file},
		{"show", "-o", file + ".txt", file, "outline"},
	} {
		out, err := exec.CommandContext(t.Context(), testkit.Tool(t, "mutool"), args...).CombinedOutput()
		// Some builds of mutool give this warning for every file.
		complaints := strings.ReplaceAll(string(out), "warning: ICC support is not available\n", "")
		if err != nil || complaints != "" {
			t.Errorf("mutool %s: %v\n%s", args[0], err, complaints)
		}
	}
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
