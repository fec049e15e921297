package diag

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A spreadsheet row can be very long, so an excerpt shows this many characters round the fault.
const excerptBefore, excerptAfter = 40, 60

// Render writes the diagnostic for a terminal, with its source line and hint.
func (d *Diagnostic) Render(colour bool) string {
	style := func(code, s string) string {
		if !colour {
			return s
		}
		return "\x1b[" + code + "m" + s + "\x1b[0m"
	}
	tone := map[Severity]string{Error: "1;31", Warning: "1;33", Note: "1;36"}[d.Severity]
	var b strings.Builder
	if d.File != "" {
		b.WriteString(style("1", Printable(d.String())+":") + " ")
	}
	fmt.Fprintf(&b, "%s %s\n", style(tone, fmt.Sprintf("%s[%s]:", d.Severity, d.Code)), Printable(d.Message))
	if d.Excerpt != "" {
		line, caret := window(d.Excerpt, d.Col-1)
		number := strconv.Itoa(d.Line)
		fmt.Fprintf(&b, "  %s │ %s\n", number, Printable(line))
		if d.Col > 0 {
			fmt.Fprintf(&b, "  %s │ %s%s\n", strings.Repeat(" ", len(number)), strings.Repeat(" ", caret), style(tone, "^"))
		}
	}
	if !d.namesItsPiece() {
		fmt.Fprintf(&b, "  %s %s\n", style("36", "on:"), Printable(d.Piece))
	}
	if d.Hint != "" {
		fmt.Fprintf(&b, "  %s %s\n", style("36", "hint:"), Printable(d.Hint))
	}
	return b.String()
}

// namesItsPiece reports whether the message says all that Piece would: the piece, and for an error its component too.
func (d *Diagnostic) namesItsPiece() bool {
	component, name, _ := strings.Cut(d.Piece, "/")
	return mentions(d.Message, name) && (d.Severity != Error || mentions(d.Message, component))
}

// mentions reports whether a name stands whole in a message, so that a card called A is not found in every "An".
func mentions(message, name string) bool {
	words := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ") + " "
	}
	return name == "" || strings.Contains(words(message), words(name))
}

// window returns the part of a line round a character, and that character's place in it. It never copies the whole line.
func window(line string, at int) (string, int) {
	rest := skip(line, at)
	from := len(line) - len(rest)
	caret := 0
	for ; caret < excerptBefore && from > 0; caret++ {
		_, size := utf8.DecodeLastRuneInString(line[:from])
		from -= size
	}
	to := len(line) - len(skip(rest, excerptAfter))
	text := line[from:to]
	if to < len(line) {
		text += "…"
	}
	if from > 0 {
		return "…" + text, caret + 1
	}
	return text, caret
}

// skip returns what follows some characters.
func skip(text string, characters int) string {
	for i := range text {
		if characters--; characters < 0 {
			return text[i:]
		}
	}
	return ""
}

// Printable keeps a game's text from sending control codes to the terminal.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}
