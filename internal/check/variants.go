package check

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

var compoundPattern = regexp.MustCompile(`[\pL\pM]+(?:[-'’][\pL\pM]+)*`)

// usage is a word or a pair of words in a sentence, which may be a term that the game has not declared.
type usage struct {
	written string
	// opens says that it starts a sentence or follows a mark, where a capital proves nothing.
	opens  bool
	origin *scene.Origin
	// subject is set when the sides are compared.
	subject *subject
}

// noteUsages passes over headings and labels, which have capitals of their own.
func (s *subject) noteUsages(p *Paragraph) {
	if s.edition != s.component.Home || !strings.Contains(p.prose+" ", ". ") {
		return
	}
	words := compoundPattern.FindAllStringIndex(p.prose, -1)
	follows := func(i int) bool { return i > 0 && i < len(words) && p.prose[words[i-1][1]:words[i][0]] == " " }
	for i, at := range words {
		note := func(end int) {
			if written := p.prose[at[0]:end]; written != strings.ToUpper(written) {
				s.usages = append(s.usages, usage{written: written, opens: !follows(i), origin: p.runAt(at[0]).Origin})
			}
		}
		if note(at[1]); follows(i + 1) {
			note(words[i+1][1])
		}
	}
}

// checkVariants finds a term that is not declared, and is written in two ways. It blames the rarer.
func (in *inspection) checkVariants(subjects []*subject) {
	alike, unjoined := map[string][]usage{}, strings.NewReplacer("-", "", " ", "")
	key := func(written string) string { return unjoined.Replace(strings.ToLower(written)) }
	keys, mayVary := map[string]string{}, map[string]bool{}
	for _, s := range subjects {
		for _, u := range s.usages {
			if strings.Contains(u.written, "-") || isName(u.written) {
				mayVary[key(u.written)] = true
			}
		}
	}
	for _, t := range in.terms {
		delete(mayVary, key(t.spelling))
		delete(mayVary, key(t.spelling)+"s")
	}
	if len(mayVary) == 0 {
		return
	}
	for _, s := range subjects {
		for _, u := range s.usages {
			k := keys[u.written]
			if k == "" {
				k = key(u.written)
				keys[u.written] = k
			}
			if u.subject = s; mayVary[k] {
				alike[k] = append(alike[k], u)
			}
		}
	}
	for _, k := range slices.Sorted(maps.Keys(alike)) {
		usual, times := commonest(alike[k])
		for _, u := range alike[k] {
			if !hyphenedApart(usual, u.written) && (times < 2 || !namedApart(usual, u)) {
				continue
			}
			d := u.subject.report(u.origin, diag.Term, "%q is written %q elsewhere", u.written, usual).
				WithHint("write it one way, or list both under terms: if both are meant")
			if strings.HasSuffix(d.File, ".md") {
				d.Pos = in.kit.Folder.Find(d.Pos, u.written)
			}
		}
	}
}

// commonest counts a text once, however many pieces print it, and prefers a form that opens no sentence.
func commonest(usages []usage) (usual string, times int) {
	places := map[string]map[diag.Pos]bool{}
	for _, u := range usages {
		if places[u.written] == nil {
			places[u.written] = map[diag.Pos]bool{}
		}
		if u.origin != nil && !u.opens {
			places[u.written][u.origin.Pos] = true
		}
		if n := len(places[u.written]); usual == "" || n > times {
			usual, times = u.written, n
		}
	}
	return usual, times
}

// hyphenedApart is true of "reroll" and "re-roll". "Face up" and "face-up" are both good grammar.
func hyphenedApart(a, b string) bool {
	return !strings.Contains(a+b, " ") && strings.Contains(a, "-") != strings.Contains(b, "-")
}

func isName(written string) bool {
	first, second, pair := strings.Cut(written, " ")
	return pair && unicode.IsUpper(firstRune(first)) && unicode.IsUpper(firstRune(second))
}

// namedApart is true of "Hit Points" and "Hit points" or "Hit-Points". Without any capital, they may be plain words.
func namedApart(usual string, u usage) bool {
	if !isName(usual) || u.written == usual {
		return false
	}
	first, second, _ := strings.Cut(usual, " ")
	return u.written == first+"-"+second || !u.opens && u.written == first+" "+strings.ToLower(second)
}
