package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/pnp/pnp/internal/app/manifest"
	"github.com/pnp/pnp/internal/dev/testkit"
)

// output is a built game's folder. Tests share it, and must not change it.
type output struct {
	dir      string
	manifest *manifest.Manifest
}

var builds sync.Map // command line to func() (*output, error)

// built builds a game of content/, once for each set of flags.
func built(t *testing.T, game string, flags ...string) *output {
	t.Helper()
	once, _ := builds.LoadOrStore(fmt.Sprintf("%s %q", game, flags), sync.OnceValues(func() (*output, error) {
		return buildAfresh(nil, game, flags...)
	}))
	out, err := once.(func() (*output, error))()
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func buildAfresh(env []string, game string, flags ...string) (*output, error) {
	out, err := os.MkdirTemp(buildsFolder, game)
	if err != nil {
		return nil, err
	}
	command := exec.Command("pnp", append([]string{"build", filepath.Join("..", "..", "content", game), "--out", out}, flags...)...)
	command.Env = append(os.Environ(), env...)
	if printed, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, printed)
	}
	dir := filepath.Join(out, game)
	manifest, err := manifest.Find(dir, "")
	return &output{dir, manifest}, err
}

// gameFolder writes a game's files into a new folder of the given name.
func gameFolder(t testing.TB, name string, files fs.FS) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

// builtFrom builds a game made of the given files.
func builtFrom(t *testing.T, files testkit.Files, flags ...string) *output {
	t.Helper()
	out := t.TempDir()
	testkit.Run(t, "pnp", append([]string{"build", gameFolder(t, "game", files.FS()), "--out", out}, flags...)...)
	return &output{dir: filepath.Join(out, "game")}
}

func (o *output) path(file string) string { return filepath.Join(o.dir, filepath.FromSlash(file)) }

func (o *output) read(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(o.path(file))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// files lists the files under a folder whose names have an ending, and wants at least one.
func (o *output) files(t *testing.T, folder, ending string) []string {
	t.Helper()
	var files []string
	err := fs.WalkDir(os.DirFS(o.dir), folder, func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.HasSuffix(file, ending) {
			files = append(files, file)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("no *%s in %s (%v)", ending, folder, err)
	}
	return files
}

func (o *output) pieces(t *testing.T, component string) []*manifest.Piece {
	t.Helper()
	for _, c := range o.manifest.Components {
		if c.ID == component {
			return c.Pieces
		}
	}
	t.Fatalf("the manifest has no component %s", component)
	return nil
}

// text returns what is printed on a piece, with single spaces between its words.
func (o *output) text(t *testing.T, component, name string) string {
	t.Helper()
	for _, p := range o.pieces(t, component) {
		if p.Name == name {
			return strings.Join(strings.Fields(p.Text), " ")
		}
	}
	t.Fatalf("%s has no piece %s", component, name)
	return ""
}

// allText returns what is printed on every piece of a component, with single spaces between its words.
func (o *output) allText(t *testing.T, component string) string {
	t.Helper()
	var words []string
	for _, p := range o.pieces(t, component) {
		words = append(words, strings.Fields(p.Text)...)
	}
	return strings.Join(words, " ")
}

func wantPhrases(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in %q", phrase, text)
		}
	}
}

func wantNoPhrases(t *testing.T, component, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			t.Errorf("%s shows %q", component, phrase)
		}
	}
}

// wantUploadImages wants each of a component's images to be opaque RGB of a size, at 300 dpi.
func (o *output) wantUploadImages(t *testing.T, component string, width, height int) {
	t.Helper()
	const perMetre = 11811 // 300 / 0.0254
	density := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("pHYs"), perMetre), perMetre), 1)
	for _, file := range o.files(t, "gamecrafter/"+component, ".png") {
		data := o.read(t, file)
		got, err := png.DecodeConfig(bytes.NewReader(data))
		if err != nil || got.Width != width || got.Height != height || got.ColorModel != color.RGBAModel {
			t.Errorf("%s is %d x %d (%v), want opaque RGB of %d x %d", file, got.Width, got.Height, err, width, height)
		}
		if !bytes.Contains(data, density) {
			t.Errorf("%s does not say that it is 300 dpi", file)
		}
	}
}

func (o *output) wantSoundPDFs(t *testing.T) {
	t.Helper()
	for _, file := range o.files(t, ".", ".pdf") {
		wantPhrases(t, testkit.Run(t, "qpdf", "--check", o.path(file)), "No syntax or stream encoding errors")
	}
}

func (o *output) wantSameBytes(t *testing.T, other *output) {
	t.Helper()
	files := o.files(t, ".", "")
	if others := other.files(t, ".", ""); len(others) != len(files) {
		t.Errorf("one build has %d files and the other %d", len(files), len(others))
	}
	for _, file := range files {
		if !bytes.Equal(o.read(t, file), other.read(t, file)) {
			t.Errorf("%s differs between the builds", file)
		}
	}
}

// pdfPages returns the text of each page, with single spaces between its words.
// It reads in painting order, since reading by position mixes the lines of neighbouring cards.
func (o *output) pdfPages(t *testing.T, file string) []string {
	t.Helper()
	pages := strings.Split(strings.TrimSuffix(testkit.Run(t, "pdftotext", "-raw", "-enc", "UTF-8", o.path(file), "-"), "\f"), "\f")
	for i, page := range pages {
		pages[i] = strings.Join(strings.Fields(page), " ")
	}
	return pages
}
