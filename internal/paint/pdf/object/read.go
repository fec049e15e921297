package object

import (
	"bytes"
	"errors"
)

// Read takes apart a file such as fpdf or Write makes: one cross-reference table, and a plain Length for each stream.
// It goes by that table, as any keyword may also occur in a string or a stream. Streams share memory with data.
func Read(data []byte) (*File, error) {
	const pointer = "startxref"
	p := &parser{data: data, at: bytes.LastIndex(data, []byte(pointer))}
	if p.at < 0 {
		return nil, errors.New("the file has no " + pointer)
	}
	p.expect(pointer)
	p.at = p.size()
	offsets := p.table()

	p.expect("trailer")
	p.expect("<<")
	f := &File{Trailer: p.dict(), objects: make([]Object, len(offsets))}
	delete(f.Trailer, "Size")
	delete(f.Trailer, "ID")
	for i, offset := range offsets {
		p.at = offset
		f.objects[i] = p.indirect(i + 1)
	}
	if p.err != nil {
		return nil, p.err
	}
	return f, nil
}

// table returns the offset of each object, from number 1.
func (p *parser) table() (offsets []int) {
	p.expect("xref", "0")
	count := p.size()
	p.expect("0000000000", "65535", "f")
	for p.err == nil && len(offsets) < count-1 {
		offsets = append(offsets, p.size())
		p.expect("00000", "n")
	}
	return offsets
}

func (p *parser) indirect(number int) Object {
	if p.size() != number {
		p.fail("the object that the table promises")
	}
	p.expect("0", "obj")
	o := p.object()
	if dict, ok := o.(Dict); ok && p.accept("stream\n") {
		o = p.stream(dict)
	}
	p.expect("endobj")
	return o
}

func (p *parser) stream(dict Dict) Stream {
	length, ok := dict["Length"].(Int)
	if !ok || length < 0 || length > Int(len(p.rest())) {
		p.fail("a stream with a Length that fits the file")
		return Stream{}
	}
	delete(dict, "Length")
	data := p.rest()[:length:length]
	p.at += len(data)
	p.expect("endstream")
	return Stream{Dict: dict, Data: data}
}
