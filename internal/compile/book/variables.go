package book

import "github.com/pnp/pnp/internal/eval/interp"

// variables are the names that for and let have given, at one place in a file.
type variables struct {
	byName map[string]*interp.Global
	// definitions are in order, each with the variable that it hid.
	definitions []definition
}

type definition struct {
	name   string
	hidden *interp.Global
}

func (v *variables) define(all ...*interp.Global) {
	if v.byName == nil {
		v.byName = map[string]*interp.Global{}
	}
	for _, g := range all {
		v.definitions = append(v.definitions, definition{g.Name, v.byName[g.Name]})
		v.byName[g.Name] = g
	}
}

func (v *variables) count() int { return len(v.definitions) }

// forget undoes all but so many definitions.
func (v *variables) forget(count int) {
	for i := len(v.definitions) - 1; i >= count; i-- {
		if d := v.definitions[i]; d.hidden != nil {
			v.byName[d.name] = d.hidden
		} else {
			delete(v.byName, d.name)
		}
	}
	v.definitions = v.definitions[:count]
}

// usedBy returns those that a hole must keep until it is filled.
func (v *variables) usedBy(h interp.Hole) map[string]*interp.Global {
	used := map[string]*interp.Global{}
	for _, word := range h.Words() {
		if g := v.byName[word]; g != nil {
			used[word] = g
		}
	}
	return used
}
