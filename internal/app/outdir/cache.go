package outdir

import (
	"encoding/json"
	"hash/crc32"
	"io"
	"os"
	"sync"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// cache says what each file was made from, by path. It holds no times, so equal builds leave equal caches.
type cache map[string]entry

type entry struct {
	Key  string `json:"key"`
	Size int64  `json:"size"`
	Sum  uint32 `json:"sum"`
}

// readCache takes a missing or damaged cache for an empty one.
func readCache(name string) cache {
	var c cache
	if data, err := os.ReadFile(name); err != nil || json.Unmarshal(data, &c) != nil || c == nil {
		return cache{}
	}
	return c
}

func (c cache) write(w io.Writer) error { return json.NewEncoder(w).Encode(c) }

var scratch = sync.Pool{New: func() any { return new([128 << 10]byte) }}

// describes reads the file, so that one that was edited or cut short is never kept.
func (e entry) describes(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	sum, buffer := crc32.New(castagnoli), scratch.Get().(*[128 << 10]byte)
	defer scratch.Put(buffer)
	size, err := io.CopyBuffer(sum, io.LimitReader(file, e.Size+1), buffer[:])
	return err == nil && size == e.Size && sum.Sum32() == e.Sum
}
