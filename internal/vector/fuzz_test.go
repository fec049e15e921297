package vector

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnp/pnp/layout/scene"
)

func FuzzPath(f *testing.F) {
	f.Add("M0 0L4 4h1v-2.5e1C1 2 3 4 5 6s1 2 3 4Q1 2 3 4t5 6A3 2 30 1 0 9 9z")
	f.Add("m1.5.5a1e-300 1 0 011 1")
	f.Fuzz(func(t *testing.T, d string) {
		path, err := ParsePath(d)
		if points := fmt.Sprint(path); err == nil && (strings.Contains(points, "NaN") || strings.Contains(points, "Inf")) {
			t.Errorf("the path is %s", points)
		}
	})
}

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
