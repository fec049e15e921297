package object

import "fmt"

// File is a trailer and the objects that it may lead to.
type File struct {
	// Trailer holds Root and Info, each as a Ref. Writing works out the Size and the ID.
	Trailer Dict
	// objects holds Ref n at n-1.
	objects []Object
}

// Add lets several objects share o, by referring to it.
func (f *File) Add(o Object) Ref {
	f.objects = append(f.objects, o)
	return Ref(len(f.objects))
}

// Resolve returns what a Ref stands for, and any other object as it is.
func (f *File) Resolve(o Object) Object {
	switch o := o.(type) {
	case nil:
		return Null{}
	case Ref:
		if o < 1 || int(o) > len(f.objects) {
			return Null{}
		}
		return f.objects[o-1]
	}
	return o
}

// Find follows keys through dictionaries and references, to an object that must be a T.
// The result is not a copy, so changing a Dict changes the file.
func Find[T Object](f *File, from Object, keys ...Name) (T, error) {
	at := f.Resolve(from)
	for _, key := range keys {
		dict, _ := at.(Dict)
		at = f.Resolve(dict[key])
	}
	found, ok := at.(T)
	if !ok {
		return found, fmt.Errorf("found %T, not %T, at %v", at, found, keys)
	}
	return found, nil
}
