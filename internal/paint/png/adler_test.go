package png

import (
	"bytes"
	"hash/adler32"
	"math/rand/v2"
	"testing"
)

func TestAdlerAgreesWithTheStandardLibrary(t *testing.T) {
	noise := make([]byte, 1<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for _, data := range [][]byte{noise, bytes.Repeat([]byte{0xff}, len(noise))} {
		for _, n := range []int{0, 1, 127, 128, 129, 5553, len(data)} {
			if got, want := adler(data[:n]), adler32.Checksum(data[:n]); got != want {
				t.Errorf("%d bytes: got %08x, want %08x", n, got, want)
			}
		}
	}
}
