package upload

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pnp/pnp/internal/target/gamecrafter/upload/api"
)

func proofField(s Side) string { return "has_proofed_" + s.Field }

// changes returns the fields to send so that an object, nil if it is new, matches the plan.
// An approval outlives neither its image nor the cut lines round it; otherwise it is left alone.
func (r *run) changes(o *Object, remote api.Record) api.Fields {
	fields := maps.Clone(o.Fields)
	maps.DeleteFunc(fields, func(name, value string) bool { return remote.Text(name) == value })
	replaced := func(s Side) bool { return remote.Text(s.Field+"_id") != r.fileIDs[s.SHA1] }
	recut := slices.ContainsFunc(o.Sides, func(s Side) bool { return !s.proofable() && replaced(s) })
	for _, s := range o.Sides {
		if replaced(s) {
			fields[s.Field+"_id"] = r.fileIDs[s.SHA1]
		}
		switch approve, changed := r.Proofed && !s.Draft, replaced(s) || recut; {
		case !s.proofable():
		case approve && (changed || remote.Text(proofField(s)) != "1"):
			fields[proofField(s)] = "1"
		case changed:
			fields[proofField(s)] = "0"
		}
	}
	return fields
}

// verify compares what was read back with what was sent, since the service ignores a field that it does not know.
func verify(remote api.Record, sent api.Fields) error {
	for _, name := range slices.Sorted(maps.Keys(sent)) {
		if got := remote.Text(name); got != sent[name] && (got != "" || sent[name] != "0") {
			return fmt.Errorf("the service did not keep %s: it was sent %q, and reads back %q", name, sent[name], got)
		}
	}
	return nil
}

// count adds an object, as it was before and is now, to the result.
func (r *run) count(o *Object, before, now api.Record, sent api.Fields) {
	switch {
	case before == nil:
		r.result.Created++
	case len(sent) > 0:
		r.result.Updated++
	default:
		r.result.Unchanged++
	}
	for _, s := range o.Sides {
		if s.proofable() && now.Text(proofField(s)) != "1" {
			r.result.Unproofed++
		}
	}
}
