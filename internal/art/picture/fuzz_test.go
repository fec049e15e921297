package picture

import (
	"image"
	"testing"

	"github.com/pnp/pnp/layout/scene"
)

func FuzzPicture(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := open(data)
		if err != nil {
			return
		}
		drawn, want := file.Draw(scene.Rect{W: 4, H: 4}, nil), image.Pt(4, 4)
		if pixels, err := Scaled(drawn.Bitmap, scene.Rect{W: 1, H: 1}, want); err == nil && pixels.Rect.Size() != want {
			t.Errorf("scaled to %v, want %v", pixels.Rect.Size(), want)
		}
	})
}
