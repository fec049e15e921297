package uploadtest

import (
	"bytes"
	"cmp"
	"crypto/sha1"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // the only format that can be CMYK
	_ "image/png"
	"strconv"
)

// content is what the server remembers of a file's bytes.
type content struct {
	// suits is "pdf", "cut", or "" for an image.
	suits, sha1 string
	image       image.Config
}

func (s *Server) store(o *Object, data []byte) *fault {
	sum := sha1.Sum(data)
	o.content = &content{sha1: hex.EncodeToString(sum[:])}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch o.content.image = config; {
	case bytes.HasPrefix(data, []byte("%PDF")):
		o.content.suits = "pdf"
	case err != nil && bytes.Contains(data, []byte("<svg")):
		o.content.suits = "cut"
	case err != nil || config.ColorModel == color.CMYKModel && !s.switches.CMYKAtAttachment:
		return &fault{444, "That type of file is not allowed."}
	}
	digests := fields{"base64": base64.RawStdEncoding.EncodeToString(sum[:]), "opaque": "of-other-bytes"}
	o.Fields["sha1_digest"], o.Fields["file_size"], o.Fields["status"] = cmp.Or(digests[s.switches.Digest], o.content.sha1), strconv.Itoa(len(data)), "Ready"
	if s.switches.StayProcessing {
		o.Fields["status"] = "Processing"
	}
	return nil
}

// suits says why a file cannot be a side of an object, or is nil.
func (s *Server) suits(o *Object, side string, file *Object) *fault {
	if file == nil || file.content == nil {
		return &fault{440, side + "_id not found."}
	}
	p, c := cmp.Or(o.product, o.parent.product), file.content
	switch {
	case side == c.suits:
	case p == nil || c.suits != "" || side == "pdf" || side == "cut":
		return &fault{445, "That is the wrong type of file for " + side + "."}
	case c.image.ColorModel == color.CMYKModel:
		return &fault{445, "The image must be RGB."}
	case c.image.Width != p.PixelWidth || c.image.Height != p.PixelHeight:
		return &fault{445, fmt.Sprintf("The image must be %dx%d pixels.", p.PixelWidth, p.PixelHeight)}
	}
	return nil
}
