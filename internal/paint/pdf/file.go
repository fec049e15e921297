package pdf

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
)

// file is a PDF taken apart into objects. It can read only what fpdf writes.
type file struct {
	// objects holds what stands between "obj" and "endobj", by object number.
	objects [][]byte
	// deferred fills in an object, and perhaps later ones, just before it is written.
	deferred   map[int]func() error
	root, info int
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
	f := &file{objects: make([][]byte, count), deferred: map[int]func() error{}}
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

// write lets go of each object once it is written.
func (f *file) write(w io.Writer) error {
	out, offset := bufio.NewWriterSize(w, 64<<10), 0
	put := func(parts ...[]byte) {
		for _, part := range parts {
			n, _ := out.Write(part) // Flush reports any failure
			offset += n
		}
	}
	// PrintScaling came with version 1.6. The comment tells other programs that the file is binary.
	put([]byte("%PDF-1.6\n%\xE2\xE3\xCF\xD3\n"))
	table := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(f.objects))
	for number := 1; number < len(f.objects); number++ {
		if fill := f.deferred[number]; fill != nil {
			if err := fill(); err != nil {
				return err
			}
		}
		table = fmt.Appendf(table, "%010d 00000 n \n", offset)
		put(fmt.Appendf(nil, "%d 0 obj\n", number), f.objects[number], []byte("\nendobj\n"))
		f.objects[number] = nil
	}
	put(table, fmt.Appendf(nil, "trailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", len(f.objects), f.root, f.info, offset))
	return out.Flush()
}
