package check

import (
	"regexp"
	"strings"

	"github.com/pnp/pnp/internal/diag"
)

var (
	// strayMark opens before a letter or closes after one. Beside a number, a star multiplies or refers.
	strayMark = regexp.MustCompile(`(?:^|[\s(])(\*\*)[\pL\d]|(?:^|[\s(])([*_])\pL|\pL[.,:!?]?(\*\*)|(\x60)`)
	footnote  = regexp.MustCompile(`(?s)[\pL\d][.,]?\*+[\s.,](.*\s)?\*+ ?\pL`)
	firstItem = regexp.MustCompile(`(^|[.:;,] )(\d\d?|[a-zA-Z]|[ivx]+)$|\sa$`)
	laterItem = regexp.MustCompile(`\s(\d\d?|[a-zA-Z]|[ivx]+)$`)
	// notBrackets are smiles, and ranges that are open at one end.
	notBrackets = regexp.MustCompile(`(^|\s)[:;]-?[()](\s|$)|[\[(][−\d.]+, ?[−\d.]+[\])]`)
	closers     = map[rune]rune{'(': ')', '[': ']', '{': '}', '“': '”'}
)

// hasFootnote reports whether a star after a word is answered by a later one before a word.
func hasFootnote(paragraphs []Paragraph) bool {
	var all strings.Builder
	for _, p := range paragraphs {
		all.WriteString(p.prose + " \n")
	}
	return footnote.MatchString(all.String())
}

func (s *subject) checkEmphasis(p *Paragraph) {
	at := strayMark.FindStringSubmatchIndex(p.prose)
	for i := 2; i < len(at); i += 2 {
		if from, to := at[i], at[i+1]; from >= 0 && (p.prose[from] != '*' || !s.footnoted) {
			_ = s.reportAt(p, from, to, diag.Unbalanced, "%q has no partner, and is printed", p.Text[from:to]).
				WithHint("close the emphasis, with no space just inside its marks")
		}
	}
}

func (s *subject) checkBrackets(p *Paragraph) {
	text := notBrackets.ReplaceAllStringFunc(p.Text, blank)
	var open []int
	inList := false
	for at, r := range text {
		switch {
		case closers[r] != 0:
			open = append(open, at)
		case !strings.ContainsRune(")]}”", r):
		case len(open) > 0 && closers[firstRune(text[open[len(open)-1]:])] == r:
			open = open[:len(open)-1]
		case r == '”': // inches
		case r == ')' && (firstItem.MatchString(text[:at]) || inList && laterItem.MatchString(text[:at])):
			inList = true
		default:
			s.reportAt(p, at, at+1, diag.Unbalanced, "%q closes nothing", string(r)).WithHint("open it, or remove it")
			return
		}
	}
	if len(open) > 0 {
		sign := string(firstRune(text[open[0]:]))
		s.reportAt(p, open[0], open[0]+len(sign), diag.Unbalanced, "%q is never closed", sign).WithHint("close it, or remove it")
	}
}

// blank keeps the offsets of what follows a match.
func blank(match string) string { return strings.Repeat(" ", len(match)) }
