package svg

import (
	"testing"

	"github.com/pnp/pnp/layout/scene"
)

func FuzzSVG(f *testing.F) {
	f.Add(`<svg viewBox="0 0 9 9"><style>.a{fill:hsl(9,5%,5%)}</style><g id="g" transform="rotate(9 1 1) scale(2)"><rect class="a" width="4" height="50%" rx="1"/></g><use href="#g" x="1"/></svg>`)
	f.Add(`<svg width="9mm" height="9"><linearGradient id="l"><stop offset="1" stop-color="red"/></linearGradient><clipPath id="c"><circle r="3"/></clipPath>` +
		`<polygon points="0,0 4,4 0,4" fill="url(#l)" clip-path="url(#c)" stroke="#123" stroke-dasharray="1 2"/></svg>`)
	f.Fuzz(func(t *testing.T, svg string) {
		icon, err := ParseIcon("a.svg", []byte(svg))
		if err != nil {
			return
		}
		if drawn := icon.Scene(scene.Color{A: 255}); drawn == nil || icon.Size().W <= 0 || icon.Size().H <= 0 {
			t.Errorf("a drawing of size %v is accepted", icon.Size())
		}
	})
}
