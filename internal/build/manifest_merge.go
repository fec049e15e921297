package build

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/target"
)

// keep carries over from an earlier manifest what this build did not make
// again: other components under --only, and other targets' files.
func (m *Manifest) keep(previous *Manifest, ids []string, o Options) {
	if previous == nil {
		previous = &Manifest{}
	}
	otherTargets := func(files []string) []string {
		return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
			folder, _, _ := strings.Cut(file, "/")
			return slices.Contains(o.Targets, folder)
		})
	}
	if len(o.Only) > 0 {
		m.Files = merged(m.Files, previous.Files)
	} else {
		m.Files = merged(m.Files, otherTargets(previous.Files))
	}
	components := []*ManifestComponent{}
	for _, id := range ids {
		now, before := m.Component(id), previous.Component(id)
		if now != nil {
			now.keep(cmp.Or(before, &ManifestComponent{}), otherTargets, o.Only.whole(id))
		} else {
			now = before
		}
		if now != nil {
			components = append(components, now)
		}
	}
	m.Components = components
}

func (c *ManifestComponent) keep(before *ManifestComponent, filter func([]string) []string, whole bool) {
	unowned := filter
	if !whole {
		unowned = slices.Clone
	}
	c.Files = merged(c.Files, unowned(before.Files))
	named := map[string][]*ManifestPiece{}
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
	c.Pieces = slices.DeleteFunc(c.Pieces, func(p *ManifestPiece) bool { return p.leftOut })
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

// outdated returns the files that were kept from an earlier build, though they show pieces that have changed since.
func (m *Manifest) outdated(previous *Manifest, made []target.File) []string {
	if previous == nil {
		return nil
	}
	var suspects []string
	for _, c := range m.Components {
		before := cmp.Or(previous.Component(c.ID), &ManifestComponent{})
		had := map[string]bool{}
		printed := func(p *ManifestPiece) string { return fmt.Sprint(p.Name, " ", p.Look, " ", p.Quantity) }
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
