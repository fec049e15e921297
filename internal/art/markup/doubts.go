package markup

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"github.com/pnp/pnp/internal/diag"
)

// A mark is markup only where no designer could mean it as text. Where it could be either, it is text, and pnp says so.

type verdict uint8

const (
	asMarkup verdict = iota
	asText
	asEither
)

// doubt is a stretch, from one mark to another, that is printed as typed and might have been meant as markup.
type doubt struct {
	from, to int
	sign     byte
	// tag is the one that would give the same markup beyond doubt.
	tag string
	// holds, unless it is nil, says whether the doubt is left once the whole paragraph has been read.
	holds func() bool
}

const doubtsAttribute = "doubts"

func doubtsOf(block ast.Node) []doubt {
	stored, _ := block.AttributeString(doubtsAttribute)
	doubts, _ := stored.([]doubt)
	return doubts
}

func addDoubt(block ast.Node, d doubt) {
	const most = 20
	if doubts := doubtsOf(block); len(doubts) < most {
		block.SetAttributeString(doubtsAttribute, append(doubts, d))
	}
}

func (c *converter) reportDoubts(block ast.Node) {
	reported := 0
	for _, d := range doubtsOf(block) {
		if d.from >= reported && (d.holds == nil || d.holds()) {
			c.reportDoubt(d)
			reported = d.to
		}
	}
}

var meanings = map[string]string{"i": "italics", "b": "bold", "sub": "a subscript", "sup": "a superscript", "": "a formula"}

func (c *converter) reportDoubt(d doubt) {
	sign := string(d.sign)
	typed := c.Filled(d.from, d.to, func(value string) string { return value })
	content := strings.Trim(typed, sign)
	marked := fmt.Sprintf("<%s>%s</%[1]s>", d.tag, content)
	if d.tag == "" {
		marked = "${" + content + "}$"
	}
	c.Warn(d.from, diag.New(diag.Pos{}, diag.AmbiguousMark, "%s could be text or %s, and is printed as typed", typed, meanings[d.tag]).
		WithHint("write %s to keep the marks, or %s for %s", strings.ReplaceAll(typed, sign, `\`+sign), marked, meanings[d.tag]))
}

// isOneWord reports whether the letters round and between a pair of stars, as in un*believ*able, make a word.
func (c *converter) isOneWord(from, to int) bool {
	start := len(strings.TrimRightFunc(c.Text[:from], unicode.IsLetter))
	end := len(c.Text) - len(strings.TrimLeftFunc(c.Text[to:], unicode.IsLetter))
	return c.IsWord != nil && c.IsWord(strings.ReplaceAll(c.Text[start:end], "*", ""))
}

// escapes matches every escape, so that the n of \\n is not taken for one. No word starts with an n and a consonant.
var escapes = regexp.MustCompile(`\\n([aeiouyàâãäåéèêëíîïóôõöúùûü]\pL*)|\\.`)

// checkLineBreaks doubts a \n whose n may be the first letter of a word, as in yes\no.
func (c *converter) checkLineBreaks(from, to int) {
	if !strings.Contains(c.Text[from:to], `\n`) {
		return
	}
	for _, match := range escapes.FindAllStringSubmatchIndex(c.Text[from:to], -1) {
		if match[2] < 0 {
			continue
		}
		rest, code := c.Text[from+match[2]:from+match[3]], diag.Assumed
		if c.IsWord != nil {
			restIsWord := c.IsWord(rest) && (len(rest) > 1 || rest == "a")
			switch wholeIsWord := c.IsWord("n" + rest); {
			case restIsWord && !wholeIsWord:
				continue
			case wholeIsWord && !restIsWord:
				code = diag.AmbiguousMark
			}
		}
		c.Warn(from+match[0], diag.New(diag.Pos{}, code, `the \n of \n%s breaks the line, and is not printed`, rest).
			WithHint(`write \\n%s to print it as typed, or <br>%[1]s to break the line`, rest))
	}
}
