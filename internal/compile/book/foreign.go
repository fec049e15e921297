package book

import (
	"errors"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	mdtext "github.com/yuin/goldmark/text"
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/art/markup"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/read/source"
)

// A file may hold text for other programs: comments, scripts, and the tags of a site's templates.

// codeStretches are the parts of a file that are code, in order.
type codeStretches []mdtext.Segment

var commonMark = goldmark.DefaultParser()

func findCode(text string) (code codeStretches) {
	eachNode(commonMark.Parse(mdtext.NewReader([]byte(text))), func(n ast.Node) {
		switch n := n.(type) {
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			code = append(code, linesOf(n)...)
		case *ast.Text:
			if n.Parent().Kind() == ast.KindCodeSpan {
				code = append(code, n.Segment)
			}
		}
	})
	return code
}

func (m *manuscript) isCode(offset int) bool {
	code := m.code()
	i := sort.Search(len(code), func(i int) bool { return code[i].Stop > offset })
	return i < len(code) && code[i].Start <= offset
}

var (
	foreignStart = regexp.MustCompile(`<!--|<!(?i:doctype)|<\?(?:xml|php)|<(?i:(script|style|svg|head|template|textarea))[\s>]|\{%-?\s*([a-z_]+)|\{\{[%<]\s*(/?[\w-]+)`)
	foreignEnds  = map[string]func() *regexp.Regexp{
		"<!--": whenNeeded(`-->`), "<!": whenNeeded(`>`), "<?": whenNeeded(`\?>`),
		"{{": whenNeeded(`^[^{}]{0,1000}[%>]\}\}`),
		"{%": whenNeeded(`^[^{}]{0,1000}(?:\{\{[^{}]*\}\}[^{}]*)*%\}`), "comment": whenNeeded(`\{%-?\s*endcomment\s*-?%\}`),
	}
)

// blankForeign returns the text without what is not for readers. Code is left as it is.
func (m *manuscript) blankForeign(text string) string {
	blank, done := []byte(text), 0
	endless := map[string]bool{}
	for _, at := range foreignStart.FindAllStringSubmatchIndex(text, -1) {
		from := at[0]
		if from < done || strings.HasSuffix(text[:from], `\`) || m.isCode(from) {
			continue
		}
		kind, lost := foreignKind(text, at)
		if endless[kind] {
			continue
		}
		ending := foreignEnds[kind]
		if ending == nil {
			ending = whenNeeded(`(?i)</` + kind + `\s*>`)
		}
		end := ending().FindStringIndex(text[from+2:])
		if end == nil {
			endless[kind] = kind[0] != '{'
			continue
		}
		done = from + 2 + end[1]
		if lost != nil {
			m.warnings.Add(lost, m.lines.At(from))
		}
		if strings.HasSuffix(text[:from], " ") && strings.HasPrefix(text[done:], " ") { // between two spaces, it takes one with it
			done++
		}
		blankOut(blank[from:done])
	}
	return string(blank)
}

// foreignKind says what a match of foreignStart opens, and has a warning if readers would have seen something there.
func foreignKind(text string, at []int) (kind string, lost error) {
	switch {
	case at[2] >= 0:
		kind = strings.ToLower(text[at[2]:at[3]])
		return kind, markup.DroppedTag(kind)
	case at[4] >= 0:
		name := text[at[4]:at[5]]
		if name == "comment" {
			return name, nil
		}
		if name == "raw" || strings.HasPrefix(name, "end") {
			return "{%", nil
		}
		return "{%", diag.New(diag.Pos{}, diag.LostText, "pnp cannot run the Liquid tag {%% %s %%}, so it is left out", name).WithHint("write what it stands for in its place")
	case at[6] >= 0 && text[at[6]] != '/':
		return "{{", diag.New(diag.Pos{}, diag.LostText, "pnp cannot run the Hugo shortcode %s, so it is left out", text[at[6]:at[7]]).WithHint("write what it stands for in its place")
	case text[at[0]:at[1]] == "<!--":
		return "<!--", nil
	}
	return text[at[0] : at[0]+2], nil
}

func blankOut(text []byte) {
	for i := range text {
		if text[i] != '\n' {
			text[i] = markup.Unprinted[0]
		}
	}
}

var plainHole = regexp.MustCompile(`\{\{(?:[^{}\n]|\{[^{}\n]*\})*\}\}|\{\{`)

// findHolesLeniently takes a {{ that is never closed for text.
func (m *manuscript) findHolesLeniently(file source.Snippet) []interp.Hole {
	if holes, err := interp.FindHoles(file); err == nil {
		return holes
	}
	var holes []interp.Hole
	for _, at := range plainHole.FindAllStringIndex(file.Text, -1) {
		if typed := file.Text[at[0]:at[1]]; typed != "{{" {
			holes = append(holes, interp.Hole{From: at[0], To: at[1], Pos: m.lines.At(at[0]), Source: typed[2 : len(typed)-2]})
		} else if !m.isCode(at[0]) {
			m.warnings.Add(diag.New(diag.Pos{}, diag.StandIn, "this {{ is never closed, and is printed as typed").WithHint("end it with }}, or remove it"), m.lines.At(at[0]))
		}
	}
	return holes
}

// filteredPath is how Jekyll's users name a file, as in {{ "/map.png" | relative_url }}.
var filteredPath = regexp.MustCompile(`^\s*("[^"\\]*"|'[^'\\]*')\s*\|\s*(?:relative_url|absolute_url|url|prepend: *site\.baseurl)\s*$`)

// disownHoles outlines a lenient file, in which a hole that pnp cannot read is another program's.
func (b *Book) disownHoles(m *manuscript, endIsName bool) error {
	unsupported := func(func(...any) error) (starlark.Value, error) { return nil, errors.ErrUnsupported }
	scope := b.scope(unsupported, unsupported)
	scope.Variables = map[string]*interp.Global{}
	trial := *m
	controlsHold := trial.outline(endIsName) == nil
	for _, h := range m.holes {
		if h.Keyword() == "" || !controlsHold {
			continue
		}
		if c, err := h.Control(); err == nil {
			for _, name := range c.Names {
				scope.Variables[name] = &interp.Global{Name: name, Value: starlark.None}
			}
		}
	}
	m.holes = slices.Clone(m.holes)
	for i, h := range m.holes {
		if b.loads[h.Pos] || h.Keyword() != "" && controlsHold {
			continue
		}
		if err := b.language.Runtime.Check(h, scope); err != nil {
			m.holes[i].Source = m.standIn(h, err)
		}
	}
	return m.outline(endIsName)
}

// literal writes a text as an expression, in which its braces open no hole.
func literal(text string) string { return strings.ReplaceAll(strconv.Quote(text), "{", `{" + "`) }

// standIn returns the expression that takes the place of another program's hole.
func (m *manuscript) standIn(h interp.Hole, cause error) string {
	switch file := filteredPath.FindStringSubmatch(h.Source); {
	case m.isCode(h.From):
		return literal("{{" + h.Source + "}}")
	case file != nil:
		return file[1]
	case strings.TrimSpace(h.Source) == "page.title" && m.title != "":
		return literal(m.title)
	}
	var faults diag.List
	faults.Add(cause, h.Pos)
	m.warnings = append(m.warnings, diag.New(h.Pos, diag.LostText, "pnp cannot fill {{%.60s}}, so it is left out: %s", h.Source, faults[0].Message).
		WithHint("write what it stands for in its place"))
	return `""`
}
