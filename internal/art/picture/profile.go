package picture

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"sync"

	"github.com/kovidgoyal/imaging/prism/meta/icc"

	"github.com/pnp/pnp/internal/parallel"
)

// maxProfile is more than a press's profile, which may take 3 MiB.
const maxProfile = 16 << 20

// space turns a picture's own colours into sRGB.
type space struct {
	// channels is 1 for grey, 3 for RGB and 4 for CMYK.
	channels int
	// convert takes and gives levels from 0 to 1. It may overwrite what it takes.
	convert func(out, in *[4]float64)
}

// spaces are by the hash of their profile, which a deck's pictures mostly share.
var spaces parallel.Once[[sha256.Size]byte, *space]

var channelsOf = map[icc.ColorSpace]int{icc.ColorSpaceGray: 1, icc.ColorSpaceRGB: 3, icc.ColorSpaceCMYK: 4}

// spaceOf returns nil for a profile that is as good as sRGB.
func spaceOf(profile []byte) (*space, error) {
	if len(profile) > maxProfile {
		return nil, fmt.Errorf("it is larger than %d MiB", maxProfile>>20)
	}
	if !holdsWhatItClaims(profile) {
		return nil, errors.New("it is damaged or cut short")
	}
	return spaces.Get(sha256.Sum256(profile), func() (*space, error) { return guarded(readSpace, profile) })
}

func readSpace(r io.Reader) (*space, error) {
	profile, err := icc.DecodeProfile(r)
	if err != nil {
		return nil, err
	}
	s := &space{channels: channelsOf[profile.Header.DataColorSpace]}
	if s.channels == 0 {
		return nil, errors.New("it is not for grey, RGB or CMYK")
	}
	pipeline, err := profile.CreateTransformerToSRGB(icc.PerceptualRenderingIntent, true, s.channels, true, false, true)
	if err != nil {
		return nil, err
	}
	s.convert = func(out, in *[4]float64) { pipeline.TransformGeneral(out[:], in[:]) }
	if s.changesNothing() {
		return nil, nil
	}
	return s, nil
}

// changesNothing goes by results, since sRGB has dozens of profiles. It also tries the whole of a damaged one.
func (s *space) changesNothing() bool {
	const levels, step = 6, opaque / 5
	same := s.channels < 4
	for i := range uint8(levels * levels * levels) {
		in := [4]uint8{i % levels * step, i / levels % levels * step, i / levels / levels * step, i}
		if s.channels == 1 {
			in = [4]uint8{i, i, i}
		}
		for c, level := range s.color(in) {
			same = same && max(level, in[c])-min(level, in[c]) <= 1
		}
	}
	return same
}

func (s *space) color(levels [4]uint8) [3]uint8 {
	var in, out [4]float64
	for c, level := range levels[:s.channels] {
		in[c] = float64(level) / opaque
	}
	s.convert(&out, &in)
	level := func(c int) uint8 { return uint8(min(max(out[c], 0), 1)*opaque + 0.5) }
	return [3]uint8{level(0), level(1), level(2)}
}

// suits reports whether a picture of some colour model can be in the space.
func (s *space) suits(model color.Model) bool { return (s.channels == 4) == (model == color.CMYKModel) }

// memo remembers a space's colours, each of which takes about a microsecond.
type memo struct {
	of      *space
	entries [1 << memoBits]struct {
		from  uint32
		to    [3]uint8
		known bool
	}
}

const memoBits = 20

var memos = sync.Pool{New: func() any { return new(memo) }}

func (m *memo) color(levels [4]uint8) [3]uint8 {
	const scatter = 0x9E3779B1
	key := uint32(levels[0]) | uint32(levels[1])<<8 | uint32(levels[2])<<16 | uint32(levels[3])<<24
	e := &m.entries[key*scatter>>(32-memoBits)]
	if !e.known || e.from != key {
		e.from, e.to, e.known = key, m.of.color(levels), true
	}
	return e.to
}

// toSRGB converts a whole picture.
func (s *space) toSRGB(pixels image.Image) *image.NRGBA {
	m := memos.Get().(*memo)
	defer memos.Put(m)
	if m.of != s {
		clear(m.entries[:])
		m.of = s
	}
	out := image.NewNRGBA(pixels.Bounds())
	inks, isCMYK := pixels.(*image.CMYK)
	if isCMYK {
		pixels = &image.NRGBA{Pix: inks.Pix, Stride: inks.Stride, Rect: inks.Rect}
	}
	for y, row := range Rows(pixels) {
		for p := out.Pix[y*out.Stride:]; len(row) >= 4; row, p = row[4:], p[4:] {
			levels, alpha := [4]uint8(row), uint8(opaque)
			if !isCMYK {
				levels[3], alpha = 0, levels[3]
			}
			c := m.color(levels)
			p[0], p[1], p[2], p[3] = c[0], c[1], c[2], alpha
		}
	}
	return out
}

// overprints are the sRGB colours of each mixture of solid inks on coated paper, counting in binary with cyan the highest bit.
var overprints = [16][3]float64{
	{255, 255, 255}, {35, 31, 32}, {255, 242, 0}, {28, 26, 0}, {236, 0, 140}, {36, 0, 0}, {237, 28, 36}, {34, 0, 0},
	{0, 174, 239}, {0, 15, 36}, {0, 166, 81}, {0, 19, 0}, {46, 49, 146}, {0, 0, 2}, {54, 54, 57}, {0, 0, 0},
}

// usualPress stands in for the profile of a CMYK picture that has none. It blends the overprints by the area that each covers.
var usualPress = &space{channels: 4, convert: func(out, in *[4]float64) {
	for inks, overprint := range overprints {
		area := 1.0
		for c, share := range in {
			if inks>>(3-c)&1 == 0 {
				share = 1 - share
			}
			area *= share
		}
		for c, level := range overprint {
			out[c] += area * level / opaque
		}
	}
}}

// chooseSpace returns nil for sRGB. The doubt says what was assumed, if anything.
func chooseSpace(profile []byte, model color.Model) (s *space, doubt string) {
	if len(bytes.TrimRight(profile, "\x00")) > 0 {
		var err error
		s, err = spaceOf(profile)
		switch {
		case err != nil:
			s, doubt = nil, fmt.Sprintf("has a colour profile that cannot be read (%v)", err)
		case s != nil && !s.suits(model), s == nil && model == color.CMYKModel:
			s, doubt = nil, "has a colour profile for another kind of picture"
		}
	} else if model == color.CMYKModel {
		doubt = "is CMYK with no colour profile"
	}
	switch {
	case doubt == "":
		return s, ""
	case model == color.CMYKModel:
		return usualPress, doubt + ", so its colours are estimated for coated paper"
	}
	return nil, doubt + ", so it is taken for sRGB"
}
