package object

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
)

// header names the version that PrintScaling came with. Its comment tells other programs that the file is binary.
const header = "%PDF-1.6\n%\xE2\xE3\xCF\xD3\n"

// Write writes the objects that the trailer leads to, and an ID that is a digest of them.
// The same objects always give the same bytes. An error from a Lazy is returned as it is.
func (f *File) Write(to io.Writer) error {
	const bufferSize, idSize = 64 << 10, 16
	digest := sha256.New()
	w := &writer{file: f, to: bufio.NewWriterSize(io.MultiWriter(to, digest), bufferSize), numbers: map[Ref]int{}}
	w.numberOf = w.number

	// Spelling the trailer finds the first objects to write. It is spelt again at the end, with the ID.
	w.dict(f.Trailer)
	digest.Write(w.out)
	w.out = append(w.out[:0], header...)
	w.putEncoded()
	for len(w.pending) > 0 {
		if err := w.writeNext(); err != nil {
			return err
		}
	}
	table := w.offset
	w.writeTable()
	if err := w.to.Flush(); err != nil {
		return err
	}

	id := String(digest.Sum(nil)[:idSize])
	trailer := Dict{}
	maps.Copy(trailer, f.Trailer)
	trailer["ID"], trailer["Size"] = Array{id, id}, Int(len(w.offsets)+1)
	w.out = append(w.out, "trailer\n"...)
	w.dict(trailer)
	w.out = fmt.Appendf(w.out, "\nstartxref\n%d\n%%%%EOF\n", table)
	w.putEncoded()
	return cmp.Or(w.err, w.to.Flush())
}

// writer numbers each object when it first meets it, and writes depth first,
// so that the streams inside a Lazy's result are let go before the next is made.
type writer struct {
	encoder
	file   *File
	to     *bufio.Writer
	offset int

	numbers map[Ref]int
	// offsets holds that of object n at n-1.
	offsets []int
	// pending is a stack of what has a number, but is not yet written.
	pending []numbered
}

type numbered struct {
	object Object
	number int
	// ref is 0 for an object that stood inside another.
	ref Ref
}

func (w *writer) number(o Object) int {
	ref, shared := o.(Ref)
	if number := w.numbers[ref]; shared && number != 0 {
		return number
	}
	w.offsets = append(w.offsets, 0)
	number := len(w.offsets)
	if shared {
		w.numbers[ref] = number
	}
	w.pending = append(w.pending, numbered{w.file.Resolve(o), number, ref})
	return number
}

func (w *writer) writeNext() error {
	last := len(w.pending) - 1
	next := w.pending[last]
	w.pending = slices.Delete(w.pending, last, last+1)

	w.offsets[next.number-1] = w.offset
	w.out = append(strconv.AppendInt(w.out, int64(next.number), 10), " 0 obj\n"...)
	if err := w.writeBody(next.object); err != nil {
		return err
	}
	w.out = append(w.out, "\nendobj\n"...)
	w.putEncoded()

	// What this object led to is written in the order that it was added, so the earliest Lazy to fail is the one reported.
	slices.SortStableFunc(w.pending[last:], func(a, b numbered) int { return cmp.Compare(b.ref, a.ref) })
	return w.err
}

func (w *writer) writeBody(o Object) error {
	switch o := o.(type) {
	case Lazy:
		made, err := o()
		if err != nil {
			return err
		}
		return w.writeBody(made)
	case Stream:
		dict := Dict{}
		maps.Copy(dict, o.Dict)
		dict["Length"] = Int(len(o.Data))
		w.dict(dict)
		w.out = append(w.out, "\nstream\n"...)
		w.putEncoded()
		w.put(o.Data)
		w.out = append(w.out, "\nendstream"...)
	default:
		w.object(o)
	}
	return nil
}

func (w *writer) writeTable() {
	w.out = fmt.Appendf(w.out, "xref\n0 %d\n0000000000 65535 f \n", len(w.offsets)+1)
	for _, offset := range w.offsets {
		w.out = fmt.Appendf(w.out, "%010d 00000 n \n", offset)
	}
	w.putEncoded()
}

func (w *writer) putEncoded() {
	w.put(w.out)
	w.out = w.out[:0]
}

func (w *writer) put(data []byte) {
	_, _ = w.to.Write(data) // Flush reports any failure
	w.offset += len(data)
}
