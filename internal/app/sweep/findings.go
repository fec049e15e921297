package sweep

import (
	"maps"
	"regexp"
	"slices"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/kit"
)

// Finding is a fault that the game as written does not have.
type Finding struct {
	*diag.Diagnostic
	// Set is the simplest setting that shows it, and Flags the same for a shell.
	Set   kit.Set `json:"set"`
	Flags string  `json:"flags"`
	// Others counts the other settings that were tried and show it too.
	Others int `json:"other_settings"`

	// turned is Set without what was fixed for the whole sweep, and rank its place among those tried.
	turned kit.Set
	rank   int
}

// identity is the same for one fault under any setting.
type identity struct {
	pos  diag.Pos
	code diag.Code
	gist string
}

var (
	amounts = regexp.MustCompile(`[±+−-]?\d+(?:[.,/]\d+)*(?: (?:line|page|piece|card|time|pixel)s?)?`)
	quoted  = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
)

func identityOf(d *diag.Diagnostic) identity {
	id := identity{pos: d.Pos, code: d.Code}
	switch d.Code {
	case diag.Claim, diag.SaysZero: // one place, whatever it has come to say
	case diag.DataCheck:
		id.gist = amounts.ReplaceAllString(d.Message, "")
	default:
		id.gist = amounts.ReplaceAllString(quoted.ReplaceAllString(d.Message, ""), "")
	}
	return id
}

// findings keep, of each fault, only its simplest showing.
type findings map[identity]*Finding

func (all findings) add(f *Finding) {
	id := identityOf(f.Diagnostic)
	known := all[id]
	if known == nil {
		all[id] = f
		return
	}
	known.Others++
	if len(f.turned) < len(known.turned) || len(f.turned) == len(known.turned) && f.rank < known.rank {
		f.Others = known.Others
		all[id] = f
	}
}

// sorted is in source order.
func (all findings) sorted() []*Finding {
	var faults diag.List
	for _, f := range all {
		faults = append(faults, f.Diagnostic)
	}
	list := []*Finding{}
	for _, d := range faults.Sorted() {
		list = append(list, all[identityOf(d)])
	}
	return list
}

// simpler returns, for each fault that still needs several knobs, an untried setting with one fewer.
func (all findings) simpler(tried map[string]bool) []kit.Set {
	next := map[string]kit.Set{}
	for _, f := range all {
		for _, name := range slices.Sorted(maps.Keys(f.turned)) {
			fewer := maps.Clone(f.turned)
			delete(fewer, name)
			if len(fewer) > 0 && !tried[fewer.Flags()] {
				next[fewer.Flags()] = fewer
				break
			}
		}
	}
	var settings []kit.Set
	for _, flags := range slices.Sorted(maps.Keys(next)) {
		settings = append(settings, next[flags])
	}
	return settings
}
