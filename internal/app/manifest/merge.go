package manifest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/target"
)

// Scope is how much of a game a build made.
type Scope struct {
	// Components are the ids of all that the game has, made or not.
	Components []string
	Targets    []string
	// Partial says that only some components or pieces were made, and Whole whether all of one component was.
	Partial bool
	Whole   func(id string) bool
}

// Keep carries over from an earlier manifest what lies outside this build's scope.
func (m *Manifest) Keep(previous *Manifest, scope Scope) {
	if previous == nil {
		previous = &Manifest{}
	}
	otherTargets := func(files []string) []string {
		return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
			folder, _, _ := strings.Cut(file, "/")
			return slices.Contains(scope.Targets, folder)
		})
	}
	if scope.Partial {
		m.Files = merged(m.Files, previous.Files)
	} else {
		m.Files = merged(m.Files, otherTargets(previous.Files))
	}
	components := []*Component{}
	for _, id := range scope.Components {
		now, before := m.Component(id), previous.Component(id)
		if now != nil {
			now.keep(cmp.Or(before, &Component{}), otherTargets, scope.Whole(id))
		} else {
			now = before
		}
		if now != nil {
			components = append(components, now)
		}
	}
	m.Components = components
}

func (c *Component) keep(before *Component, filter func([]string) []string, whole bool) {
	unowned := filter
	if !whole {
		unowned = slices.Clone
	}
	c.Files = merged(c.Files, unowned(before.Files))
	named := map[string][]*Piece{}
	for _, p := range c.Pieces {
		named[p.Name] = append(named[p.Name], p)
	}
	for _, old := range before.Pieces {
		switch same := named[old.Name]; {
		case len(same) == 0:
			c.Files = merged(c.Files, unowned(old.Files))
		case same[0].leftOut:
			*same[0], named[old.Name] = *old, same[1:]
		default:
			same[0].Files, named[old.Name] = merged(same[0].Files, filter(old.Files)), same[1:]
		}
	}
	c.Pieces = slices.DeleteFunc(c.Pieces, func(p *Piece) bool { return p.leftOut })
}

// merged keeps each target's files together and in order, however the builds were split.
func merged(a, b []string) []string {
	for _, file := range b {
		if !slices.Contains(a, file) {
			a = append(a, file)
		}
	}
	slices.SortStableFunc(a, func(x, y string) int {
		x, _, _ = strings.Cut(x, "/")
		y, _, _ = strings.Cut(y, "/")
		return strings.Compare(x, y)
	})
	return a
}

// Outdated returns the files that were kept from an earlier build, though they show pieces that have changed since.
func (m *Manifest) Outdated(previous *Manifest, made []target.File) []string {
	if previous == nil {
		return nil
	}
	var suspects []string
	for _, c := range m.Components {
		before := cmp.Or(previous.Component(c.ID), &Component{})
		had := map[string]bool{}
		printed := func(p *Piece) string { return fmt.Sprint(p.Name, " ", p.Look, " ", p.Quantity) }
		for _, p := range before.Pieces {
			had[printed(p)] = true
		}
		changed := len(before.Pieces) != len(c.Pieces)
		for _, p := range c.Pieces {
			if !had[printed(p)] {
				changed, suspects = true, append(suspects, p.Files...)
			}
		}
		if changed {
			suspects = slices.Concat(suspects, c.Files, m.Files)
		}
	}
	fresh := map[string]bool{}
	for _, f := range made {
		fresh[f.Path] = true
	}
	slices.Sort(suspects)
	return slices.DeleteFunc(slices.Compact(suspects), func(file string) bool { return fresh[file] })
}
