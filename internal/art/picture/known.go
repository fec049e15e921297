package picture

import (
	"crypto/sha256"
	"io/fs"
	"math"
	"os"
	"sync"
	"time"

	"github.com/pnp/pnp/internal/filetime"
	"github.com/pnp/pnp/layout/scene"
)

// What is learnt of a picture outlasts its pixels, so that saving a template or a rule does not read all the art again.
var (
	inspected = facts[version, inspectedFile]{most: 20_000}
	decodable = facts[[sha256.Size]byte, bool]{most: 20_000}
	sampled   = facts[pixel, scene.Color]{most: 200_000}
)

// version tells one save of a file from another, as the watcher does.
type version struct {
	name       string
	size, time int64
}

type inspectedFile struct {
	*inspection
	info fs.FileInfo
}

type pixel struct {
	of   [sha256.Size]byte
	x, y int32
}

// Reopen is Open for a file on disk. It reads nothing if info shows that the file is as it last was.
func Reopen(name string, info fs.FileInfo, read func() ([]byte, error)) (*File, error) {
	key := version{name, info.Size(), info.ModTime().UnixNano()}
	if earlier, ok := inspected.get(key); ok && os.SameFile(earlier.info, info) {
		return earlier.file(name, read), nil
	}
	isSettled := filetime.SettledBy(time.Now(), info)
	found, err := inspect(name, read)
	if err != nil {
		return nil, err
	}
	if isSettled {
		inspected.set(key, inspectedFile{found, info})
	}
	return found.file(name, read), nil
}

// Verify returns the error that decoding a bitmap gives, if any.
func Verify(b *scene.Bitmap) error {
	if _, ok := decodable.get(b.ID); ok {
		return nil
	}
	_, err := b.Pixels()
	if err == nil {
		decodable.set(b.ID, true)
	}
	return err
}

// ColorAt is the image's own, remembered once the bitmap is verified.
func ColorAt(i *scene.Image, p scene.Point) scene.Color {
	if _, ok := decodable.get(i.Bitmap.ID); !ok {
		return i.ColorAt(p)
	}
	at := i.Transform.Inverse().Apply(p)
	index := func(l scene.Length) int32 { return int32(math.Floor(min(max(float64(l), -1), maxPixels))) }
	key := pixel{i.Bitmap.ID, index(at.X), index(at.Y)}
	c, ok := sampled.get(key)
	if !ok {
		if _, err := i.Bitmap.Pixels(); err == nil { // the file may have been saved since
			c = i.ColorAt(p)
			sampled.set(key, c)
		}
	}
	return c
}

// facts is a map that starts afresh when it is full. It is safe for concurrent use.
type facts[Key comparable, Value any] struct {
	most   int
	mu     sync.Mutex
	values map[Key]Value
}

func (f *facts[Key, Value]) get(key Key) (Value, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	value, ok := f.values[key]
	return value, ok
}

func (f *facts[Key, Value]) set(key Key, value Value) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.values == nil || len(f.values) >= f.most {
		f.values = map[Key]Value{}
	}
	f.values[key] = value
}

func (f *facts[Key, Value]) forget() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.values = nil
}
