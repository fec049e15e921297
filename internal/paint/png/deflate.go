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

// All that a block codes is in one table: bytes, then the lengths of copies, then the symbols of their distances, then nothing.
const (
	firstLength   = 256
	firstDistance = firstLength + longestCopy + 1
	nothing       = firstDistance + distanceSymbols
	tableSize     = 1024
)

// token is a pixel, a byte or a copy, all in one form so that writing them takes no branch:
// three entries of the table, and then a distance's last bits under a 1 that says how many they are.
type token uint64

func tokenOf(first, second, third, extra uint) token {
	return token(first) | token(second)<<16 | token(third)<<32 | token(extra)<<48
}

// block gathers tokens, and writes them with the Huffman codes that suit them.
type block struct {
	tokens []token
	counts [tableSize]uint32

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
	b.tokens = append(b.tokens, tokenOf(uint(c), nothing, nothing, 1))
	b.counts[c]++
}

func (b *block) pixel(red, green, blue byte) {
	b.tokens = append(b.tokens, tokenOf(uint(red), uint(green), uint(blue), 1))
	b.counts[red]++
	b.counts[green]++
	b.counts[blue]++
}

// copy takes a length of whole pixels, so that no part of it is too short.
func (b *block) copy(length, distance int) {
	d := uint(distance - 1)
	extraBits := uint(bits.Len(d|2)-2) % 16
	symbol := firstDistance + 2*extraBits + d>>extraBits
	for ; length > 0; length -= longestCopy {
		entry := uint(firstLength + min(length, longestCopy))
		b.tokens = append(b.tokens, tokenOf(entry, symbol, nothing, d&(1<<extraBits-1)|1<<extraBits))
		b.counts[entry%tableSize]++
		b.counts[symbol%tableSize]++
	}
}

func (b *block) zeros(count int) {
	b.pixel(0, 0, 0)
	b.copy(count-channels, channels)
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
	counts := [literalSymbols]uint32{endOfBlock: 1}
	copy(counts[:], b.counts[:firstLength])
	for length := shortestCopy; length <= longestCopy; length++ {
		symbol, _ := lengthSymbol(length)
		counts[symbol] += b.counts[firstLength+length]
	}
	var literals [literalSymbols]code
	var distances [distanceSymbols]code
	huffman(literals[:], counts[:])
	huffman(distances[:], b.counts[firstDistance:nothing])

	const mostHeader, mostPerToken = 200, 6 // bytes
	b.out = slices.Grow(b.out, mostHeader+mostPerToken*len(b.tokens))
	b.writeHeader(last, slices.Concat(literals[:], distances[:]))
	b.writeTokens(tableOf(&literals, &distances))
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

func tableOf(literals *[literalSymbols]code, distances *[distanceSymbols]code) *[tableSize]code {
	var table [tableSize]code
	copy(table[:firstLength], literals[:])
	for length := shortestCopy; length <= longestCopy; length++ {
		symbol, extra := lengthSymbol(length)
		c := literals[symbol]
		table[firstLength+length] = code{c.bits | uint32(length-shortestCopy)&(1<<extra-1)<<c.length, c.length + uint32(extra)}
	}
	copy(table[firstDistance:], distances[:])
	return &table
}

// writeTokens relies on no token taking more than 48 bits. Its remainders only spare the compiler's checks.
func (b *block) writeTokens(table *[tableSize]code) {
	out, at, pending, count := b.out[:cap(b.out)], uint(len(b.out)), b.pending, b.count
	for _, t := range b.tokens {
		first, second, third := table[t%tableSize], table[t>>16%tableSize], table[t>>32%tableSize]
		extraBits := uint32(bits.Len32(uint32(t>>48)|1) - 1)
		last := uint64(third.bits) | uint64(t>>48)&^(1<<(extraBits%64))
		pending |= (uint64(first.bits) | (uint64(second.bits)|last<<(second.length%64))<<(first.length%64)) << (count % 64)
		count += uint(first.length + second.length + third.length + extraBits)
		binary.LittleEndian.PutUint64(out[at:at+8], pending)
		at, pending, count = at+count/8, pending>>(count&56), count%8
	}
	b.out, b.pending, b.count = out[:at], pending, count
}
