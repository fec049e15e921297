package diff

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/pnp/pnp/internal/target/page"
	"github.com/pnp/pnp/layout/box"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

// stops may follow a word, and are no part of it.
const stops = ".,;"

var (
	nowColor = scene.Color{R: 0xa8, G: 0x1c, B: 0x1c, A: 255}
	nowStyle = text.Style{Weight: text.Bold, Color: nowColor}

	spaced   = regexp.MustCompile(`[^ \x{a0}]*[ \x{a0}]?`)
	iconName = regexp.MustCompile(`:[\pL][\pL\d_-]*:`)
	// power is a formula's, as it is read out, and script one that the manifest has marked.
	power  = regexp.MustCompile(`\^\d+`)
	script = regexp.MustCompile(`~[^~]+~|\^[^^]+\^`)
)

// scriptsOf gives each word of an entry that has subscripts or superscripts, with those marked.
func scriptsOf(e *entry) map[string]string {
	var lists []string
	if e.example.after != nil {
		lists = append(lists, e.example.after.Scripts)
	}
	for _, n := range e.notices {
		for _, edit := range n.edits {
			lists = append(lists, cmp.Or(edit.was, &unit{}).scripts, cmp.Or(edit.is, &unit{}).scripts)
		}
	}
	scripts, unmark := map[string]string{}, strings.NewReplacer("~", "", "^", "")
	for word := range strings.FieldsSeq(strings.Join(distinct(lists), " ")) {
		word = strings.TrimRight(word, stops)
		scripts[unmark.Replace(word)] = word
	}
	return scripts
}

// spans sets words from a manifest. An icon is named in brackets, since the game's own drawing of it is not at hand.
func (s *sheet) spans(words string, style text.Style) []text.Span {
	var spans []text.Span
	for _, word := range spaced.FindAllString(words, -1) {
		bare := strings.TrimRight(word, stops+" \u00a0")
		marks := power
		if marked, ok := s.scripts[bare]; ok {
			word, marks = marked+word[len(bare):], script
		}
		word = iconName.ReplaceAllStringFunc(word, func(name string) string {
			return "[" + strings.NewReplacer(":", "", "_", "\u00a0", "-", "\u00a0").Replace(name) + "]"
		})
		from := 0
		for _, at := range marks.FindAllStringIndex(word, -1) {
			small := style
			small.Scale, small.Rise = 0.7, 0.36
			if word[at[0]] == '~' {
				small.Rise = -0.16
			}
			spans = append(spans, text.Span{Text: word[from:at[0]], Style: style}, text.Span{Text: strings.Trim(word[at[0]:at[1]], "~^"), Style: small})
			from = at[1]
		}
		spans = append(spans, text.Span{Text: word[from:], Style: style})
	}
	return spans
}

func (s *sheet) styled(words string, t box.Type) *box.Box {
	return &box.Box{Type: t, Content: box.Text{Spans: s.spans(words, text.Style{})}}
}

// compared sets two versions of some words, with those that differ in bold, and only so many of the rest as help to find the place.
func (s *sheet) compared(before, after string) (was, now []text.Span) {
	context := 12
	if !endsSentence.MatchString(after) {
		context = 4
	}
	if strings.HasPrefix(after, "{") { // printed data, whose punctuation is for a machine
		words := strings.NewReplacer("{", "", "}", "", `"`, "")
		before, after, context = words.Replace(before), words.Replace(after), 1
	}
	a, b := strings.Fields(before), strings.Fields(after)
	plain, quiet, gone := text.Style{}, text.Style{Color: page.Quiet}, text.Style{Color: page.Quiet, Weight: text.Bold}
	set := func(words []string, style, stop text.Style) []text.Span {
		if len(words) == 0 {
			return nil
		}
		all := strings.Join(words, " ")
		bare := strings.TrimRight(all, stops)
		return append(s.spans(bare, style), text.Span{Text: all[len(bare):] + " ", Style: stop})
	}
	from := 0
	for i, e := range lcs.DiffLines(a, b) {
		same := abridged(a[from:e.Start], min(i, 1)*context, context)
		was = slices.Concat(was, set(same, quiet, quiet), set(a[e.Start:e.End], gone, quiet))
		now = slices.Concat(now, set(same, plain, plain), set(b[e.ReplStart:e.ReplEnd], nowStyle, plain))
		from = e.End
	}
	same := abridged(a[from:], context, 0)
	return append(was, set(same, quiet, quiet)...), append(now, set(same, plain, plain)...)
}

// abridged keeps so many words at the start and at the end, unless that saves little.
func abridged(words []string, first, last int) []string {
	const leastSaved = 4
	if len(words) < first+last+leastSaved {
		return words
	}
	return slices.Concat(words[:first], []string{"…"}, words[len(words)-last:])
}
