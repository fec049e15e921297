package diff

import (
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Sentence is a sentence, and the pieces that print it, each as "component/piece".
type Sentence struct {
	Text   string   `json:"text"`
	Pieces []string `json:"pieces"`
}

var (
	endsSentence  = regexp.MustCompile(`[.!?…][”’)†‡*]*$`)
	opensSentence = regexp.MustCompile(`^[“‘(]*[\p{Lu}\p{Lo}:]`)
	abbreviation  = regexp.MustCompile(`^\(?(\pL\.\pL|vs|cf|Mrs?|Ms|Dr|St)\.$`)
)

func sentencesOf(paragraph string) []string {
	var sentences []string
	words, from := strings.Fields(paragraph), 0
	for i, word := range words {
		if i == len(words)-1 || endsSentence.MatchString(word) && !abbreviation.MatchString(word) && opensSentence.MatchString(words[i+1]) {
			sentences, from = append(sentences, strings.Join(words[from:i+1], " ")), i+1
		}
	}
	return sentences
}

// compareSentences has an edit for each run of sentences that differ.
func compareSentences(label, before, after string) []Edit {
	const leastWords = 4
	was, is := sentencesOf(before), sentencesOf(after)
	var edits []Edit
	for _, d := range lcs.DiffLines(was, is) {
		e := Edit{Label: label, Old: strings.Join(was[d.Start:d.End], " "), New: strings.Join(is[d.ReplStart:d.ReplEnd], " ")}
		if e.Old != "" && e.New != "" && strings.Count(e.Old, " ") < leastWords-1 && d.End < len(was) {
			e.next = was[d.End]
		}
		edits = append(edits, e)
	}
	return edits
}

// beside returns the unchanged sentences that stand with an edit, or that introduce its table.
func (e Edit) beside() []string {
	if e.was == nil || e.is == nil {
		return nil
	}
	was, is := e.was.together, e.is.together
	if e.is.table != nil {
		lead := sentencesOf(e.is.lead)
		was, is = []string{e.was.lead}, lead[max(0, len(lead)-1):]
		if e.whole == nil {
			was, is = append(was, e.Old), append(is, e.New)
		}
	}
	old := slices.Concat(mapped(was, sentencesOf)...)
	return slices.DeleteFunc(slices.Concat(mapped(is, sentencesOf)...), func(s string) bool {
		// A word by itself is a heading.
		isSentence := strings.Contains(s, " ") && (endsSentence.MatchString(s) || strings.HasSuffix(s, ":"))
		return !isSentence || !slices.Contains(old, s)
	})
}

func toReadAgain(changes []PieceChange) []Sentence {
	sentences, places := []Sentence{}, map[string]int{}
	for _, c := range changes {
		for _, text := range slices.Concat(mapped(c.Edits, Edit.beside)...) {
			i, listed := places[text]
			if !listed {
				places[text] = len(sentences)
				sentences = append(sentences, Sentence{text, []string{c.ID()}})
			} else if s := &sentences[i]; s.Pieces[len(s.Pieces)-1] != c.ID() {
				s.Pieces = append(s.Pieces, c.ID())
			}
		}
	}
	return sentences
}
