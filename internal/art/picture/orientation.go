package picture

import (
	"encoding/binary"

	"github.com/pnp/pnp/layout/scene"
)

// orientation is EXIF's number, from 1 to 8, for how a camera was held.
type orientation uint16

// matrix turns the unit square of the stored pixels upright.
func (o orientation) matrix() scene.Matrix {
	turns := [...]scene.Matrix{
		2: {A: -1, D: 1, E: 1}, 3: {A: -1, D: -1, E: 1, F: 1}, 4: {A: 1, D: -1, F: 1},
		5: {B: 1, C: 1}, 6: {B: 1, C: -1, E: 1}, 7: {B: -1, C: -1, E: 1, F: 1}, 8: {B: -1, C: 1, F: 1},
	}
	if o < 2 || int(o) >= len(turns) {
		return scene.Identity()
	}
	return turns[o]
}

// orientationIn reads the first directory of EXIF data. Viewers ignore data that is damaged, and so does this.
func orientationIn(exif []byte) orientation {
	const header, entrySize, tag, upright = 8, 12, 0x0112, 1
	if len(exif) < header {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if string(exif[:2]) == "II" {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(exif[4:]))
	if directory+2 > int64(len(exif)) {
		return upright
	}
	entries := exif[directory+2:]
	for n := order.Uint16(exif[directory:]); n > 0 && len(entries) >= entrySize; n, entries = n-1, entries[entrySize:] {
		if order.Uint16(entries) == tag {
			return orientation(order.Uint16(entries[8:]))
		}
	}
	return upright
}
