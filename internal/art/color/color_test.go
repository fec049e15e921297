package color

import (
	"errors"
	"testing"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]scene.Color{
		"#1aF":        {R: 17, G: 170, B: 255, A: 255},
		"#1af8":       {R: 17, G: 170, B: 255, A: 136},
		"#102030":     {R: 16, G: 32, B: 48, A: 255},
		"#10203040":   {R: 16, G: 32, B: 48, A: 64},
		"Teal":        {G: 128, B: 128, A: 255},
		"transparent": {},
	} {
		if got, err := Parse(text); err != nil || got != want {
			t.Errorf("Parse(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestParseHints(t *testing.T) {
	for text, want := range map[string]string{
		"crimsn": `did you mean "crimson"?`,
		"102030": `did you mean "#102030"?`,
		"#12345": colorForms,
		"":       colorForms,
	} {
		_, err := Parse(text)
		var fault *diag.Diagnostic
		if !errors.As(err, &fault) || fault.Code != diag.BadValue || fault.Hint != want {
			t.Errorf("Parse(%q): %#v; want the hint %s", text, err, want)
		}
	}
}
