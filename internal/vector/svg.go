package vector

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/pnp/pnp/internal/diag"
)

const (
	svgNamespace = "http://www.w3.org/2000/svg"
	maxDepth     = 64
)

// ParseIcon reads an SVG file of plain shapes. Whatever it cannot draw is an
// error, in a diag.List that is positioned in file.
func ParseIcon(file string, svg []byte) (*Icon, error) {
	r := svgReader{source: svg, decoder: xml.NewDecoder(bytes.NewReader(svg)), pos: diag.Pos{File: file, Line: 1, Col: 1}}
	if err := r.read(); err != nil {
		var syntax *xml.SyntaxError
		message := err.Error()
		if errors.As(err, &syntax) {
			message = syntax.Msg
		}
		r.report(diag.New(diag.Pos{}, diag.Syntax, "this is not valid SVG: %s", message))
	}
	if err := r.faults.Err(); err != nil {
		return nil, err
	}
	return &r.icon, nil
}

type svgReader struct {
	source  []byte
	decoder *xml.Decoder
	// pos and offset both mark the start of the current token.
	pos    diag.Pos
	offset int64
	// open holds the elements not yet closed, outermost first.
	open   []*node
	icon   Icon
	faults diag.List
}

func (r *svgReader) report(err error) { r.faults.Add(err, r.pos) }

func (r *svgReader) read() error {
	for {
		next := r.decoder.InputOffset()
		r.pos, r.offset = r.pos.After(string(r.source[r.offset:next])), next
		token, err := r.decoder.Token()
		if errors.Is(err, io.EOF) {
			return errors.New("there is no <svg> element")
		}
		if err != nil {
			return err
		}
		switch tag := token.(type) {
		case xml.StartElement:
			if err := r.enter(tag); err != nil {
				return err
			}
		case xml.EndElement:
			if r.open = r.open[:len(r.open)-1]; len(r.open) == 0 {
				return nil
			}
		}
	}
}

func (r *svgReader) enter(tag xml.StartElement) error {
	e := newElement(tag)
	n := &node{style: initialStyle}
	switch {
	case len(r.open) == 0:
		if e.name != "svg" {
			return errors.New("it starts with <" + e.name + ">, not <svg>")
		}
		r.icon = Icon{view: e.viewBox(), root: n}
	case isAnnotation(tag.Name):
		return r.decoder.Skip()
	case len(r.open) > maxDepth:
		r.report(diag.New(diag.Pos{}, diag.Limit, "the icon's groups are nested more than %d deep", maxDepth).WithHint("ungroup them"))
		return r.decoder.Skip()
	case e.name == "defs":
		// Editors leave these empty. The node joins no parent, so its contents are checked but not drawn.
	default:
		if e.name != "g" {
			var err error
			if n.path, err = e.outline(); errors.Is(err, errNotShape) {
				r.report(unsupported("an icon cannot use <%s>", e.name).WithHint("convert it to plain paths in your drawing program"))
				return r.decoder.Skip()
			}
			e.note(err)
		}
		parent := r.open[len(r.open)-1]
		parent.children = append(parent.children, n)
		n.style = parent.style
		n.style.opacity = 1
	}
	e.present(n)
	for _, err := range e.faults {
		r.report(err)
	}
	r.open = append(r.open, n)
	return nil
}

// newElement drops attributes in other namespaces, which are editors' notes.
func newElement(tag xml.StartElement) *element {
	e := &element{name: tag.Name.Local, attributes: map[string]string{}}
	for _, a := range tag.Attr {
		if a.Name.Space == "" {
			e.attributes[a.Name.Local] = strings.TrimSpace(a.Value)
		}
	}
	return e
}

func isAnnotation(name xml.Name) bool {
	foreign := name.Space != "" && name.Space != svgNamespace
	return foreign || name.Local == "title" || name.Local == "desc" || name.Local == "metadata"
}
