package source

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pnp/pnp/internal/diag"
)

// Snippet is text that knows where it was written.
type Snippet struct {
	Text string
	Pos  diag.Pos
	// Raw is the file from Pos onwards, when quotes, escapes or folding make it differ from Text.
	Raw string
}

// Emphasis is how a stretch of a text is shown where it was written. From and To are byte offsets.
type Emphasis struct {
	From, To                      int
	Bold, Italic, Raised, Lowered bool
}

// maxSkip is the most quoting or indentation expected between two characters of a text.
const maxSkip = 200

// At returns the position in the file of a byte of Text.
func (s Snippet) At(offset int) diag.Pos {
	if s.Raw == "" {
		return s.Pos.After(s.Text[:offset])
	}
	return s.Pos.After(s.rawBefore(offset))
}

// Spelling is the text as it stands in its file, with any opening quote, escapes and folding.
func (s Snippet) Spelling() string {
	if s.Raw == "" || strings.HasPrefix(s.Raw, s.Text) {
		return s.Text
	}
	return s.rawBefore(len(s.Text))
}

// rawBefore relies on Text being, near enough, Raw with some characters left out.
func (s Snippet) rawBefore(offset int) string {
	at := 0
	for i, want := range s.Text {
		ahead := s.Raw[at:min(len(s.Raw), at+maxSkip)]
		skip := strings.IndexFunc(ahead, func(r rune) bool {
			return r == want || unicode.IsSpace(want) && (unicode.IsSpace(r) || r == '\\')
		})
		if skip >= 0 {
			at += skip
		}
		if i >= offset {
			break
		}
		if skip >= 0 {
			_, size := utf8.DecodeRuneInString(s.Raw[at:])
			at += size
		}
	}
	return s.Raw[:at]
}

// Lines finds places in a file by line and column.
type Lines struct {
	file   Snippet
	starts []int
	// characters counts those before each stride of bytes, so that a column is found at once on a line of any length.
	characters []int
}

const stride = 256

// Lines indexes a whole file.
func (s Snippet) Lines() Lines {
	l := Lines{file: s, starts: make([]int, 1, strings.Count(s.Text, "\n")+1), characters: []int{0}}
	for i := range len(s.Text) {
		if s.Text[i] == '\n' {
			l.starts = append(l.starts, i+1)
		}
		if (i+1)%stride == 0 {
			l.characters = append(l.characters, l.charactersBefore(i)+characterStarts(s.Text[i:i+1]))
		}
	}
	return l
}

func (l Lines) charactersBefore(offset int) int {
	return l.characters[offset/stride] + characterStarts(l.file.Text[offset-offset%stride:offset])
}

// characterStarts counts rightly in a stretch that begins or ends inside a character.
func characterStarts(text string) (n int) {
	for i := range len(text) {
		if utf8.RuneStart(text[i]) {
			n++
		}
	}
	return n
}

// At returns the position of a byte of the file.
func (l Lines) At(offset int) diag.Pos {
	line := sort.SearchInts(l.starts, offset+1)
	return diag.Pos{File: l.file.Pos.File, Line: line, Col: 1 + l.charactersBefore(offset) - l.charactersBefore(l.starts[line-1])}
}

// From returns the file from the start of a line onwards.
func (l Lines) From(line int) string {
	return l.file.Text[l.starts[max(1, min(line, len(l.starts)))-1]:]
}

// line returns one line, without its end.
func (l Lines) line(n int) string {
	if n == len(l.starts) {
		return l.From(n)
	}
	return l.file.Text[l.starts[n-1] : l.starts[n]-1]
}

// Snippet returns text that was written at a line and a column counted in characters.
func (l Lines) Snippet(text string, line, col int) Snippet {
	raw, skip := l.From(line), col-1
	if skip > stride {
		before := l.charactersBefore(len(l.file.Text)-len(raw)) + skip
		near := sort.SearchInts(l.characters, before+1) - 1
		raw, skip = l.file.Text[near*stride:], before-l.characters[near]
		for raw != "" && !utf8.RuneStart(raw[0]) {
			raw = raw[1:]
		}
	}
	for range skip {
		_, size := utf8.DecodeRuneInString(raw)
		raw = raw[size:]
	}
	return Snippet{Text: text, Pos: diag.Pos{File: l.file.Pos.File, Line: line, Col: col}, Raw: raw}
}
