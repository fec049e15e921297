package build_test

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/columns"
	"github.com/pnp/pnp/internal/target/home"
)

// version is one state of a game that is cheap to paint.
type version struct {
	sparks, damage int
	tiles          bool
}

// desk is a game, its output, and all that a user has saved among that.
type desk struct {
	*rapid.T
	version
	dir, out string
	saved    []string
	// clean has the upload files of each version, as a first build writes them.
	clean map[version]map[string]string
}

func (d *desk) write(name, text string) {
	if _ = os.MkdirAll(filepath.Dir(name), 0o777); os.WriteFile(name, []byte(text), 0o666) != nil {
		d.Fatal("cannot write ", name)
	}
}

// run builds the game, or orders it if there are no targets, and returns the findings.
func (d *desk) run(o build.Options) diag.List {
	components := "components:\n  cards: {product: MiniSquareTile, data: cards.csv, front: card.star}\n"
	if d.tiles {
		components += "  tiles: {product: MiniSquareTile, front: 'card.star:blank'}\n"
	}
	d.write(filepath.Join(d.dir, "game.yaml"), components)
	d.write(filepath.Join(d.dir, "cards.csv"), fmt.Sprintf("name,quantity\nSpark,%d\n", d.sparks))
	d.write(filepath.Join(d.dir, "rules.star"), "DAMAGE = 1")
	d.write(filepath.Join(d.dir, "card.star"), "def front(row, piece):\n    return box(str(DAMAGE))\n\ndef blank(row, piece):\n    return box()\n")
	games, err := workspace.Open([]string{d.dir}, map[string]string{"DAMAGE": fmt.Sprint(d.damage)}, columns.Options{})
	if err != nil {
		d.Fatal(err)
	}
	defer games.Close()
	o.Printer = home.DefaultPrinter()
	if o.Targets == nil {
		_, err = build.Order(d.Context(), games[0], o)
	} else {
		_, err = build.Build(d.Context(), games[0], o)
	}
	if err != nil || games[0].Faults.Err() != nil {
		d.Fatal(err, games[0].Findings())
	}
	return games[0].Findings()
}

func (d *desk) meddle() {
	in := func(file string) string { return filepath.Join(d.out, "game", file) }
	switch rapid.SampledFrom([]string{"sparks", "damage", "tiles", "no manifest", "bad manifest", "no .pnp", "neither", "own file", "edit"}).Draw(d.T, "step") {
	case "sparks":
		d.sparks = 6 - d.sparks
	case "damage":
		d.damage = 3 - d.damage
	case "tiles":
		d.tiles = !d.tiles
	case "no manifest":
		d.remove(in("manifest.json"))
	case "bad manifest":
		d.remove(in("manifest.json"))
		d.write(in("manifest.json"), "{\n  \"format\": 1,\n  \"game\": \"game\",")
	case "neither":
		d.remove(in("manifest.json"))
		fallthrough
	case "no .pnp":
		d.remove(filepath.Join(d.out, ".pnp"))
	case "own file":
		d.save(in(rapid.SampledFrom([]string{
			"manifest.json", "notes.txt", "order/upload.zip", "order/old.zip", "svg/cards/mine.svg",
			"gamecrafter/cards/Spark[face,4].png", "gamecrafter/cards/Mine[face,1].png", "gamecrafter/tiles/art.jpg",
		}).Draw(d.T, "path")))
	case "edit":
		d.save(in(rapid.SampledFrom(slices.Sorted(maps.Keys(contents(d, d.out)))).Draw(d.T, "path")))
	}
}

// save adds words of the user's to a file.
func (d *desk) save(name string) {
	data, _ := os.ReadFile(name) // it may be new
	d.saved = append(d.saved, fmt.Sprintf("<the user's work, number %d>", len(d.saved)))
	d.write(name, string(data)+d.saved[len(d.saved)-1])
}

