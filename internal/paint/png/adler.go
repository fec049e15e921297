package png

import "encoding/binary"

const modulus = 65521

// adler is hash/adler32's checksum, whose sum starts at 1. That package goes byte by byte, which would double a card's time.
type adler struct{ sum, sumOfSums uint64 }

func (a *adler) value() uint32 { return uint32(a.sumOfSums<<16 | a.sum) }

func (a *adler) addZeros(count int) { a.sumOfSums = (a.sumOfSums + uint64(count)*a.sum) % modulus }

// add takes eight bytes at a time. No row is long enough to overflow its sums.
func (a *adler) add(data []byte) {
	const (
		// block is short enough that no 16-bit lane overflows.
		block = 128
		bytes = 0x00ff00ff00ff00ff
		lanes = 0x0000ffff0000ffff
		// Multiplying by these leaves in the top lane the sum of the lanes, plain or weighted by their place.
		total, weighted = 0x0001000100010001, 0x0000000100020003
	)
	sum, sumOfSums := a.sum, a.sumOfSums
	for ; len(data) >= block; data = data[block:] {
		var even, odd, evenSums, oddSums uint64
		words := (*[block]byte)(data)
		for i := 0; i < block; i += 16 {
			a, b := binary.LittleEndian.Uint64(words[i:]), binary.LittleEndian.Uint64(words[i+8:])
			even, odd = even+a&bytes, odd+a>>8&bytes
			evenSums, oddSums = evenSums+even, oddSums+odd
			even, odd = even+b&bytes, odd+b>>8&bytes
			evenSums, oddSums = evenSums+even, oddSums+odd
		}
		// Each byte has been counted as the first of its word; late is by how much that is too many.
		wide := evenSums&lanes + evenSums>>16&lanes + oddSums&lanes + oddSums>>16&lanes
		late := 2*((even+odd)*weighted>>48) + odd*total>>48
		sumOfSums += block*sum + 8*(wide>>32+wide&(1<<32-1)) - late
		sum += (even + odd) * total >> 48
	}
	for _, b := range data {
		sum += uint64(b)
		sumOfSums += sum
	}
	a.sum, a.sumOfSums = sum%modulus, sumOfSums%modulus
}
