package object

import (
	"encoding/hex"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// encoder spells objects in PDF's syntax, with no space that can be done without.
type encoder struct {
	out []byte
	// numberOf gives the number in the file of a Ref, a Stream or a Lazy.
	numberOf func(Object) int
	err      error
}

func (e *encoder) object(o Object) {
	switch o := o.(type) {
	case nil, Null:
		e.out = append(e.spaced(), "null"...)
	case Bool:
		e.out = strconv.AppendBool(e.spaced(), bool(o))
	case Int:
		e.out = strconv.AppendInt(e.spaced(), int64(o), 10)
	case Real:
		e.real(float64(o))
	case Name:
		e.name(o)
	case String:
		e.string(o)
	case Array:
		e.out = append(e.out, '[')
		for _, element := range o {
			e.object(element)
		}
		e.out = append(e.out, ']')
	case Dict:
		e.dict(o)
	case Ref, Stream, Lazy:
		e.out = append(strconv.AppendInt(e.spaced(), int64(e.numberOf(o)), 10), " 0 R"...)
	}
}

// spaced is the output, ready for a token that does not start with a delimiter.
func (e *encoder) spaced() []byte {
	if len(e.out) == 0 || strings.IndexByte("[])>\n", e.out[len(e.out)-1]) >= 0 {
		return e.out
	}
	return append(e.out, ' ')
}

func (e *encoder) real(n float64) {
	if math.IsNaN(n) || math.IsInf(n, 0) {
		e.err = fmt.Errorf("a PDF cannot hold the number %v", n)
	}
	if n == 0 {
		n = 0 // not -0
	}
	e.out = strconv.AppendFloat(e.spaced(), n, 'f', -1, 64)
}

func (e *encoder) name(n Name) {
	e.out = append(e.out, '/')
	for _, c := range []byte(n) {
		if isRegular(c) && isPrintable(rune(c)) && c != '#' {
			e.out = append(e.out, c)
		} else {
			e.out = fmt.Appendf(e.out, "#%02X", c)
		}
	}
}

func (e *encoder) string(s String) {
	if strings.ContainsFunc(string(s), func(r rune) bool { return !isPrintable(r) }) {
		e.out = append(hex.AppendEncode(append(e.out, '<'), []byte(s)), '>')
		return
	}
	e.out = append(e.out, '(')
	for _, c := range []byte(s) {
		if c == '(' || c == ')' || c == '\\' {
			e.out = append(e.out, '\\')
		}
		e.out = append(e.out, c)
	}
	e.out = append(e.out, ')')
}

func (e *encoder) dict(d Dict) {
	const usualSize = 12 // A constant capacity keeps most lists of keys off the heap.
	keys := slices.AppendSeq(make([]Name, 0, usualSize), maps.Keys(d))
	slices.Sort(keys)
	e.out = append(e.out, "<<"...)
	for _, key := range keys {
		e.name(key)
		e.object(d[key])
	}
	e.out = append(e.out, ">>"...)
}

func isPrintable(r rune) bool { return ' ' <= r && r <= '~' }
