package png

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	// window is how far back deflate can refer.
	window   = 32 << 10
	hashBits = 12
	// padding lets a word be read at any pixel.
	padding = 8
	// A run of one colour is cheapest to write, so a long one is taken at once, and a short one unless a match gains on it.
	longRun, gain = 4 * channels, channels
)

// matcher finds the stretches of a row that repeat earlier pixels. It is several times
// quicker than a general deflater, as it steps by whole pixels and never sees a repeated row.
type matcher struct {
	size int
	// lines holds the rows within the window, as they are filtered. Its count of rows, less one, is a mask.
	lines []byte
	mask  int
	// latest is where each pair of pixels was last seen, by its hash.
	latest [1 << hashBits]place
}

// place counts bytes from the start of a row's pixels, and rows from 1 so that zero is nowhere.
type place struct{ y, x int32 }

func (m *matcher) reset(size int) {
	m.size, m.mask = size, 1<<bits.Len(uint(window/size+1))-1
	m.lines = slices.Grow(m.lines[:0], (m.mask+1)*size+padding)[:(m.mask+1)*size+padding]
	clear(m.latest[:])
}

// line is where a row must be put before it is matched.
func (m *matcher) line(y int) []byte { return m.lines[y&m.mask*m.size:][:m.size] }

func (m *matcher) match(y int, out *block) {
	const pixelBits, pairBits, spread = 1<<24 - 1, 16, 0x9E3779B97F4A7C15
	size, line := m.size, m.lines[y&m.mask*m.size:]
	previous := uint64(1 << 63)
	for x := 0; x < size; {
		word := binary.LittleEndian.Uint64(line[x:])
		length, distance := 0, channels
		if word&pixelBits == previous {
			length = common(line[x:size], line[x-channels:])
		}
		if length < longRun && x+2*channels <= size { // past the row lie another image's pixels
			slot := &m.latest[word<<pairBits*spread>>(64-hashBits)]
			from := *slot
			*slot = place{int32(y + 1), int32(x)}
			if back := (y+1-int(from.y))*(size+1) + x - int(from.x); from.y > 0 && back <= window {
				earlier := m.lines[int(from.y-1)&m.mask*size+int(from.x):]
				if (binary.LittleEndian.Uint64(earlier)^word)<<pairBits == 0 {
					if n := common(line[x:min(size, x+size-int(from.x))], earlier); n > length+gain {
						length, distance = n, back
					}
				}
			}
		}
		if length == 0 {
			previous, x = word&pixelBits, x+channels
			out.pixel(byte(word), byte(word>>8), byte(word>>16))
			continue
		}
		x += length
		out.copy(length, distance)
		previous = binary.LittleEndian.Uint64(line[x-channels:]) & pixelBits
	}
}

// common counts the bytes of the whole pixels at the start of a that b starts with too.
func common(a, b []byte) int {
	const stride = 96
	n := 0
	for b = b[:len(a)]; n+8 <= len(a); n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differ != 0 {
			return (n + bits.TrailingZeros64(differ)/8) / channels * channels
		}
		if n == 32 { // a long one, for which the processor has wider comparisons
			for n+8+stride <= len(a) && [stride]byte(a[n+8:]) == [stride]byte(b[n+8:]) {
				n += stride
			}
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n / channels * channels
}
