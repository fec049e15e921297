package text_test

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/fonts"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

func libraryWith(t *testing.T, files ...[]byte) *text.Library {
	t.Helper()
	l := text.NewLibrary()
	for _, data := range files {
		if err := l.Add("fonts/a.ttf", data); err != nil {
			t.Fatal(err)
		}
	}
	return l
}

func setIn(t *testing.T, l *text.Library, style text.Style, words string, width scene.Length) []text.Line {
	t.Helper()
	p, err := l.Shape(style, []text.Span{{Text: words, Style: style}})
	if err != nil {
		t.Fatal(err)
	}
	return p.Wrap(10, width, 1.25)
}

func firstRun(t *testing.T, l *text.Library, style text.Style, words string) *scene.Text {
	t.Helper()
	return setIn(t, l, style, words, 1000)[0].Draw(scene.Point{})[0].(*scene.Text)
}

func palatino(t *testing.T, cut string) []byte {
	return testkit.Font(t, "fonts-urw-base35", "opentype/urw-base35/P052-"+cut+".otf")
}

// collection joins fonts into one file, moving their tables' offsets along.
func collection(files ...[]byte) []byte {
	out := binary.BigEndian.AppendUint32([]byte("ttcf\x00\x01\x00\x00"), uint32(len(files)))
	out = append(out, make([]byte, 4*len(files))...)
	for i, file := range files {
		start := len(out)
		binary.BigEndian.PutUint32(out[12+4*i:], uint32(start))
		out = append(out, file...)
		for table := range int(binary.BigEndian.Uint16(file[4:])) {
			offset := out[start+12+16*table+8:]
			binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(start))
		}
	}
	return out
}

func TestAddedFontsAreFoundByFamilyWeightAndSlant(t *testing.T) {
	l := libraryWith(t, palatino(t, "Italic"), collection(palatino(t, "Roman"), palatino(t, "Bold")))
	for want, style := range map[string]text.Style{
		"P052-Roman": {Family: "p052"}, "P052-Bold": {Family: "P052", Weight: 800}, "P052-Italic": {Family: "P052", Italic: true},
	} {
		run := firstRun(t, l, style, "ž")
		if !strings.HasPrefix(run.Font.Name, want) || run.Ink(run.Glyphs[0]).W == 0 {
			t.Errorf("%+v is set in %s with ink %v, want %s", style, run.Font.Name, run.Ink(run.Glyphs[0]), want)
		}
	}
	if fault, ok := errors.AsType[*diag.Diagnostic](l.Check("P053")); !ok || fault.Hint != `did you mean "P052"?` {
		t.Errorf("a mistyped name gave %#v", fault)
	}
	if text.NewLibrary().Check("P052") == nil {
		t.Error("one game's font reached another's library")
	}
}

func TestAVariableFontTakesAnyWeight(t *testing.T) {
	l := libraryWith(t, testkit.Font(t, "fonts-inter-variable", "truetype/inter-vf/Inter-roman.var.ttf"))
	var thinner scene.Length
	names := map[string]bool{}
	for _, weight := range []int{100, 400, 450, 900} {
		run := firstRun(t, l, text.Style{Family: "Inter", Weight: weight}, "I")
		stem := run.Ink(run.Glyphs[0]).W
		if stem <= thinner || names[run.Font.Name] {
			t.Errorf("weight %d is %s, with a stem of %g after %g", weight, run.Font.Name, stem, thinner)
		}
		thinner, names[run.Font.Name] = stem, true
	}
}

