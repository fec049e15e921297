package columns

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"
	"unicode"

	"github.com/pnp/pnp/internal/read/game"
	"github.com/pnp/pnp/internal/read/table"
)

// palette is dark enough for white type, and ordered so that the first few differ most.
var palette = [...]string{"#27567d", "#a63a2b", "#2f6b45", "#6b3f8c", "#8a5a12", "#14686e", "#96305f", "#4a5361", "#5d6418", "#3f3f9e"}

// gameFile returns the game.yaml that makes the deck.
func (d *Deck) gameFile() []byte {
	var b strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&b, format+"\n", args...) }
	line("format: 1\ntitle: %q", d.title())
	line("# A missing picture, or an unknown icon or colour, is only a warning. Remove this line to make them errors.\nlenient: true")
	line("components:\n  cards:\n    product: PokerDeck\n    data: %s", d.dataSetting())
	for _, key := range []string{"name", "quantity"} {
		if c := d.parts[key]; c != nil {
			line("    %s: %q", key, c.name)
		}
	}
	if slices.ContainsFunc(d.fields, func(c *column) bool { return strings.EqualFold(c.name, "draft") }) {
		line("    draft: false # the column of that name is printed as a field")
	}
	style := "text_only"
	if d.parts["art"] != nil || d.parts["icon"] != nil {
		style = "front"
	}
	line("    # The styles are front, full_art, text_only and playing.\n    front: \"@std/card.star:%s\"", style)
	line("    # The backs are back, rays, lattice and rings.\n    back: \"@std/back.star:lattice\"")
	line("    options:\n      min_size: 6\n      # Which column fills each part of the card; \"\" leaves a part out.\n      columns:")
	for _, p := range parts {
		switch c := d.parts[p.name]; {
		case p.name == "quantity":
		case c != nil:
			line("        %s: %s", p.name, c.asOption())
		case p.name == "color" && d.group != nil:
			line("        color: %s", d.group.asOption())
		default:
			line("        %s: \"\"", p.name)
		}
	}
	fields := make([]string, len(d.fields))
	for i, c := range d.fields {
		fields[i] = c.asOption()
	}
	line("      # Columns that are printed with their headings.\n      fields: [%s]", strings.Join(fields, ", "))
	if d.group != nil {
		line("      colors:")
		for i, value := range d.group.distinct() {
			line("        %q: %q", value, palette[i%len(palette)])
		}
	}
	return []byte(b.String())
}

// asOption keeps braces in a heading from being read as a hole.
func (c *column) asOption() string {
	return strconv.Quote(strings.ReplaceAll(c.name, "{{", "{{ '{' * 2 }}"))
}

func (d *Deck) title() string {
	words := strings.FieldsFunc(d.ID(), func(r rune) bool { return r == '-' || r == '_' || r == ' ' })
	if len(words) == 0 {
		return "Cards"
	}
	title := []rune(strings.Join(words, " "))
	title[0] = unicode.ToTitle(title[0])
	return string(title)
}

func (d *Deck) dataSetting() string {
	if len(d.options.Reading) == 0 {
		return strconv.Quote(d.File)
	}
	setting := fmt.Sprintf("{file: %q", d.File)
	for _, key := range table.OptionNames() {
		if value, given := d.options.Reading[key]; given {
			setting += fmt.Sprintf(", %s: %q", key, value)
		}
	}
	return setting + "}"
}

// Files returns the spreadsheet's folder with the deck's game.yaml in it, and without the files of any other game.
func (d *Deck) Files() fs.FS {
	return overlay{d.files, fstest.MapFS{game.File: {Data: d.gameFile()}}}
}

type overlay struct{ folder, made fs.FS }

func (o overlay) holder(name string) fs.FS {
	if name == game.File || strings.HasSuffix(name, ".star") {
		return o.made
	}
	return o.folder
}

func (o overlay) Open(name string) (fs.File, error) { return o.holder(name).Open(name) }

// Stat does not open the file, which may be a pipe that would never answer.
func (o overlay) Stat(name string) (fs.FileInfo, error) { return fs.Stat(o.holder(name), name) }
