package svg

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"image/png"

	"github.com/pnp/pnp/internal/art/picture"
	"github.com/pnp/pnp/internal/paint"
	"github.com/pnp/pnp/layout/scene"
)

func (p painter) image(i *scene.Image) {
	if paint.Invertible(i.Transform) {
		p.canvas.Use(0, 0, "#"+p.defs.image(i), transform(i.Transform))
	}
}

func (d *definitions) image(i *scene.Image) string {
	b := i.Bitmap
	if d.images[b.ID] == "" {
		d.images[b.ID] = d.newID("image")
		kind, data, err := encode(b)
		d.err = cmp.Or(d.err, picture.Blame(i, err))
		fmt.Fprintf(&d.out, "<image id=\"%s\" width=\"%d\" height=\"%d\" xlink:href=\"data:image/%s;base64,%s\"/>\n",
			d.images[b.ID], b.Width, b.Height, kind, base64.StdEncoding.AppendEncode(nil, data))
	}
	return d.images[b.ID]
}

// encode gives one of the two formats that every SVG viewer must read.
func encode(b *scene.Bitmap) (kind string, data []byte, err error) {
	if b.JPEG != nil {
		data, err = b.JPEG()
		return "jpeg", data, err
	}
	if b.PNG != nil {
		data, err = b.PNG()
		return "png", data, err
	}
	pixels, err := b.Pixels()
	if err != nil {
		return "", nil, err
	}
	var file bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture.Plain(pixels))
	return "png", file.Bytes(), err
}
