package origin

// This is the only file that uses unsafe.

import (
	"math/bits"
	"reflect"
	"sort"
	"sync"
	"unsafe"
	"weak"
)

// pageSize is the step of the index. No chunk is smaller, so each holds the start of at least one page.
const pageSize = 4096

const usualChunk = 8 * pageSize

// chunk is the bytes of many strings, and their origins. It lies in one allocation with those bytes, so
// that it lives exactly as long as any of the strings, and the index need not keep it alive.
type chunk struct {
	// bytes only grows, and never past its capacity, so the strings that point into it never change.
	bytes     []byte
	stretches []Stretch
}

var memory = struct {
	sync.Mutex
	// pages has, for each page, the chunk that holds its first byte. A dead chunk's entry waits to be overwritten.
	pages map[uintptr]weak.Pointer[chunk]
	// current takes the next short string.
	current *chunk
}{pages: map[uintptr]weak.Pointer[chunk]{}}

func (c *chunk) start() uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(c.bytes))) }

func (c *chunk) room() int { return cap(c.bytes) - len(c.bytes) }

func newChunk(least int) *chunk {
	size := max(usualChunk, 1<<bits.Len(uint(least))) // a power of two, since Go keeps each type for ever
	both := reflect.New(reflect.StructOf([]reflect.StructField{
		{Name: "Chunk", Type: reflect.TypeFor[chunk]()}, {Name: "Bytes", Type: reflect.ArrayOf(size, reflect.TypeFor[byte]())},
	})).Elem()
	c := both.Field(0).Addr().Interface().(*chunk)
	c.bytes = both.Field(1).Bytes()[:0]
	pointer := weak.Make(c)
	for page := (c.start() + pageSize - 1) / pageSize; page*pageSize < c.start()+uintptr(size); page++ {
		memory.pages[page] = pointer
	}
	return c
}

// holderOf returns the chunk that a text lies in, or nil, and where it starts there.
func holderOf(text string) (*chunk, int) {
	address := uintptr(unsafe.Pointer(unsafe.StringData(text)))
	for _, page := range [...]uintptr{address / pageSize, address/pageSize + 1} {
		c := memory.pages[page].Value()
		if c != nil && address >= c.start() && address < c.start()+uintptr(len(c.bytes)) {
			return c, int(address - c.start())
		}
	}
	return nil, 0
}

// lookUp appends the known stretches of a text, moved along by some bytes.
func lookUp(text string, list []Stretch, by int) []Stretch {
	if text == "" {
		return list
	}
	memory.Lock()
	defer memory.Unlock()
	c, from := holderOf(text)
	if c == nil {
		return list
	}
	to := from + len(text)
	first := sort.Search(len(c.stretches), func(i int) bool { return c.stretches[i].To > from })
	for _, s := range c.stretches[first:] {
		if s.From >= to {
			break
		}
		list = extended(list, s.cut(from, to).moved(by-from))
	}
	return list
}

// store returns a copy of a text that has these stretches.
func store[T string | []byte](text T, stretches []Stretch) string {
	if len(text) == 0 {
		return ""
	}
	memory.Lock()
	defer memory.Unlock()
	c := memory.current
	if len(text) > usualChunk/4 {
		c = newChunk(len(text))
	} else if c == nil || c.room() < len(text) {
		c = newChunk(0)
		memory.current = c
	}
	from := len(c.bytes)
	c.bytes = append(c.bytes, text...)
	c.note(stretches, from)
	return c.since(from)
}

// grow returns head + tail without copying head, if nothing has been stored after it.
// That keeps a string which is built up in a loop from costing the square of its length.
func grow(head, tail string, tailStretches []Stretch) (string, bool) {
	if head == "" {
		return "", false
	}
	memory.Lock()
	defer memory.Unlock()
	c, from := holderOf(head)
	if c == nil || from+len(head) != len(c.bytes) || c.room() < len(tail) {
		return "", false
	}
	c.note(tailStretches, len(c.bytes))
	c.bytes = append(c.bytes, tail...)
	return c.since(from), true
}

func (c *chunk) note(stretches []Stretch, at int) {
	for _, s := range stretches {
		c.stretches = append(c.stretches, s.moved(at))
	}
}

func (c *chunk) since(from int) string { return unsafe.String(&c.bytes[from], len(c.bytes)-from) }
