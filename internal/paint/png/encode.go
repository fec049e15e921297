package png

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"

	"github.com/klauspost/compress/flate"
)

// encoder is quicker than image/png because it filters only pictures and deflates lightly.
type encoder struct {
	deflater *flate.Writer
	deflated bytes.Buffer
	file     []byte
}

func (e *encoder) encode(w io.Writer, c *canvas) error {
	const (
		signature     = "\x89PNG\r\n\x1a\n"
		bitDepth      = 8
		trueColor     = 2
		perMetre      = 1
		metresPerInch = 0.0254
	)
	c.filter()
	if err := e.deflate(c.rows); err != nil {
		return err
	}
	density := int(math.Round(DPI / metresPerInch))
	e.file = append(e.file[:0], signature...)
	e.chunk("IHDR", append(pair(c.bounds.Dx(), c.bounds.Dy()), bitDepth, trueColor, 0, 0, 0))
	e.chunk("pHYs", append(pair(density, density), perMetre))
	e.chunk("IDAT", e.deflated.Bytes())
	e.chunk("IEND", nil)
	_, err := w.Write(e.file)
	return err
}

func (e *encoder) deflate(rows []byte) (err error) {
	const zlibHeader = "\x78\x01"
	e.deflated.Reset()
	e.deflated.WriteString(zlibHeader)
	if e.deflater != nil {
		e.deflater.Reset(&e.deflated)
	} else if e.deflater, err = flate.NewWriter(&e.deflated, flate.BestSpeed); err != nil {
		return err
	}
	if _, err := e.deflater.Write(rows); err != nil {
		return err
	}
	err = e.deflater.Close()
	e.deflated.Write(binary.BigEndian.AppendUint32(nil, adler(rows)))
	return err
}

func (e *encoder) chunk(kind string, data []byte) {
	e.file = binary.BigEndian.AppendUint32(e.file, uint32(len(data)))
	start := len(e.file)
	e.file = append(append(e.file, kind...), data...)
	e.file = binary.BigEndian.AppendUint32(e.file, crc32.ChecksumIEEE(e.file[start:]))
}

func pair(x, y int) []byte {
	return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(x)), uint32(y))
}

// filter takes from each row marked for it the row above. It spoils the canvas.
func (c *canvas) filter() {
	const highBits = 0x8080808080808080
	for start := len(c.rows) - c.stride; start > 0; start -= c.stride {
		if c.rows[start] != upFilter {
			continue
		}
		row, above := c.rows[start+1:start+c.stride], c.rows[start+1-c.stride:start]
		for ; len(row) >= 8; row, above = row[8:], above[8:] { // eight bytes at once, with no borrowing between them
			a, b := binary.LittleEndian.Uint64(row), binary.LittleEndian.Uint64(above)
			binary.LittleEndian.PutUint64(row, ((a|highBits)-(b&^highBits))^((a^^b)&highBits))
		}
		for i := range row {
			row[i] -= above[i]
		}
	}
}
