package object

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
)

// maxDepth keeps nested arrays and dictionaries from overflowing the stack.
const maxDepth = 100

// parser reads PDF's syntax. It keeps its first fault, and reads nothing after that.
type parser struct {
	data      []byte
	at, depth int
	err       error
}

func (p *parser) object() Object {
	if p.depth == maxDepth {
		p.fail("less nesting")
		return Null{}
	}
	p.depth++
	defer func() { p.depth-- }()
	switch {
	case p.accept("/"):
		return p.name()
	case p.accept("["):
		return p.array()
	case p.accept("<<"):
		return p.dict()
	case p.accept("<"):
		return p.hexString()
	case p.accept("("):
		return p.literalString()
	case p.accept("null"):
		return Null{}
	case p.accept("true"):
		return Bool(true)
	case p.accept("false"):
		return Bool(false)
	}
	return p.numberOrRef()
}

func (p *parser) array() Array {
	array := Array{}
	for p.err == nil && !p.accept("]") {
		array = append(array, p.object())
	}
	return array
}

func (p *parser) dict() Dict {
	dict := Dict{}
	for p.err == nil && !p.accept(">>") {
		p.expect("/")
		key := p.name()
		dict[key] = p.object()
	}
	return dict
}

func (p *parser) name() Name {
	const digits = 2
	var name strings.Builder
	plain, rest, escaped := bytes.Cut(p.word(), []byte("#"))
	name.Write(plain)
	for escaped {
		c, err := hex.DecodeString(string(rest[:min(digits, len(rest))]))
		if err != nil || len(c) == 0 {
			p.fail("two hexadecimal digits after #")
			break
		}
		name.Write(c)
		plain, rest, escaped = bytes.Cut(rest[digits:], []byte("#"))
		name.Write(plain)
	}
	return Name(name.String())
}

func (p *parser) hexString() String {
	text, err := hex.AppendDecode(nil, p.word())
	if err != nil {
		p.fail("pairs of hexadecimal digits")
	}
	p.expect(">")
	return String(text)
}

// literalString takes only the escapes that fpdf writes, and refuses what it would otherwise misread.
func (p *parser) literalString() String {
	var text []byte
	for {
		rest := p.rest()
		plain := bytes.IndexAny(rest, "()\\\r")
		if plain < 0 {
			p.fail("the end of a string")
			return ""
		}
		text = append(text, rest[:plain]...)
		p.at += plain
		switch special := string(rest[plain:min(plain+2, len(rest))]); {
		case special[0] == ')':
			p.at++
			return String(text)
		case special == `\r`:
			text = append(text, '\r')
		case special == `\(`, special == `\)`, special == `\\`:
			text = append(text, special[1])
		default:
			p.fail(`\(, \), \\ or \r`)
			return ""
		}
		p.at += 2
	}
}

func (p *parser) numberOrRef() Object {
	word := string(p.word())
	if !strings.Contains(word, ".") {
		if n, err := strconv.ParseInt(word, 10, 64); err == nil {
			return p.intOrRef(n)
		}
	}
	// ParseFloat alone would also take exponents, NaN and Inf.
	n, err := strconv.ParseFloat(word, 64)
	if err != nil || strings.Trim(word, "+-.0123456789") != "" {
		p.fail("an object")
	}
	return Real(n)
}

func (p *parser) intOrRef(n int64) Object {
	if p.accept("0 R") {
		return Ref(n)
	}
	return Int(n)
}

// size reads an offset or a count, neither of which can exceed the file's length.
func (p *parser) size() int {
	p.skipSpace()
	n, err := strconv.Atoi(string(p.word()))
	if err != nil || n < 0 || n > len(p.data) {
		p.fail("a number that fits the file")
		return 0
	}
	return n
}

// word reads up to the next space or delimiter.
func (p *parser) word() []byte {
	rest, n := p.rest(), 0
	for n < len(rest) && isRegular(rest[n]) {
		n++
	}
	p.at += n
	return rest[:n]
}

// accept skips space, and then token if it comes next.
func (p *parser) accept(token string) bool {
	p.skipSpace()
	if !bytes.HasPrefix(p.rest(), []byte(token)) {
		return false
	}
	p.at += len(token)
	return true
}

func (p *parser) expect(tokens ...string) {
	for _, token := range tokens {
		if !p.accept(token) {
			p.fail(token)
		}
	}
}

func (p *parser) skipSpace() {
	for p.at < len(p.data) && isSpace(p.data[p.at]) {
		p.at++
	}
}

func (p *parser) rest() []byte {
	if p.err != nil {
		return nil
	}
	return p.data[p.at:]
}

func (p *parser) fail(expected string) {
	if p.err == nil {
		p.err = fmt.Errorf("expected %s at byte %d", expected, p.at)
	}
}

func isSpace(c byte) bool {
	return c == ' ' || c == '\n' || c == '\r' || c == '\t' || c == '\f' || c == 0
}

// isRegular reports whether c can be part of a name, a number or a keyword.
func isRegular(c byte) bool {
	switch c {
	case '(', ')', '<', '>', '[', ']', '{', '}', '/', '%':
		return false
	}
	return !isSpace(c)
}
