package guard

import (
	"regexp"
	"slices"
	"strings"
)

// Most words of quantity have other meanings too: "no one", "once you have drawn", "the top half", "double-sided".
// A false alarm is worse than a miss, so each counts only where its neighbours leave it no other.

var quantityWord = regexp.MustCompile(`(?i)[¼-¾⅐-⅞]|\b(?:zero|one|single|once|twice|thrice|(?:doubl|tripl|trebl|quadrupl|halv)(?:e|es|ed|ing)|half|quarters?|` +
	`second|(?:third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|twentieth|hundredth)s?)\b`)

// setting is a word, with the two words on each side of it in its clause, in lower case. A hyphen is a word.
type setting struct{ earlier, before, word, after, later string }

var (
	wordsBefore = regexp.MustCompile(`(?:([\pL\d’'\x00]+|-)[ \n\r*_]*)??([\pL\d’'\x00]+|-)[ \n\r*_]*$`)
	wordsAfter  = regexp.MustCompile(`^[ \n\r*_]*([\pL\d’'\x00]+|-)(?:[ \n\r*_]*([\pL\d’'\x00]+|-))?`)
)

func quantityWords(text string) (found []Number) {
	const reach = 48
	for _, at := range quantityWord.FindAllStringIndex(text, -1) {
		plain := func(from, to int) string {
			return strings.ToLower(strings.ReplaceAll(text[max(0, from):min(len(text), to)], "\u00a0", " "))
		}
		s := setting{word: plain(at[0], at[1])}
		if words := wordsBefore.FindStringSubmatch(plain(at[0]-reach, at[0])); words != nil {
			s.earlier, s.before = words[1], words[2]
		}
		if words := wordsAfter.FindStringSubmatch(plain(at[1], at[1]+reach)); words != nil {
			s.after, s.later = words[1], words[2]
		}
		if s.counts() {
			found = append(found, Number{Offset: at[0], Text: text[at[0]:at[1]], IsQuantityWord: true})
		}
	}
	return found
}

func among(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

const (
	pointers = `no any some every each the this that which another either neither a an your their its his her other same
		next last first new old only`
	// takers are followed by an amount.
	takers = `by to plus minus only exactly least most than just add adds subtract gain gains lose loses draw draws discard discards
		take takes pay pays spend spends cost costs deal deals choose chooses pick picks remove removes move moves score scores`
	// notCounted are words that follow "one" when it stands for a person or a thing.
	notCounted = `- of another and or but who that which whose with without in on at to for from by as if after before when where while
		is was has had does can cannot could may might must shall should will would often never always usually also else
		you they we he she it i a an the too so then there here knows gets needs`
	periods = `turn round game day week phase fight session scene battle combat hand case action player step`
)

func (s setting) counts() bool {
	switch s.word {
	case "one":
		return s.oneCounts()
	case "once":
		return s.onceCounts()
	case "single":
		return s.before == "a" && s.after != "" && s.after != "-"
	case "second":
		return s.before == "every" && among(s.after, periods+" card")
	case "zero":
		return s.after != "-"
	case "half":
		return !among(s.before, "top bottom upper lower left right front back near far other first second last each either that this which") &&
			(s.after != "-" || among(s.later, "price cost speed damage strength value"))
	case "quarter", "quarters":
		return among(s.before, "a one three") || s.before == "-" && among(s.earlier, "one three")
	case "double", "triple", "treble":
		return s.after != "-" && !among(s.before, "the") && !among(s.after, "sided check agent door doors down back") && (s.before != "a" || s.after != "")
	case "doubles", "triples":
		return !among(s.before, "roll rolls rolled rolling throw throws on of for with") && s.before != ""
	case "halves":
		return !among(s.before, "both two the in into")
	case "third":
		return !among(s.after, "party parties person") && !among(s.later, "party person")
	}
	return true
}

func (s setting) oneCounts() bool {
	switch {
	case s.before == "-": // the end of twenty-one, or of no-one
		return false
	case s.after == "by" && s.later == "one", s.before == "by" && s.earlier == "one", s.after == "at" && s.later == "a":
		return false
	case s.before == "from", s.before == "on" && s.after == "side", among(s.after, "another way"):
		return false
	case among(s.before, takers):
		return s.after != "-"
	case among(s.before, pointers):
		return false
	}
	return s.after != "" && !among(s.after, notCounted) && !strings.HasSuffix(s.after, "ly") && !among(s.earlier, "a an")
}

func (s setting) onceCounts() bool {
	switch {
	case s.before == "at" || among(s.after, "more again"):
		return false
	case s.after == "per", among(s.after, "a an each every") && among(s.later, periods) && s.later != "player":
		return true
	case s.before == "":
		return false // it starts a clause: once you have drawn
	}
	return among(s.after, "for in during on to only") || s.after == "" || among(s.before, "only exactly than least most")
}

// formatterOf names the function that writes a word of quantity.
func formatterOf(word string) string {
	for _, f := range [...]struct{ name, beginnings string }{
		{"words", "zero one single"}, {"times", "once twice thrice"}, {"multiple", "doubl tripl trebl quadrupl"}, {"scale_by", "halv"},
		{"fraction_words", "half quarter"}, {"ordinal_words", "s t f e n h"},
	} {
		if slices.ContainsFunc(strings.Fields(f.beginnings), func(start string) bool { return strings.HasPrefix(strings.ToLower(word), start) }) {
			return f.name
		}
	}
	return "fraction"
}
