// Package diag describes faults in a game's files: where, what, and what to do about it.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Pos is a place in a source file. Line and Col count from 1, Col in
// characters; zero means unknown.
type Pos struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Col  int    `json:"column"`
}

func (p Pos) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Col == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Col)
}

// WholeLine drops the column.
func (p Pos) WholeLine() Pos { return Pos{File: p.File, Line: p.Line} }

// CompareInFile orders two positions by line and column, whatever files they name.
func CompareInFile(a, b Pos) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Col, b.Col))
}

// After returns the position that follows text written at p. All of a workbook's cell is at one position.
func (p Pos) After(text string) Pos {
	if p.InWorkbook() {
		return p
	}
	for _, r := range text {
		if r == '\n' {
			p.Line, p.Col = p.Line+1, 1
		} else {
			p.Col++
		}
	}
	return p
}

// Severity says whether a diagnostic stops a build.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	// A Note is no fault, and never fails a check.
	Note Severity = "note"
)

// Diagnostic is one fault. Message states it and Hint gives the remedy.
type Diagnostic struct {
	Pos
	Severity Severity `json:"severity"`
	Code     Code     `json:"code"`
	Message  string   `json:"message"`
	Hint     string   `json:"hint,omitempty"`
	// Piece is "component/name" of the first piece that shows the fault, or only the component.
	Piece string `json:"piece,omitempty"`
	// PieceFile is that piece's file name, which tells it from others of its name. It is "" if there is no one piece.
	PieceFile string `json:"-"`
	// Excerpt is the source line at Pos.
	Excerpt string `json:"-"`
	// InGame is Pos with its file named as the game names it. It is set when Pos is given a path for people.
	InGame Pos `json:"-"`
	// Fix, if not nil, is the hint as something that a program can do.
	Fix *Fix `json:"-"`
}

// Fix says that some words, written at a diagnostic's position, should be one of some others.
type Fix struct {
	Wrong string
	Right []string
	// InProse says that the words were found in print, where their capitals and quotes may not be as they were typed.
	InProse bool
}

// New returns a diagnostic with its code's severity.
func New(pos Pos, code Code, format string, args ...any) *Diagnostic {
	return &Diagnostic{Pos: pos, Severity: code.Severity(), Code: code, Message: fmt.Sprintf(format, args...)}
}

// WithHint sets the hint, in place of any suggestion, and returns d.
func (d *Diagnostic) WithHint(format string, args ...any) *Diagnostic {
	d.Hint, d.Fix = fmt.Sprintf(format, args...), nil
	return d
}

// Suggest hints at the choice that name was probably meant to be.
func (d *Diagnostic) Suggest(name string, choices []string) *Diagnostic {
	near := nearest(name, choices)
	if d.Hint, d.Fix = suggestionOf(near, choices), nil; len(near) == 1 {
		d.Fix = &Fix{Wrong: name, Right: near}
	}
	return d
}

func (d *Diagnostic) Error() string {
	text := fmt.Sprintf("%s[%s]: %s", d.Severity, d.Code, d.Message)
	if d.File == "" {
		return text
	}
	return d.String() + ": " + text
}

// List is any number of diagnostics. As an error it is never empty.
type List []*Diagnostic

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// Add appends the diagnostics that err carries. Those with no position take pos.
func (l *List) Add(err error, pos Pos) {
	if err == nil {
		return
	}
	var many List
	var one *Diagnostic
	switch {
	case errors.As(err, &many):
	case errors.As(err, &one):
		many = List{one}
	default:
		many = List{New(pos, File, "%v", err)}
	}
	for _, d := range many {
		placed := *d
		if placed.File == "" {
			placed.Pos = pos
		}
		*l = append(*l, &placed)
	}
}

// Has reports whether any diagnostic has the code.
func (l List) Has(code Code) bool {
	return slices.ContainsFunc(l, func(d *Diagnostic) bool { return d.Code == code })
}

// Count returns how many diagnostics have the severity.
func (l List) Count(severity Severity) int {
	n := 0
	for _, d := range l {
		if d.Severity == severity {
			n++
		}
	}
	return n
}

// Err returns the list as an error if it holds one, and nil otherwise.
func (l List) Err() error {
	if l.Count(Error) == 0 {
		return nil
	}
	return l
}

// Sorted returns the list in source order, without repeats.
func (l List) Sorted() List {
	order := func(a, b *Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), CompareInFile(a.Pos, b.Pos), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message))
	}
	sorted := append(List{}, l...)
	slices.SortStableFunc(sorted, order)
	return slices.CompactFunc(sorted, func(a, b *Diagnostic) bool { return order(a, b) == 0 })
}

// Plural writes a count with its noun: "1 line", "2 lines".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
