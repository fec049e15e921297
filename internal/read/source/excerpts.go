package source

import (
	"path/filepath"
	"strings"
	"sync"

	"github.com/pnp/pnp/internal/diag"
)

// Typed returns text from the command line as if it were a file, so that its faults can quote it.
func (f *Folder) Typed(text string) Snippet {
	const name = "<expression>"
	f.keepText(name, text)
	return Snippet{Text: text, Pos: diag.Pos{File: name, Line: 1, Col: 1}}
}

func (f *Folder) keepText(name, text string) {
	f.texts.Store(name, sync.OnceValue(Snippet{Text: text}.Lines))
}

// linesOf has no lines for a file that was not read as text.
func (f *Folder) linesOf(name string) Lines {
	if lines, ok := f.texts.Load(name); ok {
		return lines.(func() Lines)()
	}
	return Lines{}
}

// Explain gives each diagnostic its source line or cell, and names its file from dir, where the folder lies.
func (f *Folder) Explain(list diag.List, dir string) {
	for _, d := range list {
		d.InGame = d.Pos
		if lines := f.linesOf(d.File); d.Line > 0 && d.Line <= len(lines.starts) {
			d.Excerpt = lines.line(d.Line)
		}
		if cell := d.Cell(); cell != "" {
			d.Message += " (cell " + cell + ")"
		}
		if !IsStock(d.File) && !strings.HasPrefix(d.File, "<") {
			d.File = filepath.Join(dir, filepath.FromSlash(f.ownName(d.File)))
		}
	}
}

// Find returns the position of some words in the rest of the line at pos, or pos if they are not there.
func (f *Folder) Find(pos diag.Pos, words string) diag.Pos {
	lines := f.linesOf(pos.File)
	if len(lines.starts) == 0 {
		return pos
	}
	line, _, _ := strings.Cut(lines.Snippet("", pos.Line, pos.Col).Raw, "\n")
	if at := strings.Index(line, words); at >= 0 {
		return pos.After(line[:at])
	}
	return pos
}
