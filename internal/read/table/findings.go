package table

import (
	"strconv"
	"strings"

	"github.com/pnp/pnp/internal/diag"
)

// condense keeps one file from filling the screen. It says each assumption once, and counts the
// findings of a code that come after the first few.
func condense(findings diag.List) diag.List {
	var kept diag.List
	var codes []diag.Code
	byCode, said := map[diag.Code]diag.List{}, map[string]bool{}
	for _, d := range findings.Sorted() {
		if d.Code == diag.Assumed && said[d.File+d.Message] {
			continue
		}
		if byCode[d.Code] == nil {
			codes = append(codes, d.Code)
		}
		said[d.File+d.Message] = true
		byCode[d.Code] = append(byCode[d.Code], d)
	}
	for _, code := range codes {
		all := byCode[code]
		if len(all) <= maxCellFaults+1 {
			kept = append(kept, all...)
			continue
		}
		rest := all[maxCellFaults:]
		last := *rest[0]
		last.Message += "; " + strconv.Itoa(len(rest)-1) + " more like this, as far as " + rest[len(rest)-1].WholeLine().String() + ", are not listed"
		kept = append(append(kept, all[:maxCellFaults]...), &last)
	}
	return kept
}

// quote shows the start of a user's text in a message.
func quote(text string) string {
	const longest = 60
	letters := []rune(text)
	if len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	return strconv.Quote(text)
}

// quoteAll lists the first few of some names.
func quoteAll(names []string) string {
	var quoted []string
	for _, name := range names[:min(len(names), maxCellFaults)] {
		quoted = append(quoted, quote(name))
	}
	if len(names) > maxCellFaults {
		quoted = append(quoted, "and "+strconv.Itoa(len(names)-maxCellFaults)+" more")
	}
	return strings.Join(quoted, ", ")
}
