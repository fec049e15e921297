package object

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
)

func withRoot(root Object) *File {
	f := &File{}
	f.Trailer = Dict{"Root": f.Add(root)}
	return f
}

func write(t rapid.TB, f *File) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := f.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func read(t rapid.TB, data []byte) *File {
	t.Helper()
	f, err := Read(data)
	if err != nil {
		t.Fatalf("%v in:\n%q", err, data)
	}
	return f
}

// fileOf is a file whose one object is spelt as given.
func fileOf(body string) []byte {
	start := "%PDF-1.3\n1 0 obj\n" + body + "\nendobj\n"
	return fmt.Appendf(nil, "%sxref\n0 2\n0000000000 65535 f \n0000000009 00000 n \n"+
		"trailer\n<<\n/Size 2\n/Root 1 0 R\n>>\nstartxref\n%d\n%%%%EOF\n", start, len(start))
}

// expand replaces every reference with what it stands for.
func expand(f *File, o Object) Object {
	switch o := f.Resolve(o).(type) {
	case Array:
		array := Array{}
		for _, element := range o {
			array = append(array, expand(f, element))
		}
		return array
	case Dict:
		dict := Dict{}
		for key, value := range o {
			dict[key] = expand(f, value)
		}
		return dict
	case Stream:
		return Stream{Dict: expand(f, o.Dict).(Dict), Data: append([]byte{}, o.Data...)}
	default:
		return o
	}
}

