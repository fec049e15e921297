package table

// YAML gives a meaning to marks that designers also type in prose. Its reading stands, and this file
// says where that has cost some text: with a warning where it surely has, a note where it may have,
// and in IfPrinted where it depends on what a template does with the value.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"github.com/pnp/pnp/internal/diag"
)

// slot is where a value is written: after a key and its colon, after a dash, or in brackets.
type slot struct {
	// label is what the line has before the value, as in "text: ".
	label string
	// mark is the colon or dash, if there is one, and indent the column of the key or dash.
	mark   *token.Token
	indent int
}

// lost makes a finding whose hint is the line as it should be written.
func (s slot) lost(pos diag.Pos, code diag.Code, typed, format string, args ...any) *diag.Diagnostic {
	return diag.New(pos, code, format, args...).WithHint("to print it as it is typed, write %s%s", s.label, inQuotes(typed))
}

// inQuotes writes text as a YAML string, with as few escapes as it can.
func inQuotes(text string) string {
	if strings.ContainsAny(text, `"\`) && !strings.Contains(text, "\n") {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return strconv.Quote(text)
}

// indexMarks notes what the parser drops or reads too late: the comments, and which anchors are used.
func (r *yamlReader) indexMarks(tokens token.Tokens) {
	r.comments, r.aliased = map[*token.Token]*token.Token{}, map[string]bool{}
	for i := 1; i < len(tokens); i++ {
		if tokens[i].Type == token.CommentType {
			r.comments[tokens[i-1]] = tokens[i]
		} else if tokens[i-1].Type == token.AliasType {
			r.aliased[tokens[i].Value] = true
		}
	}
}

// member reads a value in its slot. Its Warnings are of all that is inside it.
func (r *yamlReader) member(at slot, node ast.Node) *Value {
	before := len(r.warnings)
	v := r.value(node)
	if node.Type() != ast.AliasType {
		r.warn(r.lostText(at, node, v))
	}
	v.Warnings = slices.Clip(r.warnings[before:])
	return v
}

func (r *yamlReader) warn(d *diag.Diagnostic) {
	if d != nil {
		r.warnings = append(r.warnings, d)
	}
}

func (r *yamlReader) lostText(at slot, node ast.Node, v *Value) *diag.Diagnostic {
	switch node := node.(type) {
	case *ast.TagNode:
		if standardTag.MatchString(node.Start.Value) || !v.IsScalar() && node.Value.GetToken().Position.Column > at.indent && v.Pos.Col > at.indent {
			return nil
		}
		return r.lostPrefix(at, node.Start, node.Start.Value, "a tag", node.Value, v)
	case *ast.AnchorNode:
		name := node.Name.GetToken().Value
		if r.aliased[name] || v.Kind != Text {
			return r.lostText(at, node.Value, v)
		}
		return r.lostPrefix(at, node.Start, "&"+name, "an anchor", node.Value, v)
	case *ast.MappingNode:
		return r.lostBraces(at, node, v)
	case *ast.SequenceNode:
		if node.IsFlowStyle && !slices.ContainsFunc(v.Items, func(item *Value) bool { return !item.IsScalar() }) {
			texts := make([]string, len(v.Items))
			for i, item := range v.Items {
				texts[i] = item.Text
			}
			v.typed = "[" + strings.Join(texts, ", ") + "]"
			v.IfPrinted = at.lost(v.Pos, diag.LostText, v.typed, "YAML reads %s as a list, and drops its brackets", quote(v.typed))
		}
		return nil
	case *ast.LiteralNode:
		if v.Text != "" {
			return nil
		}
		if strings.ContainsAny(node.Start.Value, "123456789") { // as in ">3"
			return at.lost(v.Pos, diag.LostText, node.Start.Value, "YAML reads %s as the start of a block of text, and drops it", quote(node.Start.Value))
		}
		return at.lost(v.Pos, diag.Assumed, node.Start.Value, "took %s for the start of a block of text, which is empty", quote(node.Start.Value))
	case *ast.NullNode:
		return r.lostToNull(at, node.Token, v)
	}
	if !v.IsScalar() {
		return nil
	}
	t := node.GetToken()
	switch t.Type {
	case token.SingleQuoteType:
		return nil
	case token.DoubleQuoteType:
		return lostToEscape(at, t, v)
	}
	v.IfPrinted = at.respelled(v)
	return r.lostToComment(at, t, v)
}

var standardTag = regexp.MustCompile(`^!!(str|int|float|bool|null|map|seq|set|omap|pairs|binary|timestamp|merge|python/.*)$`)

// lostPrefix reports a first word that starts with ! or &.
func (r *yamlReader) lostPrefix(at slot, start *token.Token, word, meaning string, rest ast.Node, v *Value) *diag.Diagnostic {
	comment, _ := r.commentAfter(rest.GetToken(), at)
	typed := strings.TrimSpace(word + " " + v.Text)
	if comment != "" && !isRemark(comment) {
		typed += " " + comment
	}
	return at.lost(r.place(start, "").Pos, diag.LostText, typed, "YAML reads %s as %s, and drops it", quote(word), meaning)
}

// lostBraces reports {W}, and the comma in {text: Draw, then discard}. Each makes a key with no colon.
func (r *yamlReader) lostBraces(at slot, node *ast.MappingNode, v *Value) *diag.Diagnostic {
	hasColon := func(entry *ast.MappingValueNode) bool { return entry.Start.Type == token.MappingValueType }
	if len(node.Values) > 0 && !slices.ContainsFunc(node.Values, hasColon) {
		v.typed = "{" + strings.Join(v.Keys(), ", ") + "}"
		return at.lost(r.place(node.Start, "").Pos, diag.LostText, v.typed, "YAML reads %s as a map, and drops its braces", quote(v.typed))
	}
	for i, entry := range node.Values {
		if !hasColon(entry) || entry.Value.GetToken().Type == token.SingleQuoteType || entry.Value.GetToken().Type == token.DoubleQuoteType {
			continue
		}
		_, isScalar := entry.Value.(ast.ScalarNode)
		cut := ""
		for _, next := range node.Values[i+1:] {
			if hasColon(next) {
				break
			}
			cut += "," + strings.TrimRight(next.Key.GetToken().Origin, " \n")
		}
		if t := entry.Value.GetToken(); isScalar && cut != "" {
			field := slot{label: entry.Key.GetToken().Value + ": "}
			r.warn(field.lost(r.place(t, "").Pos, diag.LostText, t.Value+cut, "in braces YAML ends a value at a comma, and drops %s", quote(cut)))
		}
	}
	return nil
}

// lostToNull reports a value that is blank though something was typed for it.
func (r *yamlReader) lostToNull(at slot, t *token.Token, v *Value) *diag.Diagnostic {
	switch {
	case t.Type == token.ImplicitNullType:
		return r.lostToComment(at, at.mark, v)
	case t.Value == "Null": // programs write null or NULL, and people name cards so
		return at.lost(v.Pos, diag.LostText, t.Value, "YAML reads Null as a blank")
	}
	return at.lost(v.Pos, diag.Assumed, t.Value, "took %s for a blank, here and wherever else it is a whole value", t.Value)
}

var (
	// Nobody starts a comment like "#1" or "# of".
	proseAfterHash = regexp.MustCompile(`^#(\d|\s+of\s)`)
	hexColor       = regexp.MustCompile(`^#([[:xdigit:]]{3,4}|[[:xdigit:]]{6}|[[:xdigit:]]{8})(\s|$)`)
)

// isRemark is true of a comment as they are usually written.
func isRemark(comment string) bool {
	return strings.HasPrefix(comment, "# ") && !proseAfterHash.MatchString(comment)
}

// commentAfter returns the comment that follows a token as the next word of a sentence would, if any.
func (r *yamlReader) commentAfter(t *token.Token, at slot) (text string, pos diag.Pos) {
	comment := r.comments[t]
	if comment == nil {
		return "", pos
	}
	text = "#" + strings.TrimRight(comment.Value, " \t\n")
	line, _, _ := strings.Cut(r.lines.From(comment.Position.Line), "\n")
	before := strings.TrimSuffix(strings.TrimRight(line, " \t"), text)
	pos = r.lines.Snippet("", comment.Position.Line, 1).Pos.After(before)
	if strings.TrimSpace(before) == "" { // on a line of its own, it can only be the rest of wrapped text
		if t == at.mark || pos.Col <= at.indent || !proseAfterHash.MatchString(text) {
			return "", pos
		}
	} else if t != at.mark && strings.HasSuffix(before, "  ") {
		return "", pos
	}
	return text, pos
}

func (r *yamlReader) lostToComment(at slot, t *token.Token, v *Value) *diag.Diagnostic {
	comment, pos := r.commentAfter(t, at)
	isProse, isColor := proseAfterHash.MatchString(comment), hexColor.MatchString(comment)
	if comment == "" || isRemark(comment) || v.Kind != Text && (!isProse || comment[1] == ' ') {
		return nil
	}
	typed := strings.TrimSpace(v.Text + " " + comment)
	// After a word, a colour is as likely a remark; but #100 is a number.
	isLong := isColor && len(hexColor.FindStringSubmatch(comment)[1]) >= len("rrggbb")
	if v.Text == "" && (isProse || isColor) || v.Kind == Text && isProse && !isLong {
		return at.lost(pos, diag.LostText, typed, "YAML reads %s as a comment, and drops it", quote(comment))
	}
	return at.lost(pos, diag.Assumed, typed, "took %s for a comment", quote(comment))
}

// swallowedLetter is what is left of \beta or $\times$ in double quotes.
var swallowedLetter = regexp.MustCompile(`[\a\x08\f\v\x1b]|\$[^$]*[\t\r]\pL[^$]*\$`)

func lostToEscape(at slot, t *token.Token, v *Value) *diag.Diagnostic {
	if !swallowedLetter.MatchString(v.Text) {
		return nil
	}
	typed := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(t.Origin), `"`), `"`)
	return at.lost(v.Pos, diag.LostText, typed, "in double quotes YAML reads a backslash and the next letter as a control code")
}

