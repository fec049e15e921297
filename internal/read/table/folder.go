package table

import (
	"path"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

func readFolder(folder *source.Folder, name string, o Options) (*Value, error) {
	rows := &Value{Kind: List, Snippet: source.Snippet{Pos: diag.Pos{File: source.Clean(name)}}}
	var faults diag.List
	unread := folder.Unlisted(name)
	for _, file := range folder.List(name) {
		if strings.HasSuffix(file, "~") {
			continue // an editor's backup
		}
		if extension(file) == ".md" {
			unread = append(unread, path.Base(file))
			continue
		}
		v, err := readFile(folder, file, o)
		if err != nil {
			faults.Add(err, diag.Pos{File: file})
			continue
		}
		rows.Warnings = append(rows.Warnings, v.Warnings...)
		if v.Kind == List {
			rows.Items = append(rows.Items, v.Items...)
		} else {
			rows.Items = append(rows.Items, v)
		}
	}
	if len(unread) > 0 {
		rows.Warnings = append(rows.Warnings, diag.New(rows.Pos, diag.Assumed, "took %s for no part of the data", quoteAll(unread)).
			WithHint("a file of rows lies in the folder itself, is not Markdown, and has a name that does not start with #"))
	}
	return rows, faults.Err()
}
