// Package nesting says which boxes a run of text was set in, so that a table or a form can be read back from its scene.
package nesting

// Kind is how a box arranges the boxes in it.
type Kind uint8

// The kinds.
const (
	Other Kind = iota
	Column
	Grid
)

// Box is one box of a layout. Its address tells it from the others.
type Box struct {
	// Parent is nil for the outermost.
	Parent *Box
	Kind   Kind
	// Header counts a grid's rows of headings.
	Header int
	// Row, From and To place a grid's cell, which covers the columns from From to just before To.
	Row, From, To int
}
