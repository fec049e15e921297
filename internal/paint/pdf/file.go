package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/klauspost/compress/zlib"
)

// file is a PDF taken apart into objects. It can read only what fpdf writes.
type file struct {
	// objects holds what stands between "obj" and "endobj", by object number.
	objects    [][]byte
	root, info int
	deflater   *zlib.Writer
}

// readFile goes by the cross-reference table alone, as any keyword may also occur in a string or a stream.
func readFile(data []byte) (*file, error) {
	table := bytes.LastIndex(data, []byte("\nxref\n")) + 1
	r := bytes.NewReader(data[table:])
	var count int
	if _, err := fmt.Fscanf(r, "xref\n0 %d\n0000000000 65535 f\n", &count); err != nil {
		return nil, fmt.Errorf("cross-reference table: %w", err)
	}
	numberAt := map[int]int{}
	for number := 1; number < count; number++ {
		var offset int
		if _, err := fmt.Fscanf(r, "%d 00000 n\n", &offset); err != nil {
			return nil, fmt.Errorf("offset of object %d: %w", number, err)
		}
		numberAt[offset] = number
	}
	f := &file{objects: make([][]byte, count)}
	if _, err := fmt.Fscanf(r, "trailer\n<<\n/Size %d\n/Root %d 0 R\n/Info %d 0 R", &count, &f.root, &f.info); err != nil {
		return nil, fmt.Errorf("trailer: %w", err)
	}
	end := table
	for _, offset := range slices.Backward(slices.Sorted(maps.Keys(numberAt))) {
		number := numberAt[offset]
		object, opens := bytes.CutPrefix(data[min(offset, end):end], fmt.Appendf(nil, "%d 0 obj\n", number))
		object, closes := bytes.CutSuffix(object, []byte("\nendobj\n"))
		if !opens || !closes {
			return nil, fmt.Errorf("object %d is not at its offset", number)
		}
		f.objects[number], end = object, offset
	}
	return f, nil
}

// stream returns a deflated stream object.
func (f *file) stream(entries string, data []byte) ([]byte, error) {
	var deflated bytes.Buffer
	if f.deflater == nil {
		f.deflater = zlib.NewWriter(nil)
	}
	f.deflater.Reset(&deflated)
	_, err := f.deflater.Write(data)
	err = errors.Join(err, f.deflater.Close())
	return fmt.Appendf(nil, "<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, deflated.Len(), deflated.Bytes()), err
}

func (f *file) bytes() []byte {
	// PrintScaling came with version 1.6. The comment tells other programs that the file is binary.
	out := []byte("%PDF-1.6\n%\xE2\xE3\xCF\xD3\n")
	table := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(f.objects))
	for number := 1; number < len(f.objects); number++ {
		table = fmt.Appendf(table, "%010d 00000 n \n", len(out))
		out = fmt.Appendf(out, "%d 0 obj\n%s\nendobj\n", number, f.objects[number])
	}
	return fmt.Appendf(out, "%strailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n",
		table, len(f.objects), f.root, f.info, len(out))
}
