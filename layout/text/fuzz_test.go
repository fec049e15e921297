package text

import (
	"os"
	"testing"
)

func FuzzFont(f *testing.F) {
	font, err := os.ReadFile("../../fonts/michroma/Michroma-Regular.ttf")
	if err != nil {
		f.Fatal(err)
	}
	// The input is a patch to a real font: few random files get past the header, and a saved input stays small.
	f.Add(uint32(0), []byte("ttcf"))
	f.Add(uint32(300), []byte{0xff, 0xff})
	f.Add(uint32(len(font)-2000), []byte{0, 0, 0x7f})
	f.Fuzz(func(t *testing.T, at uint32, patch []byte) {
		data := append([]byte(nil), font...)
		copy(data[at%uint32(len(data)):], patch)
		library := NewLibrary()
		if library.Add("a.ttf", data) != nil {
			return
		}
		paragraph, err := library.Shape(Style{Family: "Michroma"}, []Span{{Text: "AVé fi 12"}})
		if err == nil && len(paragraph.Wrap(10, 100, 1.2)) == 0 {
			t.Error("the text has no lines")
		}
	})
}
