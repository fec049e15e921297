package png

import (
	"bytes"
	"testing"

	"github.com/pnp/pnp/internal/art/color"
	"github.com/pnp/pnp/layout/scene"
)

func TestAMaskInPartsPaintsLikeItsStripesOneByOne(t *testing.T) {
	const side, spacing = 1200, 8
	var together scene.Path
	var apart []scene.Item
	for x := scene.Length(0.5); x < side; x += spacing {
		stripe := scene.Rect{X: x, W: spacing / 2, H: side}.Path()
		together, apart = append(together, stripe...), append(apart, &scene.Shape{Path: stripe, Fill: color.Black})
	}
	if runs := 3 * len(apart) * side; runs < 2*longestPart {
		t.Fatalf("%d runs are too few for several parts", runs)
	}
	painter := NewPainter()
	painted := func(items ...scene.Item) []byte {
		var file bytes.Buffer
		s := &scene.Scene{Size: scene.Size{W: side, H: side}, Items: items}
		if err := painter.Write(&file, s, s.Trim(), side, side); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	want := painted(apart...)
	for _, when := range []string{"first", "again", "with the cache warm"} {
		if !bytes.Equal(painted(&scene.Shape{Path: together, Fill: color.Black}), want) {
			t.Errorf("the images differ when painted %s", when)
		}
	}
}
