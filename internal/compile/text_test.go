package compile

import (
	"math"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

func TestTextFaultsNameTheirCause(t *testing.T) {
	for _, c := range []struct{ cell, front, place, says string }{
		{"a 龍", "text(row.cell)", "c.csv:2:3 missing-glyph", `"龍"`},
		{"Alegreia", `text("a", font = row.cell)`, "c.csv:2:3 unknown-font", `did you mean "Alegreya"`},
		{strings.Repeat("some **bold** :sun: words ", 20), "box(text(row.cell, width = 120, height = 70, min_size = 8))", "c.csv:2:3 overflow", "8 pt"},
	} {
		p := openWithCell(t, c.cell, c.front, nil)
		p.Compile(t.Context(), Options{})
		if testkit.Faults(p.Faults) != c.place || !strings.Contains(p.Faults[0].Message+p.Faults[0].Hint, c.says) {
			t.Errorf("%s gave %v", c.front, p.Faults)
		}
	}
}

func TestTheFontsFolderIsRead(t *testing.T) {
	font := string(testkit.Font(t, "fonts-urw-base35", "opentype/urw-base35/P052-Roman.otf"))
	p := openWithCell(t, "", `text("a", font = "P052")`, testkit.Files{
		"fonts/p/Roman.OTF": font, "fonts/p/Roman.woff2": "wOF2", "fonts/._Roman.otf": "", "fonts/OFL.txt": "", "fonts/bad.ttf": font[:999],
	})
	p.Compile(t.Context(), Options{})
	if len(p.Faults) != 1 || p.Faults[0].File != "fonts/bad.ttf" || p.Faults[0].Code != diag.File {
		t.Errorf("got %v, want only the broken file", p.Faults)
	}
}

func TestIconsAndWordsShareABaselineInEveryAlignment(t *testing.T) {
	// edges returns where the icon starts, and its foot's distance below the baseline.
	edges := func(cell, align string) (left, drop scene.Length) {
		square := testkit.Files{"icons/block.svg": `<svg viewBox="0 0 1 1"><path d="M0 0H1V1H0Z"/></svg>`}
		k := openWithCell(t, cell, "text(row.cell, align = "+align+")", square).Compile(t.Context(), Options{})
		scene.Walk(firstFace(k).Items, func(item scene.Item, m scene.Matrix) {
			switch item := item.(type) {
			case *scene.Shape:
				b := item.Path.Transform(m).Bounds()
				left, drop = b.X, drop+b.Bottom()
			case *scene.Text:
				if len(item.Glyphs) > 0 {
					drop -= item.Glyphs[0].At.Y
				}
			}
		})
		return left, drop
	}
	for align, want := range map[string]scene.Length{`"left"`: 0, `"center"`: 84.75, `"right"`: 169.5, "None": 0} {
		alone, _ := edges(":block:", align)
		if _, drop := edges("Gain :block:", align); math.Abs(float64(alone-want))+math.Abs(float64(drop-1.9)) > 0.01 {
			t.Errorf("aligned %s, an icon alone starts at %g, and one after words drops %g", align, alone, drop)
		}
	}
	if left, _ := edges("کارت :block:", "None"); left < 120 {
		t.Errorf("Persian ends at %g, and so is not aligned to the right", left)
	}
}