// remove is the user's own doing, so what they had saved in that file is no longer looked for.
func (d *desk) remove(name string) {
	data, _ := os.ReadFile(name)
	for i, words := range d.saved {
		if strings.Contains(string(data), words) {
			d.saved[i] = ""
		}
	}
	if err := os.RemoveAll(name); err != nil {
		d.Fatal(err)
	}
}

// wantNothingLost looks outside .pnp, which may be deleted.
func (d *desk) wantNothingLost() {
	var all strings.Builder
	_ = filepath.WalkDir(d.out, func(name string, _ fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(name); err == nil && !strings.Contains(name, ".pnp") {
			all.Write(data)
		}
		return nil
	})
	for _, words := range d.saved {
		if !strings.Contains(all.String(), words) {
			d.Fatalf("%s is lost", words)
		}
	}
}

// wantStaleReported wants a warning of each upload file that a first build would not write, and of no other.
func (d *desk) wantStaleReported(findings diag.List, only build.Only) {
	if d.clean[d.version] == nil {
		out := filepath.Join(filepath.Dir(d.out), fmt.Sprint(d.version))
		_ = d.run(build.Options{Out: out, Targets: []string{"gamecrafter"}})
		d.clean[d.version] = contents(d, out)
	}
	clean := d.clean[d.version]
	for file, data := range contents(d, d.out) {
		name := filepath.Join(d.out, "game", file)
		warned := slices.ContainsFunc(findings, func(f *diag.Diagnostic) bool {
			return f.Code == diag.StaleFile && (f.File == name || f.File == filepath.Dir(name) && strings.Contains(f.Message, path.Base(file)))
		})
		leftOut := only != nil && d.tiles && strings.Contains(file, "/tiles/")
		switch {
		case path.Ext(file) == ".zip" && !warned && !isZipOf(data, clean):
			d.Fatalf("%s is stale, and unreported in %v", file, findings)
		case strings.HasPrefix(path.Dir(file), "gamecrafter/") && !leftOut && warned != (data != clean[file]):
			d.Fatalf("%s is wrongly reported or not in %v", file, findings)
		}
	}
}

func isZipOf(data string, files map[string]string) bool {
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		return false
	}
	got := map[string]string{}
	for _, f := range archive.File {
		inside, _ := f.Open()
		text, _ := io.ReadAll(inside)
		got["gamecrafter/"+f.Name] = string(text)
	}
	uploads := maps.Clone(files)
	maps.DeleteFunc(uploads, func(file, _ string) bool { return path.Ext(file) != ".png" })
	return maps.Equal(got, uploads)
}

func TestNothingOfTheUsersIsLostAndNothingStaleIsUnreported(t *testing.T) {
	top, clean := t.TempDir(), map[version]map[string]string{}
	ordered := filepath.Join(top, "ordered") // where every series starts
	testkit.Property(t, func(t *rapid.T) {
		work, _ := os.MkdirTemp(top, "")
		defer func() { _ = os.RemoveAll(work) }()
		d := &desk{T: t, version: version{2, 1, true}, dir: filepath.Join(work, "game"), out: filepath.Join(work, "out"), clean: clean}
		if _, err := os.Stat(ordered); err != nil {
			_ = d.run(build.Options{Out: ordered})
		}
		if err := os.CopyFS(d.out, os.DirFS(ordered)); err != nil {
			t.Fatal(err)
		}
		for range rapid.IntRange(1, 3).Draw(t, "builds") {
			for range rapid.IntRange(0, 3).Draw(t, "steps") {
				d.meddle()
			}
			o := rapid.SampledFrom([]build.Options{
				{Targets: []string{"gamecrafter", "svg"}}, {Targets: []string{"svg"}}, {},
				{Targets: []string{"gamecrafter"}, Only: build.Only{"cards"}},
			}).Draw(t, "build")
			o.Out = d.out
			findings := d.run(o)
			d.wantNothingLost()
			d.wantStaleReported(findings, o.Only)
		}
	})
}
