package paint_test

import (
	"bytes"
	"encoding/xml"
	"testing"

	"github.com/pnp/pnp/internal/paint/svg"
	"github.com/pnp/pnp/layout/scene"
)

type svgFile struct {
	Width   string `xml:"width,attr"`
	Height  string `xml:"height,attr"`
	ViewBox string `xml:"viewBox,attr"`
	Title   string `xml:"title"`
	Run     struct {
		Label string `xml:"aria-label,attr"`
	} `xml:"g"`
}

func parseSVG(t *testing.T, s *scene.Scene, view scene.Rect, title string) (parsed svgFile) {
	t.Helper()
	var out bytes.Buffer
	if err := svg.Write(&out, s, view, title); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(out.Bytes(), &parsed); err != nil {
		t.Fatalf("%v in:\n%s", err, &out)
	}
	return parsed
}

func TestSVGHasAPhysicalSize(t *testing.T) {
	for want, view := range map[svgFile]scene.Rect{
		{Width: "2.75in", Height: "3.75in", ViewBox: "-9 -9 198 270"}:     {X: -9, Y: -9, W: 198, H: 270},
		{Width: "63mm", Height: "88mm", ViewBox: "0 0 178.5827 249.4488"}: {W: 63 * scene.Millimetre, H: 88 * scene.Millimetre},
	} {
		if got := parseSVG(t, sheet(1, 1), view, ""); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestSVGKeepsHostileTextAsText(t *testing.T) {
	const kept, forbidden = hostile + " 100%s 🎲", "\x00\x1b\uFFFF"
	s := sheet(72, 72, discs(12, kept+forbidden))
	got := parseSVG(t, s, s.Trim(), kept+forbidden)
	if got.Title != kept || got.Run.Label != kept {
		t.Errorf("title %q and label %q, want %q", got.Title, got.Run.Label, kept)
	}
}
