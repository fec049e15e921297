package png

import "encoding/binary"

// adler is hash/adler32's checksum, taken eight bytes at a time. Byte by byte, it costs a fifth of a card's whole time.
func adler(data []byte) uint32 {
	const (
		modulus = 65521
		// block is short enough that no 16-bit lane overflows.
		block = 128
		bytes = 0x00ff00ff00ff00ff
		lanes = 0x0000ffff0000ffff
		// Multiplying by these leaves in the top lane the sum of the lanes, plain or weighted by their place.
		total, weighted = 0x0001000100010001, 0x0000000100020003
	)
	sum, sumOfSums := uint64(1), uint64(0)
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
		sumOfSums = (sumOfSums + block*sum + 8*(wide>>32+wide&(1<<32-1)) - late) % modulus
		sum = (sum + (even+odd)*total>>48) % modulus
	}
	for _, b := range data {
		sum += uint64(b)
		sumOfSums += sum
	}
	return uint32(sumOfSums%modulus<<16 | sum%modulus)
}
