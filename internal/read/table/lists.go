package table

import (
	"maps"
	"slices"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

// allLists is the sheet that takes rows from every list of a YAML or JSON file.
const allLists = "all"

// BareReading returns the settings for a file that has no game. In a game, a map of nothing but lists
// is one row, since a template may read it so. Here there is no such template, and each item is a row.
func BareReading(folder *source.Folder, name string, given map[string]string) map[string]string {
	if given["sheet"] != "" || !slices.Contains([]string{".yaml", ".yml", ".json"}, extension(name)) {
		return given
	}
	var o Options
	if page, isGiven := given["encoding"]; isGiven {
		o.Encoding, _ = source.FindEncoding(page) // the caller reports a bad setting, and a bad file too
	}
	v, err := readFile(folder, name, o)
	if err != nil || rowsField(v) != nil {
		return given
	}
	items, others := countLists(v)
	if items == 0 || others > 0 {
		return given
	}
	reading := map[string]string{"sheet": allLists}
	maps.Copy(reading, given)
	return reading
}

// isLine is true of a scalar, and of a map or list that may be a line of text which YAML took apart.
func isLine(v *Value) bool { return v.IsScalar() || v.typed != "" }

func isLines(v *Value) bool {
	return slices.ContainsFunc(v.Items, (*Value).IsScalar) &&
		!slices.ContainsFunc(v.Items, func(item *Value) bool { return !isLine(item) })
}

// holdsRows is true of an empty list too.
func holdsRows(v *Value) bool {
	return v.Kind == List && (len(v.Items) == 0 || isLines(v) || isTable(v))
}

// countLists returns how many items a map's lists have, and how many of its keys hold something else.
func countLists(v *Value) (items, others int) {
	for _, f := range v.Fields {
		if holdsRows(f.Value) {
			items += len(f.Value.Items)
		} else {
			others++
		}
	}
	return items, others
}

// lineRows makes a row of each string in a list.
func lineRows(list *Value) *Value {
	rows := &Value{Kind: List, Snippet: list.Snippet}
	for _, line := range list.Items {
		if !line.IsScalar() {
			if line.IfPrinted != nil {
				rows.Warnings = append(rows.Warnings, line.IfPrinted)
			}
			line = &Value{Kind: Text, Snippet: source.Snippet{Text: line.typed, Pos: line.Pos}}
		}
		if line.Text != "" {
			rows.Items = append(rows.Items, &Value{Kind: Map, Snippet: source.Snippet{Pos: line.Pos}, Fields: []Field{{"text", line.Pos, line}}})
		}
	}
	return rows
}

// joinLists makes one table of the lists in a map. If there are several, a row's key is its type.
func joinLists(v *Value) *Value {
	lists := slices.DeleteFunc(slices.Clone(v.Fields), func(f Field) bool { return !holdsRows(f.Value) })
	rows := &Value{Kind: List, Snippet: v.Snippet, Warnings: passedOver(v, lists)}
	for _, f := range lists {
		list := f.Value
		rows.Warnings = append(rows.Warnings, list.Warnings...)
		if isLines(list) {
			list = lineRows(list)
			rows.Warnings = append(rows.Warnings, list.Warnings...)
		}
		for _, row := range list.Items {
			switch {
			case len(lists) == 1:
			case row.Get("type") == nil:
				row = &Value{Kind: Map, Snippet: row.Snippet, Fields: append(slices.Clone(row.Fields), keyField("type", f))}
			default:
				rows.Warnings = append(rows.Warnings, diag.New(f.KeyPos, diag.Assumed, "the key %s is in no column of a row that has a type of its own", quote(f.Key)).
					WithHint("to have the key as the type, rename the rows' own column"))
			}
			rows.Items = append(rows.Items, row)
		}
	}
	return rows
}

// oneRowOfLists says that a map stays one row, though it is nearly all lists.
func oneRowOfLists(v *Value) diag.List {
	const itemsToAKey = 5
	items, others := countLists(v)
	if items == 0 || items <= itemsToAKey*others {
		return nil
	}
	return diag.List{diag.New(v.Pos, diag.Assumed, "took the whole file for one row, whose cells hold lists").
		WithHint("for a row from each item, set sheet to the key of one list, or to %s", allLists)}
}
