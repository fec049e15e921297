package origin

import (
	"runtime"
	"strings"
	"testing"
	"unsafe"
	"weak"

	"github.com/pnp/pnp/internal/read/source"
)

func written(text string) (string, *Source) {
	s := &Source{Snippet: source.Snippet{Text: text}}
	return Write(s), s
}

func TestEqualTextsKeepTheirOwnOrigins(t *testing.T) {
	a, first := written("Draw two.")
	b, second := written("Draw two.")
	got := Of(Concat(a[5:], " ", b[:4]))
	want := []Stretch{{From: 0, To: 4, Source: first, Offset: 5}, {From: 4, To: 5}, {From: 5, To: 9, Source: second}}
	if len(got) != len(want) || got[0] != want[0] || got[1] != want[1] || got[2] != want[2] {
		t.Errorf("got %+v", got)
	}
	if copied := Of(strings.Clone(a)); len(copied) != 1 || copied[0].Source != nil {
		t.Errorf("a plain copy has the origins %+v", copied)
	}
}

func TestATextBuiltUpInALoopIsNotCopiedEachTime(t *testing.T) {
	word, _ := written("word ")
	sum, copies := "", 0
	for range 15_000 {
		next := Concat(sum, word)
		if unsafe.StringData(next) != unsafe.StringData(sum) {
			copies++
		}
		sum = next
	}
	if sum != strings.Repeat("word ", 15_000) || copies > 10 || len(Of(sum)) != 15_000 {
		t.Errorf("%d bytes in %d stretches, after %d copies", len(sum), len(Of(sum)), copies)
	}
}

func TestOriginsLastAsLongAsTheirTextAndNoLonger(t *testing.T) {
	text, s := written(strings.Repeat("long ", usualChunk))
	source, end := weak.Make(s), text[len(text)-2:]
	runtime.GC()
	if got := Of(end)[0]; got.Source == nil || got.Offset != 5*usualChunk-2 {
		t.Fatalf("the end of the text has the origin %+v", got)
	}
	runtime.GC()
	if source.Value() != nil {
		t.Error("the source outlives its text")
	}
}
