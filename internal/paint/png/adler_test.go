package png

import (
	"bytes"
	"hash/adler32"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAdlerAgreesWithTheStandardLibrary(t *testing.T) {
	noise := make([]byte, channels*maxSide)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for _, data := range [][]byte{noise, bytes.Repeat([]byte{0xff}, len(noise))} {
		for _, n := range []int{0, 1, 127, 128, 129, 5553, len(data)} {
			a := adler{sum: 1}
			a.add(data[:n])
			a.addZeros(n)
			a.add(data[:n])
			if got, want := a.value(), adler32.Checksum(slices.Concat(data[:n], make([]byte, n), data[:n])); got != want {
				t.Errorf("%d bytes: got %08x, want %08x", n, got, want)
			}
		}
	}
}
