package table

import (
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

// parseJSON reads one value, or several in a row as a list, which is how JSON Lines holds a table.
func parseJSON(file source.Snippet, _ Options) (*Value, error) {
	r := &jsonReader{text: file.Text, pos: file.Pos, decoder: json.NewDecoder(strings.NewReader(file.Text))}
	r.decoder.UseNumber()
	all := &Value{Kind: List, Snippet: source.Snippet{Pos: file.Pos}}
	for strings.TrimSpace(r.text[r.decoder.InputOffset():]) != "" {
		v, err := r.value(0)
		if err != nil {
			return nil, err
		}
		all.Items = append(all.Items, v)
	}
	switch len(all.Items) {
	case 0:
		return nil, diag.New(file.Pos, diag.Syntax, "the file is empty").WithHint(`write a list of rows: [{"name": "Bolt"}]`)
	case 1:
		return all.Items[0], nil
	}
	return all, nil
}

type jsonReader struct {
	text    string
	decoder *json.Decoder
	// pos is the position of offset, where the latest token starts.
	pos           diag.Pos
	offset, count int
}

func (r *jsonReader) token() (json.Token, error) {
	start := len(r.text) - len(strings.TrimLeft(r.text[r.decoder.InputOffset():], " \t\n,:"))
	r.pos, r.offset = r.pos.After(r.text[r.offset:start]), start
	token, err := r.decoder.Token()
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, diag.New(r.pos, diag.Syntax, "the JSON ends too soon").WithHint("close every bracket and quote")
	} else if err != nil {
		return nil, diag.New(r.pos, diag.Syntax, "this is not valid JSON: %v", err).
			WithHint(`JSON wants "double quotes", and a comma between items but not after the last; it has no comments`)
	}
	return token, nil
}

func (r *jsonReader) value(depth int) (*Value, error) {
	token, err := r.token()
	if err != nil {
		return nil, err
	}
	if r.count++; r.count > maxValues {
		return nil, checkSize(r.pos, 0, 0, r.count)
	}
	v := &Value{Kind: Text, Snippet: source.Snippet{Pos: r.pos, Raw: r.text[r.offset:]}}
	switch token := token.(type) {
	case string:
		v.Text = token
	case json.Number:
		v.Kind, v.Text = Number, token.String()
	case bool:
		v.Kind, v.Text = Boolean, strconv.FormatBool(token)
	case json.Delim:
		if v.Kind = List; token == '{' {
			v.Kind = Map
		}
		return v, r.members(v, depth+1)
	}
	v.IfPrinted = slot{}.respelled(v)
	return v, nil
}

func (r *jsonReader) members(v *Value, depth int) error {
	if depth > maxDepth {
		return tooDeep(v.Pos)
	}
	seen := map[string]bool{}
	for r.decoder.More() {
		item, err := r.value(depth)
		if err != nil {
			return err
		}
		if v.Kind == List {
			v.Items = append(v.Items, item)
			continue
		}
		if seen[item.Text] {
			return diag.New(item.Pos, diag.Syntax, "the key %q is given twice", item.Text).WithHint("remove or rename one")
		}
		value, err := r.value(depth)
		if err != nil {
			return err
		}
		seen[item.Text], v.Fields = true, append(v.Fields, Field{item.Text, item.Pos, value})
	}
	_, err := r.token()
	return err
}
