package picture

import (
	"crypto/sha256"
	"image"
	"slices"
	"sync"
)

// The caches are keyed by content, so every game and every rebuild can share them.
var (
	decoded = cache[[sha256.Size]byte]{capacity: 24 << 20}
	scaled  = cache[scaling]{capacity: 16 << 20}
)

// cache keeps the images last used, up to a capacity in bytes, and the newest whatever its size.
type cache[Key comparable] struct {
	capacity int

	mu sync.Mutex
	// entries run from the least recently used.
	entries []*entry[Key]
}

type entry[Key comparable] struct {
	key   Key
	load  func() (image.Image, error)
	bytes int
}

// get calls load unless the image is kept, or another goroutine is already loading it.
func (c *cache[Key]) get(key Key, load func() (image.Image, error)) (image.Image, error) {
	e := c.touch(key, load)
	pixels, err := e.load()

	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil {
		c.entries = slices.DeleteFunc(c.entries, func(other *entry[Key]) bool { return other == e })
	} else if e.bytes == 0 {
		e.bytes = footprint(pixels)
		c.evictFor(e)
	}
	return pixels, err
}

func (c *cache[Key]) touch(key Key, load func() (image.Image, error)) *entry[Key] {
	c.mu.Lock()
	defer c.mu.Unlock()
	for i, e := range slices.Backward(c.entries) {
		if e.key == key {
			c.entries = append(slices.Delete(c.entries, i, i+1), e)
			return e
		}
	}
	e := &entry[Key]{key: key, load: sync.OnceValues(load)}
	c.entries = append(c.entries, e)
	return e
}

func (c *cache[Key]) evictFor(newest *entry[Key]) {
	total := 0
	for _, e := range c.entries {
		total += e.bytes
	}
	c.entries = slices.DeleteFunc(c.entries, func(e *entry[Key]) bool {
		if total <= c.capacity || e == newest || e.bytes == 0 {
			return false
		}
		total -= e.bytes
		return true
	})
}

// footprint counts a tiny image as a small one, which keeps the list of entries short.
func footprint(pixels image.Image) int {
	const least = 32 << 10
	bytes := 4 * pixels.Bounds().Dx() * pixels.Bounds().Dy()
	switch p := pixels.(type) {
	case *image.YCbCr:
		bytes = len(p.Y) + len(p.Cb) + len(p.Cr)
	case *image.Gray, *image.Paletted:
		bytes /= 4
	case *image.RGBA64, *image.NRGBA64:
		bytes *= 2
	}
	return max(bytes, least)
}
