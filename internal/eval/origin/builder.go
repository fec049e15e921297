package origin

import (
	"slices"
	"unicode/utf8"
)

// mostStretches is more than a printable text has. A string of more is bulk, such as path data, and keeps none.
const mostStretches = 20_000

// Builder joins strings, and keeps their origins. The zero value is empty.
type Builder struct {
	text      []byte
	stretches []Stretch
}

// Add appends texts.
func (b *Builder) Add(texts ...string) {
	for _, text := range texts {
		if len(b.stretches) <= mostStretches {
			b.stretches = lookUp(text, b.stretches, len(b.text))
		}
		b.text = append(b.text, text...)
	}
}

// String returns all that was added.
func (b *Builder) String() string {
	if len(b.stretches) == 0 || len(b.stretches) > mostStretches {
		return string(b.text)
	}
	return store(b.text, b.stretches)
}

// Concat is the sum of some texts.
func Concat(texts ...string) string {
	if len(texts) == 2 {
		var few [4]Stretch
		if sum, ok := grow(texts[0], texts[1], lookUp(texts[1], few[:0], 0)); ok {
			return sum
		}
	}
	size := 0
	for _, text := range texts {
		size += len(text)
	}
	if i := slices.IndexFunc(texts, func(text string) bool { return len(text) == size }); i >= 0 {
		return texts[i] // the others are empty
	}
	b := Builder{text: make([]byte, 0, size)}
	b.Add(texts...)
	return b.String()
}

// Join is strings.Join.
func Join(texts []string, separator string) string {
	var b Builder
	for i, text := range texts {
		if i > 0 {
			b.Add(separator)
		}
		b.Add(text)
	}
	return b.String()
}

// Recase returns changed, which is original in another letter case, with the origins of the letters that it stands for.
func Recase(original, changed string) string {
	var stretches []Stretch
	at := 0
	for _, s := range Of(original) {
		for from := s.From; from < s.To && at < len(changed); {
			_, was := utf8.DecodeRuneInString(original[from:])
			_, is := utf8.DecodeRuneInString(changed[at:])
			letter := s.cut(from, from+was)
			letter.From, letter.To = at, at+is
			stretches, from, at = extended(stretches, letter), from+was, at+is
		}
	}
	return store(changed, stretches)
}
