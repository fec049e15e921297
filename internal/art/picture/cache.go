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
// Of those asked for only once it keeps few, so a deck with a picture to each card does not fill it.
type cache[Key comparable] struct {
	capacity int

	mu sync.Mutex
	// entries run from the least recently used.
	entries []*entry[Key]
	// seen outlasts the entries, to tell a picture that comes round again.
	seen map[Key]bool
}

type entry[Key comparable] struct {
	key    Key
	load   func() (image.Image, error)
	bytes  int
	reused bool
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
			c.entries, e.reused = append(slices.Delete(c.entries, i, i+1), e), true
			return e
		}
	}
	const mostSeen = 10_000
	if c.seen == nil || len(c.seen) > mostSeen {
		c.seen = map[Key]bool{}
	}
	e := &entry[Key]{key: key, load: sync.OnceValues(load), reused: c.seen[key]}
	c.seen[key] = true
	c.entries = append(c.entries, e)
	return e
}

func (c *cache[Key]) evictFor(newest *entry[Key]) {
	const mostUsedOnce = 4
	total, usedOnce := 0, 0
	for _, e := range c.entries {
		if total += e.bytes; !e.reused {
			usedOnce++
		}
	}
	c.entries = slices.DeleteFunc(c.entries, func(e *entry[Key]) bool {
		if crowded := total > c.capacity || !e.reused && usedOnce > mostUsedOnce; !crowded || e == newest || e.bytes == 0 {
			return false
		}
		if total -= e.bytes; !e.reused {
			usedOnce--
		}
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
