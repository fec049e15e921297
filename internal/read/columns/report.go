package columns

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
)

// Reading says in one line what became of each column. It is empty if there are no columns.
func (d *Deck) Reading() string {
	if len(d.all) == 0 {
		return ""
	}
	var taken, clauses []string
	for _, u := range usual {
		if columns := d.parts[u.part]; len(columns) > 0 {
			taken = append(taken, strings.Join(quotedNames(columns), " + ")+" as "+u.meaning)
		}
	}
	list := func(opening string, items []string) {
		if len(items) > 0 {
			clauses = append(clauses, opening+strings.Join(items, ", "))
		}
	}
	list("took ", taken)
	list("labelled fields: ", quotedNames(d.fields))
	list("left off: ", quotedNames(slices.Concat(d.hidden, d.bookkeeping)))
	list("blank: ", quotedNames(d.blank))
	if d.group != nil {
		clauses = append(clauses, fmt.Sprintf("coloured by %q", d.group.name))
	}
	if d.lacks(Quantity) {
		clauses = append(clauses, "one copy of each, unless --quantity names a column")
	}
	return strings.Join(clauses, "; ")
}

// Doubts returns a note on each guess that would cost the deck some cards or some words, if it were wrong.
func (d *Deck) Doubts() diag.List {
	var notes diag.List
	note := func(c *column, code diag.Code, message string) *diag.Diagnostic {
		notes = append(notes, diag.New(cmp.Or(c.pos, diag.Pos{File: d.File}), code, "%q %s", c.name, message))
		return notes[len(notes)-1]
	}
	for _, c := range d.bookkeeping {
		note(c, diag.UnreadColumn, "looks like bookkeeping, and is left off the cards").
			WithHint("%s prints it; %s leaves it off without this note", flag("use", "field="+c.name), flag("hide", c.name))
	}
	if !d.lacks(Quantity) {
		return notes
	}
	for _, c := range slices.Concat(d.parts[Name], d.fields) {
		if c.mayCountCopies() && !c.isSerial() {
			note(c, diag.Assumed, "might be the quantity, but is printed, and there is one copy of each card").
				WithHint("if it counts the copies, add %s; if nothing does, add --use quantity=", flag("quantity", c.name))
		}
	}
	return notes
}

var plainArgument = regexp.MustCompile(`^[\pL\d_=:./-]+$`)

// flag writes a flag as it is typed in a shell.
func flag(name, value string) string {
	if plainArgument.MatchString(value) {
		return "--" + name + " " + value
	}
	return "--" + name + " '" + strings.ReplaceAll(value, "'", `'\''`) + "'"
}
