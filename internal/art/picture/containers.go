package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
)

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	exifPrefix   = "Exif\x00\x00"
	riffHeader   = 12
)

var (
	errCutShort = errors.New("the file is cut short")
	errCorrupt  = errors.New("the file is corrupt")
	errAnimated = errors.New("the file is an animation")
)

// walkPNG visits each chunk, with the length and kind before it and the checksum after.
func walkPNG(data []byte, visit func(kind string, chunk []byte)) error {
	const framing = 12
	for data = data[len(pngSignature):]; len(data) >= framing; {
		size := int64(binary.BigEndian.Uint32(data))
		if size > int64(len(data)-framing) {
			break
		}
		if crc32.ChecksumIEEE(data[4:8+size]) != binary.BigEndian.Uint32(data[8+size:]) {
			return errCorrupt
		}
		kind := string(data[4:8])
		if visit(kind, data[:framing+size]); kind == "IEND" {
			return nil
		}
		data = data[framing+size:]
	}
	return errCutShort
}

func inspectPNG(data []byte) (exif []byte, err error) {
	err = walkPNG(data, func(kind string, chunk []byte) {
		if kind == "eXIf" {
			exif = chunk[8 : len(chunk)-4]
		}
	})
	return exif, err
}

// barePNG keeps only the pixels, so that a viewer shows what the other painters do.
func barePNG(data []byte) ([]byte, error) {
	bare := append(make([]byte, 0, len(data)), pngSignature...)
	err := walkPNG(data, func(kind string, chunk []byte) {
		switch kind {
		case "IHDR", "PLTE", "tRNS", "IDAT", "IEND":
			bare = append(bare, chunk...)
		}
	})
	return bare, err
}

func inspectWebP(data []byte) (exif []byte, err error) {
	const framing = 8 // a kind and a length
	end := framing + int64(binary.LittleEndian.Uint32(data[4:]))
	if end > int64(len(data)) {
		return nil, errCutShort
	}
	for at := int64(riffHeader); at+framing <= end; {
		kind, size := string(data[at:at+4]), int64(binary.LittleEndian.Uint32(data[at+4:]))
		switch at += framing; {
		case at+size > end:
			return nil, errCorrupt
		case kind == "ANIM":
			return nil, errAnimated
		case kind == "EXIF":
			exif = bytes.TrimPrefix(data[at:at+size], []byte(exifPrefix))
		}
		at += size + size%2
	}
	return exif, nil
}

// JPEG markers.
const (
	firstRestart, lastRestart = 0xD0, 0xD7
	endOfImage                = 0xD9
	jfif, exifMarker          = 0xE0, 0xE1
	adobe, comment            = 0xEE, 0xFE
)

// walkJPEG visits each segment's marker and extent, and returns where the picture ends.
func walkJPEG(data []byte, visit func(marker byte, from, to int)) (int, error) {
	for at := 2; ; {
		skip := bytes.IndexByte(data[at:], 0xFF)
		if at += skip; skip < 0 || at+1 >= len(data) {
			return 0, errCutShort
		}
		switch marker := data[at+1]; {
		case marker == endOfImage:
			return at + 2, nil
		case marker == 0 || marker == 0xFF || marker >= firstRestart && marker <= lastRestart:
			at++ // still among compressed data
		case at+4 > len(data):
			return 0, errCutShort
		default:
			to := at + 2 + max(2, int(binary.BigEndian.Uint16(data[at+2:])))
			if to > len(data) {
				return 0, errCutShort
			}
			visit(marker, at, to)
			at = to
		}
	}
}

func inspectJPEG(data []byte) (exif []byte, err error) {
	_, err = walkJPEG(data, func(marker byte, from, to int) {
		if rest, ok := bytes.CutPrefix(data[from+4:to], []byte(exifPrefix)); ok && marker == exifMarker && exif == nil {
			exif = rest
		}
	})
	return exif, err
}

// bareJPEG drops the rotation, which some viewers would apply a second
// time, and with it thumbnails and the place where a photograph was taken.
func bareJPEG(data []byte) ([]byte, error) {
	bare, kept := make([]byte, 0, len(data)), 0
	end, err := walkJPEG(data, func(marker byte, from, to int) {
		if marker > jfif && marker <= comment && marker != adobe {
			bare, kept = append(bare, data[kept:from]...), to
		}
	})
	if err != nil {
		return nil, err
	}
	return append(bare, data[kept:end]...), nil
}
