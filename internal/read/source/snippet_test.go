package source

import (
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/diag"
)

func TestColumnsCountCharactersOnLinesOfAnyLength(t *testing.T) {
	file := Snippet{Text: strings.Repeat(strings.Repeat("aé€𝄞", 70)+"\n\nb\n", 3), Pos: diag.Pos{File: "a.md", Line: 1, Col: 1}}
	lines := file.Lines()
	for offset := range file.Text + "." {
		if got, want := lines.At(offset), file.At(offset); got != want {
			t.Fatalf("byte %d is at %v, want %v", offset, got, want)
		}
		if at := lines.At(offset); lines.Snippet("", at.Line, at.Col).Raw != file.Text[offset:] {
			t.Fatalf("%v does not lead back to byte %d", at, offset)
		}
	}
}
