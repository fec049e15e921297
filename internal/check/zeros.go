package check

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
)

// Zeros are the places where a game's sentences say 0.
type Zeros []zero

type zero struct {
	// row is the piece's, and is empty in a book, whose sentences move from page to page.
	row              diag.Pos
	pos              diag.Pos
	component, piece string
	said, sentence   string
	// phrase is the zero with the word on each side.
	phrase string
}

var (
	numberOrZero = regexp.MustCompile(`(?i)[±+−-]?\d+(?:[.,:/]\d+)*%?|\bzero\b`)
	isZero       = regexp.MustCompile(`(?i)^(?:[±+−-]?0(?:\.0+)?%?|zero)$`)
	// A zero is no amount in a name, such as W0 or non-zero, at the start of a range, or among the numbers of a track.
	nameBefore   = regexp.MustCompile(`(?:\pL-?|[§#_]|(?:^|\s)\.)$`)
	seriesBefore = regexp.MustCompile(`(?:[−-]1|2[, ]+\+?1)[, ]+$`)
	seriesAfter  = regexp.MustCompile(`^(?:-\pL|(?: ?– ?|-| to )\+?[1-9]|[, ]+\+?1[, ]+\+?2)`)
	// A value is bare if it has at most a unit with it.
	bareValue   = regexp.MustCompile(`^\PL*\x01(?:\PL*\pL{1,3})?\PL*$`)
	sentenceEnd = regexp.MustCompile(`[.!?][”’)]* +`)
	lastWord    = regexp.MustCompile(`\S* *$`)
	firstWord   = regexp.MustCompile(`^ *\S*`)
	plainSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u2060", "", "\u00ad", "")
)

// FindZeros reads every printed sentence of a kit.
func FindZeros(k *kit.Kit) Zeros {
	var all Zeros
	for _, c := range k.Components {
		for _, piece := range c.Home.Printed() {
			on := zero{component: c.ID, piece: piece.Name, pos: cmp.Or(piece.Pos, c.Pos)}
			if !c.IsBook() {
				on.row = piece.Pos
			}
			for _, side := range piece.Sides() {
				for _, p := range Paragraphs(side.Scene) {
					all = append(all, p.zeros(on)...)
				}
			}
		}
	}
	return all
}

func (p *Paragraph) zeros(on zero) Zeros {
	var found Zeros
	for _, at := range numberOrZero.FindAllStringIndex(p.prose, -1) {
		z := on
		z.said = p.prose[at[0]:at[1]]
		if !isZero.MatchString(z.said) {
			continue
		}
		from, to := sentenceAround(p.prose, at[0])
		before, after := plainSpaces.Replace(p.prose[from:at[0]]), plainSpaces.Replace(p.prose[at[1]:to])
		if !isAmount(before, z.said, after) {
			continue
		}
		z.sentence = strings.TrimSpace(plainSpaces.Replace(p.Text[from:to]))
		z.phrase = strings.TrimSpace(lastWord.FindString(before) + z.said + firstWord.FindString(after))
		if origin := p.runAt(at[0] + strings.IndexAny(z.said, "0zZ")).Origin; origin != nil {
			z.pos = cmp.Or(origin.Pos, z.pos)
		}
		found = append(found, z)
	}
	return found
}

func sentenceAround(text string, offset int) (from, to int) {
	for _, end := range sentenceEnd.FindAllStringIndex(text, -1) {
		if end[1] > offset {
			return from, end[1]
		}
		from = end[1]
	}
	return from, len(text)
}

func isAmount(before, said, after string) bool {
	signed := strings.ContainsAny(said, "±+−")
	inName := !signed && nameBefore.MatchString(before)
	inSeries := seriesBefore.MatchString(before) || seriesAfter.MatchString(after)
	return !inName && !inSeries && !bareValue.MatchString(before+"\x01"+after)
}

// Gained warns of each sentence of a kit that says 0, where that of the kit which gave the zeros did not.
func (old Zeros) Gained(k *kit.Kit) diag.List {
	// A zero is an old one if it has the same source and sentence, or else takes the place of one that had either.
	whole := func(z zero) zero { return zero{component: z.component, row: z.row, pos: z.pos, sentence: z.sentence} }
	bySource := func(z zero) zero { return zero{component: z.component, row: z.row, pos: z.pos} }
	bySentence := func(z zero) zero { return zero{component: z.component, row: z.row, sentence: z.sentence} }
	now := FindZeros(k)
	gained, lost := now.without(old, whole, len(now)), old.without(now, whole, len(old))
	gained, lost = gained.without(lost, bySource, 1), lost.without(gained, bySource, 1)
	var faults diag.List
	for _, z := range gained.without(lost, bySentence, 1) {
		if z.isTyped(k) {
			continue
		}
		d := diag.New(z.pos, diag.SaysZero, "this has come to say %s: “%s”", z.said, z.sentence).
			WithHint("give that case its own words, with {{ if … }} in a book or {{ a if c else b }} elsewhere, or narrow the knob's range")
		d.Piece = z.component + "/" + z.piece
		faults = append(faults, d)
	}
	return Unignored(k, faults)
}

// without lets each of the others cancel a number of zeros that have its key.
func (zeros Zeros) without(others Zeros, key func(zero) zero, each int) Zeros {
	left := map[zero]int{}
	for _, z := range others {
		left[key(z)] += each
	}
	return slices.DeleteFunc(slices.Clone(zeros), func(z zero) bool {
		left[key(z)]--
		return left[key(z)] >= 0
	})
}

// isTyped reports whether the author wrote the zero out, in words that only some settings choose.
func (z zero) isTyped(k *kit.Kit) bool {
	at := &diag.Diagnostic{Pos: z.pos}
	k.Folder.Explain(diag.List{at}, "")
	return strings.Contains(plainSpaces.Replace(strings.ReplaceAll(at.Excerpt, "*", "")), z.phrase)
}