var awkwardText = rapid.Custom(func(t *rapid.T) string {
	syntax := rapid.SampledFrom([]string{"(", ")", `\`, "\r", "\n", " ", "#", "/", ">>", "a", "0 R", "endstream", "startxref"})
	anyByte := rapid.Map(rapid.Byte(), func(c byte) string { return string([]byte{c}) })
	return strings.Join(rapid.SliceOfN(rapid.OneOf(syntax, anyByte), 0, 4).Draw(t, "parts"), "")
})

func drawObject(t *rapid.T, refs []Ref, depth int) Object {
	dict := func() Dict {
		d := Dict{}
		for range rapid.IntRange(0, 4).Draw(t, "entries") {
			d[Name(awkwardText.Draw(t, "key"))] = drawObject(t, refs, depth-1)
		}
		return d
	}
	kinds := []func() Object{
		func() Object { return Null{} },
		func() Object { return Bool(rapid.Bool().Draw(t, "bool")) },
		func() Object { return Int(rapid.Int64().Draw(t, "int")) },
		func() Object { return Real(float64(rapid.Int32().Draw(t, "whole")) + 0.0001) },
		func() Object { return Name(awkwardText.Draw(t, "name")) },
		func() Object { return String(awkwardText.Draw(t, "string")) },
	}
	if depth > 0 {
		kinds = append(kinds,
			func() Object { return dict() },
			func() Object { return Stream{Dict: dict(), Data: []byte(awkwardText.Draw(t, "data"))} },
			func() Object {
				return Array{drawObject(t, refs, depth-1), drawObject(t, refs, depth-1), rapid.SampledFrom(refs).Draw(t, "ref")}
			})
	}
	return kinds[len(kinds)-1-rapid.IntRange(0, len(kinds)-1).Draw(t, "kind")]()
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		f := &File{}
		refs := []Ref{f.Add(Array{})}
		for range rapid.IntRange(1, 4).Draw(t, "objects") {
			refs = append(refs, f.Add(drawObject(t, refs, 3)))
		}
		f.Trailer = Dict{"Root": refs[len(refs)-1]}
		data := write(t, f)
		if again := write(t, f); !bytes.Equal(data, again) {
			t.Fatalf("wrote\n%q\nand then\n%q", data, again)
		}
		back := read(t, data)
		if got, want := expand(back, back.Trailer), expand(f, f.Trailer); !reflect.DeepEqual(got, want) {
			t.Fatalf("read %#v, want %#v", got, want)
		}
	})
}

func TestObjectsAreSpeltAsTheStandardSays(t *testing.T) {
	for want, o := range map[string]Object{
		"[null true -3 0.5 0 0.00000001]":      Array{Null{}, Bool(true), Int(-3), Real(0.5), Real(math.Copysign(0, -1)), Real(1e-8)},
		"[/A#20b#23#2F#FF/ 1]":                 Array{Name("A b#/\xFF"), Name(""), Int(1)},
		`[(a\(\\\))<feff0d>]`:                  Array{String(`a(\)`), String("\xFE\xFF\r")},
		"<</A 1 0 R/B[]>>":                     Dict{"B": Array{}, "A": Ref(1)},
		"<</Length 2>>\nstream\nq \nendstream": Stream{Dict: Dict{"Length": Int(9)}, Data: []byte("q ")},
	} {
		if data := write(t, withRoot(o)); !bytes.Contains(data, []byte("1 0 obj\n"+want+"\nendobj\n")) {
			t.Errorf("%q is missing from:\n%s", want, data)
		}
	}
}

func TestOnlyWhatTheTrailerLeadsToIsWritten(t *testing.T) {
	f := &File{}
	f.Add(Array{f.Add(Name("Dropped"))})
	parent := Dict{}
	root := f.Add(parent)
	kid := f.Add(Dict{"Parent": root, "Type": Name("Kept")})
	parent["Kids"] = Array{kid, kid}
	f.Trailer = Dict{"Root": root}
	data := string(write(t, f))
	if strings.Contains(data, "Dropped") || strings.Count(data, "Kept") != 1 || !strings.Contains(data, "/Size 3") {
		t.Errorf("wrote:\n%s", data)
	}
}

// counter counts the bytes that reach it.
type counter struct{ bytes int }

func (c *counter) Write(data []byte) (int, error) {
	c.bytes += len(data)
	return len(data), nil
}

func TestLazyObjectsAreMadeInTurn(t *testing.T) {
	const megabyte = 1 << 20
	var out counter
	var writtenBefore []int
	f, images := &File{}, Dict{}
	for _, key := range []Name{"C", "A", "B"} {
		images[key] = f.Add(Lazy(func() (Object, error) {
			writtenBefore = append(writtenBefore, (out.bytes+megabyte/2)/megabyte)
			return Stream{Dict: Dict{"SMask": Stream{Data: make([]byte, megabyte)}}}, nil
		}))
	}
	f.Trailer = Dict{"Root": f.Add(images)}
	if err := f.Write(&out); err != nil || !slices.Equal(writtenBefore, []int{0, 1, 2}) {
		t.Errorf("made after %v megabytes: %v", writtenBefore, err)
	}
}

func TestTheEarliestLazyToFailIsReported(t *testing.T) {
	f, first := &File{}, errors.New("first")
	failing := func(err error) Ref { return f.Add(Lazy(func() (Object, error) { return nil, err })) }
	f.Trailer = Dict{"Root": f.Add(Dict{"B": failing(first), "A": failing(errors.New("second")), "C": failing(errors.New("third"))})}
	if err := f.Write(io.Discard); !errors.Is(err, first) {
		t.Errorf("got %v", err)
	}
}

func TestWriteReportsWhatItCannotWrite(t *testing.T) {
	if withRoot(Real(math.NaN())).Write(io.Discard) == nil {
		t.Error("NaN was written")
	}
	_, closed := io.Pipe()
	_ = closed.Close()
	if err := withRoot(Null{}).Write(closed); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("writing to a closed pipe: %v", err)
	}
}

func TestFindFollowsReferences(t *testing.T) {
	f := &File{}
	f.Trailer = Dict{"Root": f.Add(Dict{"Pages": f.Add(Dict{"Count": Int(2)}), "Lost": Ref(9)})}
	if count, err := Find[Int](f, f.Trailer, "Root", "Pages", "Count"); count != 2 || err != nil {
		t.Errorf("found %d: %v", count, err)
	}
	for _, keys := range [][]Name{{"Info"}, {"Root", "Lost"}, {"Root", "Pages", "Count"}, {"Root", "Pages", "Count", "Kids"}} {
		if _, err := Find[Dict](f, f.Trailer, keys...); err == nil {
			t.Errorf("found a dictionary at %v", keys)
		}
	}
}

var fpdfSpellings = map[string]Object{
	"<</Type /Page\n/Parent 1 0 R\n/Dest [1 0 R /XYZ 0 -0.50 null]>>": Dict{
		"Type": Name("Page"), "Parent": Ref(1), "Dest": Array{Ref(1), Name("XYZ"), Int(0), Real(-0.5), Null{}},
	},
	"[0 0 0 1 0 R ]":                                 Array{Int(0), Int(0), Int(0), Ref(1)},
	"(\xFE\xFF\x00\\(\x00\\r\n\\\\\\))":              String("\xFE\xFF\x00(\x00\r\n\\)"),
	"<</Length 10>>\nstream\n\nendstream\nendstream": Stream{Dict: Dict{}, Data: []byte("\nendstream")},
}

func TestReadTakesWhatFpdfWrites(t *testing.T) {
	for body, want := range fpdfSpellings {
		f := read(t, fileOf(body))
		if got := f.Resolve(f.Trailer["Root"]); !reflect.DeepEqual(got, want) {
			t.Errorf("%q read as %#v", body, got)
		}
	}
}

var faultySpellings = []string{
	"", "[1", "<</A>>", "<<1 2>>", "(a", `(\101)`, "(a(b))", "<abc>", "/A#4", "NaN", "1e5", "1 2",
	"<<>>\nstream\n\nendstream", "<</Length -1>>\nstream\n\nendstream", "<</Length 999>>\nstream\n\nendstream",
	strings.Repeat("[", 200) + strings.Repeat("]", 200),
}

func TestReadRefusesWhatItWouldMisread(t *testing.T) {
	whole := fileOf("null")
	files := [][]byte{nil, whole[1:], bytes.Replace(whole, []byte("1 0 obj"), []byte("2 0 obj"), 1)}
	for _, body := range faultySpellings {
		files = append(files, fileOf(body))
	}
	for _, data := range files {
		if _, err := Read(data); err == nil {
			t.Errorf("no error for %q", data)
		}
	}
}

// FuzzRead takes its input both as a file and as an object, since few changes to a file leave its offsets right.
func FuzzRead(f *testing.F) {
	for body := range fpdfSpellings {
		f.Add([]byte(body))
		f.Add(fileOf(body))
	}
	for _, body := range faultySpellings {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, data := range [][]byte{input, fileOf(string(input))} {
			if file, err := Read(data); err == nil {
				read(t, write(t, file))
			}
		}
	})
}
