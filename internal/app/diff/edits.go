package diff

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/pnp/pnp/internal/app/manifest"
)

// Edit is one difference in wording: a value, a cell, some sentences or a whole table. What was added has no Old, and what was removed no New.
type Edit struct {
	// Label is what a value stands under or beside, and "" if that is not known.
	Label string `json:"label"`
	Old   string `json:"old"`
	New   string `json:"new"`

	// was and is are the units that it is in; either may be nil.
	was, is *unit
	// next is the sentence after it, if it is too short to be found without.
	next string
	// row and column are a cell's headings.
	row, column string
	// cell is in the new table.
	cell *string
	// whole is a table that has changed too much to be told cell by cell.
	whole *table
	// page is where it is in the old book.
	page *manifest.Piece
}

// isValue is true of an edit that is read at a glance beside its label.
func (e Edit) isValue() bool {
	const longest = 16
	return e.Label != "" && e.whole == nil && !e.isOnTrack() && max(utf8.RuneCountInString(e.Old), utf8.RuneCountInString(e.New)) <= longest
}

func (e Edit) isOnTrack() bool { return e.is != nil && e.is.track }

func (r *Report) compare(before, after passage) []Edit {
	switch {
	case r.after.structured && !r.before.structured:
		after.lend(before)
	case r.before.structured && !r.after.structured:
		before.lend(after)
	}
	was, is := before.units(), after.units()
	nameAlikeTables(is)
	edits := []Edit{}
	for _, e := range lcs.DiffLines(mapped(was, (*unit).key), mapped(is, (*unit).key)) {
		edits = append(edits, compareUnits(was[e.Start:e.End], is[e.ReplStart:e.ReplEnd])...)
	}
	return edits
}

func mapped[T, U any](list []T, f func(T) U) []U {
	result := make([]U, len(list))
	for i, item := range list {
		result[i] = f(item)
	}
	return result
}

// compareUnits pairs units that all differ: in order if they are as many, or else each with the next that is like it.
func compareUnits(gone, come []*unit) []Edit {
	const reach = 30
	if slices.EqualFunc(gone, come, sameKind) {
		return compareInOrder(gone, come)
	}
	var edits []Edit
	var unpaired []*unit
	for _, was := range gone {
		i := slices.IndexFunc(come[:min(len(come), reach)], was.isLike)
		if i < 0 {
			unpaired = append(unpaired, was)
			continue
		}
		edits = append(edits, compareInOrder(unpaired, come[:i])...)
		edits = append(edits, comparePair(was, come[i])...)
		unpaired, come = nil, come[i+1:]
	}
	return append(edits, compareInOrder(unpaired, come)...)
}

func sameKind(a, b *unit) bool {
	return (a.table == nil) == (b.table == nil) && (a.label == b.label || a.label == "" || b.label == "")
}

func (u *unit) isLike(other *unit) bool {
	switch {
	case u.table != nil || other.table != nil:
		return u.table != nil && other.table != nil && u.table.first == other.table.first
	case u.label != "" || other.label != "":
		return u.label == other.label
	}
	a, b := strings.Fields(u.text), strings.Fields(other.text)
	shared := len(a)
	for _, e := range lcs.DiffLines(a, b) {
		shared -= e.End - e.Start
	}
	return 2*shared > max(len(a), len(b))
}

// compareInOrder pairs units one by one if it can. Otherwise some were removed and others added.
func compareInOrder(gone, come []*unit) []Edit {
	var edits []Edit
	if slices.EqualFunc(gone, come, sameKind) {
		for i := range gone {
			edits = append(edits, comparePair(gone[i], come[i])...)
		}
		return edits
	}
	var plain Edit
	for _, u := range withoutLabels(gone) {
		if u.table != nil || u.label != "" {
			edits = append(edits, Edit{Label: u.name(), Old: u.text, was: u})
		} else {
			plain.Old, plain.was = runOn(plain.Old, u.text), cmp.Or(plain.was, u)
		}
	}
	var added []Edit
	for _, u := range withoutLabels(come) {
		switch {
		case u.table != nil:
			added = append(added, Edit{Label: u.name(), New: u.table.String(), is: u, whole: u.table})
		case u.label != "":
			added = append(added, Edit{Label: u.label, New: u.text, is: u})
		default:
			plain.New, plain.is = runOn(plain.New, u.text), cmp.Or(plain.is, u)
		}
	}
	if plain.Old+plain.New != "" {
		edits = append(edits, plain)
	}
	return append(edits, added...)
}

func (u *unit) name() string {
	if u.table != nil {
		return u.table.title
	}
	return u.label
}

// withoutLabels leaves out the lines that are only the labels of others.
func withoutLabels(units []*unit) []*unit {
	labels := map[string]bool{}
	for _, u := range units {
		labels[u.label] = true
	}
	return slices.DeleteFunc(slices.Clone(units), func(u *unit) bool { return u.label == "" && u.table == nil && labels[asWritten(u.text)] })
}

// runOn sets two paragraphs on one line, with a dot between them unless the first plainly ends.
func runOn(a, b string) string {
	switch {
	case a == "":
		return b
	case endsSentence.MatchString(a) || strings.HasSuffix(a, "•"):
		return a + " " + b
	}
	return a + " · " + b
}

func comparePair(was, is *unit) []Edit {
	var edits []Edit
	switch {
	case was.table != nil:
		edits = compareTables(was.table, is.table)
	case was.track && is.track && was.text != is.text:
		edits = []Edit{compareTracks(is.label, was.text, is.text)}
	default:
		edits = compareSentences(sharedLabel(was, is), was.text, is.text)
	}
	for i := range edits {
		edits[i].was, edits[i].is = was, is
	}
	return edits
}

// sharedLabel is the label of two versions of a value. If only one has it, it must stand beside the other too.
func sharedLabel(was, is *unit) string {
	label := cmp.Or(is.label, was.label)
	for _, u := range []*unit{was, is} {
		if u.label != label && asWritten(u.lead) != label && asWritten(u.trail) != label {
			return ""
		}
	}
	return label
}

// compareTracks gives only the spaces that a track has gained or lost at one end, if that is all.
func compareTracks(label, before, after string) Edit {
	end := func(long, short string) string {
		if rest, ok := strings.CutPrefix(long, short+", "); ok {
			return rest
		}
		if rest, ok := strings.CutSuffix(long, ", "+short); ok {
			return rest
		}
		return ""
	}
	e := Edit{Label: label, Old: end(before, after), New: end(after, before)}
	if e.Old == e.New {
		e.Old, e.New = before, after
	}
	return e
}
