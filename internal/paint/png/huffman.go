package png

import (
	"math/bits"
	"slices"
)

const longestCode = 15

// code is written from its lowest bit up.
type code struct{ bits, length uint32 }

// huffman gives each symbol that is used a canonical code, as RFC 1951 defines them.
func huffman(codes []code, counts []uint32) {
	// A leaf is a count above a symbol. Decoders want two codes at least, so the first two symbols always have one.
	var leaves []uint64
	for symbol, count := range counts {
		if count > 0 || symbol < 2 {
			leaves = append(leaves, uint64(count+1)<<32|uint64(symbol))
		}
	}
	slices.Sort(leaves)
	// Evening out the counts makes too deep a tree shallower, and keeps their order.
	for coarseness := 0; ; coarseness++ {
		depths := depthsOf(leaves, coarseness)
		if slices.Max(depths) <= longestCode {
			for i, leaf := range leaves {
				codes[uint32(leaf)].length = depths[i]
			}
			break
		}
	}
	var next [longestCode + 2]uint32
	for _, leaf := range leaves {
		next[codes[uint32(leaf)].length+1]++
	}
	for length := 1; length <= longestCode; length++ {
		next[length] = (next[length-1] + next[length]) << 1
	}
	for symbol, c := range codes {
		if c.length > 0 {
			codes[symbol].bits = bits.Reverse32(next[c.length]) >> (32 - c.length)
			next[c.length]++
		}
	}
}

// depthsOf builds the tree of sorted leaves. The branches are made in order of weight too, so two queues do for a heap.
func depthsOf(leaves []uint64, coarseness int) []uint32 {
	n := len(leaves)
	weights, parents := make([]uint32, n, 2*n-1), make([]int, 2*n-1)
	for i, leaf := range leaves {
		weights[i] = max(uint32(leaf>>32), 1<<coarseness)
	}
	leaf, branch := 0, n
	lightest := func() uint32 {
		from := &branch
		if leaf < n && (branch == len(weights) || weights[leaf] <= weights[branch]) {
			from = &leaf
		}
		parents[*from] = len(weights)
		*from++
		return weights[*from-1]
	}
	for range n - 1 {
		weight := lightest() + lightest()
		weights = append(weights, weight)
	}
	depths := make([]uint32, len(weights))
	for i := len(depths) - 2; i >= 0; i-- {
		depths[i] = depths[parents[i]] + 1
	}
	return depths[:n]
}