// lostToColon marks each "- Note: draw two" in a list that has plain strings too.
func lostToColon(list *ast.SequenceNode, v *Value) {
	if !slices.ContainsFunc(v.Items, func(item *Value) bool { return item.Kind == Text && item.Text != "" }) {
		return
	}
	for i, item := range v.Items {
		node, isMap := list.Values[i].(*ast.MappingNode)
		if !isMap || node.IsFlowStyle || len(item.Fields) != 1 || !isLine(item.Fields[0].Value) {
			continue
		}
		f := item.Fields[0]
		item.typed = strings.TrimSpace(f.Key + ": " + f.Value.Text + f.Value.typed)
		item.IfPrinted = slot{label: "- "}.lost(item.Pos, diag.LostText, item.typed, "YAML reads %s as a key and its value, not as a line of text", quote(item.typed))
	}
}

// unusualNumber has a plus, an exponent or a needless zero.
var unusualNumber = regexp.MustCompile(`^\+|[eE]|\.\d*0$|^-0$`)

// respelled returns what to say if a number, or true or false, is printed otherwise than it was typed.
func (s slot) respelled(v *Value) *diag.Diagnostic {
	switch {
	case v.Kind == Boolean && v.Text != "True" && v.Text != "False":
		return s.lost(v.Pos, diag.Assumed, v.Text, "took %s for a truth value, which prints as True or False", v.Text)
	case v.Kind != Number || !unusualNumber.MatchString(v.Text):
		return nil
	case zeroFraction.MatchString(v.Text): // as programs write whole numbers
		return s.lost(v.Pos, diag.Assumed, v.Text, "took %s for a whole number, which prints without .0", v.Text)
	}
	return s.lost(v.Pos, diag.LostText, v.Text, "%s is read as a number, which prints with no plus sign, exponent or spare zero", quote(v.Text))
}

// unquotedLine is a key or dash, and then what YAML may have refused to take for text.
var unquotedLine = regexp.MustCompile(`^\s*(?:- +)*?([\pL\d_][\pL\d_ -]*: +|- +)(\[.*\] *[^\s#,].*|\{.*\} *[^\s#,].*|[*&@%\x60>|?].*|"[^"]*" *[^\s#:].*|\pL.*:(?: .*)?)$`)

// requoted returns a line that could not be parsed as it should be written, or nothing.
func requoted(line string) string {
	line = strings.TrimSpace(line)
	m := unquotedLine.FindStringSubmatch(strings.TrimPrefix(line, "- "))
	if m == nil {
		m = unquotedLine.FindStringSubmatch(line)
	}
	if m == nil || m[1] == "- " && strings.Contains(m[2], ":") && !strings.ContainsAny(m[2][:1], "[{*") {
		return "" // "- key: value" is sound
	}
	return strings.TrimSuffix(line, m[2]) + inQuotes(m[2])
}
