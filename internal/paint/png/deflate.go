package png

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// Deflate's alphabets and limits, from RFC 1951.
const (
	endOfBlock      = 256
	literalSymbols  = 286
	distanceSymbols = 30
	shortestCopy    = 3
	longestCopy     = 258
)

// A token is a byte, a pixel, or a copy's length and distance, under two bits that say which.
type token uint32

const (
	pixelToken token = iota << 30
	byteToken
	copyToken
)

// block gathers tokens, and writes them with the Huffman codes that suit them.
type block struct {
	tokens []token
	// Lengths are counted as they are, and made into symbols only once a block.
	literals  [literalSymbols]uint32
	lengths   [longestCopy + 1]uint32
	distances [distanceSymbols]uint32

	out []byte
	// pending holds count bits that do not yet fill a byte.
	pending uint64
	count   uint
}

func (b *block) reset(header string) {
	*b = block{tokens: b.tokens[:0], out: append(b.out[:0], header...)}
}

func (b *block) isFull() bool { return len(b.tokens) >= 32<<10 }

func (b *block) literal(c byte) {
	b.tokens = append(b.tokens, byteToken|token(c))
	b.literals[c]++
}

func (b *block) pixel(rgb uint32) {
	b.tokens = append(b.tokens, pixelToken|token(rgb))
	b.literals[uint8(rgb)]++
	b.literals[uint8(rgb>>8)]++
	b.literals[uint8(rgb>>16)]++
}

// copy takes a length of whole pixels, so that no part of it is too short.
func (b *block) copy(length, distance int) {
	symbol, _ := distanceSymbol(uint32(distance - 1))
	for ; length > 0; length -= longestCopy {
		n := min(length, longestCopy)
		b.tokens = append(b.tokens, copyToken|token(n)<<16|token(distance-1))
		b.lengths[n]++
		b.distances[symbol]++
	}
}

func (b *block) zeros(count int) {
	b.pixel(0)
	b.copy(count-channels, channels)
}

// distanceSymbol takes a distance less one.
func distanceSymbol(d uint32) (symbol uint32, extraBits uint) {
	extraBits = uint(max(bits.Len32(d)-2, 0))
	return 2*uint32(extraBits) + d>>extraBits, extraBits
}

func lengthSymbol(length int) (symbol int, extraBits uint) {
	if length == longestCopy {
		return literalSymbols - 1, 0
	}
	extraBits = uint(max(bits.Len(uint(length-shortestCopy))-3, 0))
	return endOfBlock + 1 + 4*int(extraBits) + (length-shortestCopy)>>extraBits, extraBits
}

// flush ends the block, and returns all the whole bytes so far. They are valid until the next flush.
func (b *block) flush(last bool) []byte {
	b.literals[endOfBlock]++
	for length := shortestCopy; length <= longestCopy; length++ {
		symbol, _ := lengthSymbol(length)
		b.literals[symbol] += b.lengths[length]
	}
	var literals [literalSymbols]code
	var distances [distanceSymbols]code
	huffman(literals[:], b.literals[:])
	huffman(distances[:], b.distances[:])

	const mostHeader, mostPerToken = 200, 6 // bytes
	b.out = slices.Grow(b.out, mostHeader+mostPerToken*len(b.tokens))
	b.writeHeader(last, slices.Concat(literals[:], distances[:]))
	b.writeTokens(&literals, &distances)
	b.put(literals[endOfBlock])
	if last {
		b.put(code{0, -uint32(b.count) % 8})
	}
	written := b.out
	*b = block{tokens: b.tokens[:0], out: b.out[:0], pending: b.pending, count: b.count}
	return written
}

// writeHeader spells every code's length in four bits, which costs about a hundred bytes more than packing them.
func (b *block) writeHeader(last bool, codes []code) {
	const dynamic, lengthSymbols, repeatSymbols, lengthBits = 2, 19, 3, 4
	final := uint32(0)
	if last {
		final = 1
	}
	for _, field := range []code{{final, 1}, {dynamic, 2}, {literalSymbols - 257, 5}, {distanceSymbols - 1, 5}, {lengthSymbols - 4, 4}} {
		b.put(field)
	}
	for i := range lengthSymbols {
		if i < repeatSymbols { // they come first, and are not used
			b.put(code{0, 3})
		} else {
			b.put(code{lengthBits, 3})
		}
	}
	for _, c := range codes {
		b.put(code{bits.Reverse32(c.length) >> (32 - lengthBits), lengthBits})
	}
}

func (b *block) put(c code) {
	b.pending |= uint64(c.bits) << b.count
	for b.count += uint(c.length); b.count >= 8; b.count -= 8 {
		b.out, b.pending = append(b.out, byte(b.pending)), b.pending>>8
	}
}

func (b *block) writeTokens(literals *[literalSymbols]code, distances *[distanceSymbols]code) {
	var lengths [longestCopy + 1]code
	for length := shortestCopy; length <= longestCopy; length++ {
		symbol, extra := lengthSymbol(length)
		c := literals[symbol]
		lengths[length] = code{c.bits | uint32(length-shortestCopy)&(1<<extra-1)<<c.length, c.length + uint32(extra)}
	}
	out, at, pending, count := b.out[:cap(b.out)], uint(len(b.out)), b.pending, b.count
	for _, t := range b.tokens {
		var first, second, third code
		switch {
		case t < byteToken:
			first, second, third = literals[uint8(t)], literals[uint8(t>>8)], literals[uint8(t>>16)]
		case t < copyToken:
			first = literals[uint8(t)]
		default:
			symbol, extra := distanceSymbol(uint32(uint16(t)))
			first, second, third = lengths[t&^copyToken>>16], distances[symbol], code{uint32(t) & (1<<(extra&63) - 1), uint32(extra)}
		}
		// No token takes more than 48 bits.
		pending |= (uint64(first.bits) | (uint64(second.bits)|uint64(third.bits)<<(second.length&63))<<(first.length&63)) << (count & 63)
		count += uint(first.length + second.length + third.length)
		binary.LittleEndian.PutUint64(out[at:], pending)
		at, pending, count = at+count/8, pending>>(count&56), count%8
	}
	b.out, b.pending, b.count = out[:at], pending, count
}