func michroma(t *testing.T) []byte {
	data, err := fonts.Files.ReadFile("michroma/Michroma-Regular.ttf")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAnAddedFontHidesABuiltInOneUnderANameOfItsOwn(t *testing.T) {
	style := text.Style{Family: "Michroma"}
	if added := firstRun(t, libraryWith(t, michroma(t)), style, "a").Font.Name; added == firstRun(t, libraryWith(t), style, "a").Font.Name {
		t.Errorf("both are called %s", added)
	}
}

func TestABrokenFontIsAnError(t *testing.T) {
	for data, want := range map[string]string{
		"": "not a TrueType", "<html>Not found</html>": "not a TrueType", "wOF2....": "web font", string(michroma(t)[:9000]): "cut short",
	} {
		if err := text.NewLibrary().Add("fonts/a.ttf", []byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACorruptFontSetsTextOrNamesItsFile(t *testing.T) {
	whole := michroma(t)
	testkit.Property(t, func(t *rapid.T) {
		data, l, style := slices.Clone(whole), text.NewLibrary(), text.Style{Family: "Michroma"}
		for range 8 {
			data[rapid.IntRange(0, len(data)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		}
		err := l.Add("fonts/a.ttf", data)
		if err == nil {
			_, err = l.Shape(style, []text.Span{{Text: "Affix é", Style: style}})
		}
		if err != nil && !strings.Contains(err.Error(), "fonts/a.ttf") {
			t.Fatal(err)
		}
	})
}

func TestEveryStyleHasEuropeanLetters(t *testing.T) {
	const words = "žčě Жизнь Ζωή"
	for _, style := range []text.Style{{}, {Weight: text.Bold}, {Italic: true}, {Weight: text.Bold, Italic: true}} {
		if run := firstRun(t, libraryWith(t), style, words); run.Text != words || run.Font != firstRun(t, libraryWith(t), style, "a").Font {
			t.Errorf("%+v sets %q in %s", style, run.Text, run.Font.Name)
		}
	}
}

func TestChineseAndJapaneseWrapInAFallbackFont(t *testing.T) {
	l := libraryWith(t, testkit.Font(t, "fonts-droid-fallback", "truetype/droid/DroidSansFallbackFull.ttf"))
	for _, words := range []string{strings.Repeat("抽两张牌，然后弃牌。", 6), strings.Repeat("「カード」をちょっと引く。", 5)} {
		for width := scene.Length(45); width < 90; width += 10 {
			all := ""
			for _, line := range setIn(t, l, text.Style{}, words, width) {
				runes := []rune(line.Text())
				if all += line.Text(); line.Width > width || strings.ContainsRune("，。」", runes[0]) || runes[len(runes)-1] == '「' {
					t.Errorf("in %g pt, a line of %g pt reads %q", width, line.Width, line.Text())
				}
			}
			if all != words {
				t.Errorf("the lines hold %q", all)
			}
		}
	}
}

// fromTheLeft returns a line's glyphs in the order that they stand on the page.
func fromTheLeft(t *testing.T, words string) []scene.Glyph {
	var glyphs []scene.Glyph
	for _, item := range setIn(t, libraryWith(t), text.Style{Family: "DejaVu Sans"}, words, 1000)[0].Draw(scene.Point{}) {
		glyphs = append(glyphs, item.(*scene.Text).Glyphs...)
	}
	slices.SortStableFunc(glyphs, func(a, b scene.Glyph) int { return cmp.Compare(a.At.X, b.At.X) })
	return glyphs
}

func TestRightToLeftOrder(t *testing.T) {
	// Letters are given one by one, since an editor would reorder them: A, B and C stand for Persian ones.
	persian := strings.NewReplacer("A", "ک", "B", "ت", "C", "ب", "#", "۳", "$", "۴", "@", "٣")
	for written, want := range map[string]string{
		"AB 12 C.": ".C 12 BA", "AB #$ C": "C #$ BA", "A one two B": "B one two A",
		"see AB 1.5 now": "see 1.5 BA now", "see @ AB": "see BA @",
	} {
		got := ""
		for _, g := range fromTheLeft(t, persian.Replace(written)) {
			got += g.Text
		}
		if got != persian.Replace(want) {
			t.Errorf("%s stands as %+q, want %s", written, got, want)
		}
	}
}

func TestPersianLettersJoinAndBracketsMirror(t *testing.T) {
	glyphs, alone := fromTheLeft(t, "(ببب)"), fromTheLeft(t, "ب")[0].ID
	if forms := map[scene.GlyphID]bool{glyphs[1].ID: true, glyphs[2].ID: true, glyphs[3].ID: true, alone: true}; len(forms) != 4 {
		t.Errorf("a letter has %d forms, want final, medial, initial and isolated", len(forms))
	}
	if left := glyphs[0]; left.Text != ")" || left.ID != fromTheLeft(t, "(")[0].ID {
		t.Errorf("the leftmost glyph is %+v, want a closing bracket that opens to the right", left)
	}
}
