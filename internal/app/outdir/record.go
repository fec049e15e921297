package outdir

import (
	"encoding/json"
	"hash/crc32"
	"io"
	"os"
	"sync"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// record says, by path, what pnp wrote and what it was made from. It holds no times, so equal builds leave equal records.
type record map[string]entry

type entry struct {
	Key  string `json:"key"`
	Size int64  `json:"size"`
	Sum  uint32 `json:"sum"`
}

// readRecord takes a missing or damaged record for an empty one.
func readRecord(name string) record {
	var r record
	if data, err := os.ReadFile(name); err != nil || json.Unmarshal(data, &r) != nil || r == nil {
		return record{}
	}
	return r
}

func (r record) write(w io.Writer) error { return json.NewEncoder(w).Encode(r) }

var scratch = sync.Pool{New: func() any { return new([128 << 10]byte) }}

// describes reads the file, so that one that was edited or cut short is never taken for pnp's.
func (e entry) describes(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() != e.Size {
		return false
	}
	sum, err := sumOf(name, e.Size)
	return err == nil && sum == e.Sum
}

// sumOf returns the checksum of a file's first bytes.
func sumOf(name string, size int64) (uint32, error) {
	file, err := os.Open(name)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }()
	sum, buffer := crc32.New(castagnoli), scratch.Get().(*[128 << 10]byte)
	defer scratch.Put(buffer)
	_, err = io.CopyBuffer(sum, io.LimitReader(file, size), buffer[:])
	return sum.Sum32(), err
}
