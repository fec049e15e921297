// Package object holds a PDF file as typed objects, so that it can be amended between reading and writing.
//
// Objects are found by following references from the trailer. Their numbers mean nothing:
// writing gives them new ones, and leaves out whatever the trailer no longer leads to.
package object

// Object is one of the types below.
type Object interface{ isObject() }

type (
	// Null is also what a missing entry or object stands for.
	Null struct{}
	Bool bool
	Int  int64
	// Real is written with every digit that it has, so round it first. A whole one reads back as an Int.
	Real float64
	// Name has no slash before it, and no escapes.
	Name string
	// String is bytes, in whatever encoding its entry calls for.
	String string
	Array  []Object
	Dict   map[Name]Object

	// Ref stands for an object of the File that it came from.
	Ref int

	// Stream is data, already encoded as its Dict says. Writing works out the Length.
	// It may stand in an Array or a Dict, and is then written as an object of its own.
	Stream struct {
		Dict Dict
		Data []byte
	}

	// Lazy makes an object just before it is written. The result is not kept, so large ones take turns in memory.
	Lazy func() (Object, error)
)

func (Null) isObject()   {}
func (Bool) isObject()   {}
func (Int) isObject()    {}
func (Real) isObject()   {}
func (Name) isObject()   {}
func (String) isObject() {}
func (Array) isObject()  {}
func (Dict) isObject()   {}
func (Ref) isObject()    {}
func (Stream) isObject() {}
func (Lazy) isObject()   {}
