package markup

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/pnp/pnp/layout/text"
)

// Straight quotation marks are held as these non-characters until the whole paragraph is known.
const (
	pendingDouble = '\ufdd0'
	pendingSingle = '\ufdd1'
	apostrophe    = "’"
	inches        = "”"
	unbreakable   = "\u00a0"
)

var toPending = strings.NewReplacer(`"`, string(pendingDouble), `'`, string(pendingSingle))

// quoteMarks are the opening and closing marks for "double" and for 'single' quotes.
type quoteMarks struct{ double, single [2]string }

func marks(four string) quoteMarks {
	m := strings.Split(four, "|")
	return quoteMarks{[2]string{m[0], m[1]}, [2]string{m[2], m[3]}}
}

var englishMarks = marks("“|”|‘|’")

var marksByLanguage = func() map[string]quoteMarks {
	all := map[string]quoteMarks{}
	for four, languages := range map[string]string{
		"„|“|‚|‘": "de cs sk sl is lt et", "„|”|«|»": "pl ro", "„|”|»|«": "hu", "„|“|„|“": "bg", "”|”|’|’": "sv fi",
		"«|»|“|”": "es it ca el pt-pt", "«|»|„|“": "ru uk be", "«|»|‘|’": "no nb nn", "«|»|‹|›": "de-ch", "「|」|『|』": "ja zh-tw",
		"«" + unbreakable + "|" + unbreakable + "»|“|”": "fr", "“|”|‘|’": "es-mx es-419",
	} {
		for language := range strings.FieldsSeq(languages) {
			all[language] = marks(four)
		}
	}
	return all
}()

func marksFor(language string) quoteMarks {
	tag := strings.ToLower(strings.ReplaceAll(language, "_", "-"))
	base, _, _ := strings.Cut(tag, "-")
	for _, name := range []string{tag, base} {
		if m, known := marksByLanguage[name]; known {
			return m
		}
	}
	return englishMarks
}

// elision is a word that starts with an apostrophe: 'em, the '90s, rock 'n' roll, 's avonds.
var elision = regexp.MustCompile(`^(?i:n\x{fdd1}|\d0s|(?:\d\d|em|tis|twas|til|till|cause|bout|n|ne|nen|s|t)(?:$|[^\pL\d\x{fdd1}]))`)

// curler settles the quotation marks of one paragraph.
type curler struct {
	marks quoteMarks
	// letters has an x for each icon or formula.
	letters                []rune
	doubleOpen, singleOpen bool
	// lastCloser is where the last mark that could close a single quote is.
	lastCloser int
}

func isPending(r rune) bool { return r == pendingDouble || r == pendingSingle }

func curl(spans []text.Span, language string) {
	if !slices.ContainsFunc(spans, func(s text.Span) bool { return strings.ContainsFunc(s.Text, isPending) }) {
		return
	}
	c := &curler{marks: marksFor(language)}
	starts := make([]int, len(spans))
	for i, s := range spans {
		starts[i] = len(c.letters)
		c.letters = append(c.letters, []rune(s.Text)...)
		if s.Object != nil || s.Compose != nil {
			c.letters = append(c.letters, 'x')
		}
	}
	for i, r := range c.letters {
		if r == pendingSingle && !unicode.IsSpace(c.at(i-1)) && !isLetterOrDigit(c.at(i+1)) {
			c.lastCloser = i
		}
	}
	for i := range spans {
		var b strings.Builder
		for n, r := range []rune(spans[i].Text) {
			switch r {
			case pendingDouble:
				b.WriteString(c.double(starts[i] + n))
			case pendingSingle:
				b.WriteString(c.single(starts[i] + n))
			default:
				b.WriteRune(r)
			}
		}
		spans[i].Text = typedPadding.Replace(b.String())
	}
}

// typedPadding is the space that a French writer typed inside a mark, which has its own.
var typedPadding = strings.NewReplacer("«"+unbreakable+" ", "«"+unbreakable, " "+unbreakable+"»", unbreakable+"»")

func (c *curler) at(i int) rune {
	if i < 0 || i >= len(c.letters) {
		return ' '
	}
	return c.letters[i]
}

// opens judges a mark by its neighbours, or if they say nothing, by whether one is open already.
func (c *curler) opens(i int, isOpen bool) bool {
	before, after := c.at(i-1), c.at(i+1)
	spaceBefore := unicode.IsSpace(before) || strings.ContainsRune("([{“‘—–/", before)
	spaceAfter := unicode.IsSpace(after) || strings.ContainsRune(")]},.;:!?", after)
	if spaceBefore != spaceAfter {
		return spaceBefore
	}
	return !isOpen && (spaceBefore || !unicode.IsDigit(before) && isLetterOrDigit(after))
}

func (c *curler) double(i int) string {
	wasOpen := c.doubleOpen
	c.doubleOpen = c.opens(i, wasOpen)
	switch {
	case c.doubleOpen:
		c.letters[i] = '“'
		return c.marks.double[0]
	case !wasOpen && unicode.IsDigit(c.at(i-1)):
		return inches
	}
	return c.marks.double[1]
}

func (c *curler) single(i int) string {
	const longestElision = 7
	switch ahead := string(c.letters[i+1 : min(len(c.letters), i+1+longestElision)]); {
	case isLetterOrDigit(c.at(i-1)) && (isLetterOrDigit(c.at(i+1)) || !c.singleOpen):
		return apostrophe
	case c.opens(i, c.singleOpen):
		if c.lastCloser <= i && ahead != "" || elision.MatchString(ahead) && !c.isClosedSoon(i, ahead) {
			return apostrophe
		}
		c.singleOpen, c.letters[i] = true, '‘'
		return c.marks.single[0]
	case c.singleOpen:
		c.singleOpen = false
		return c.marks.single[1]
	}
	return apostrophe
}

// isClosedSoon tells '10 gold' and 'cause and effect' from '99 and 'cause: the next mark is not inside a word, and closes.
func (c *curler) isClosedSoon(i int, ahead string) bool {
	if strings.HasPrefix(strings.ToLower(ahead), "n"+string(pendingSingle)) {
		return false
	}
	next := i + 1 + slices.Index(c.letters[i+1:], pendingSingle)
	return next > i && !unicode.IsSpace(c.at(next-1)) && !isLetterOrDigit(c.at(next+1)) && c.at(next+1) != pendingDouble &&
		!strings.HasSuffix(string(c.letters[max(i, next-2):next]), "in") // as in givin'
}
