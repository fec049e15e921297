package table

import (
	"cmp"
	"encoding/xml"
	"regexp"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/read/table/numfmt"
)

// odsCell is a cell and its repeats to the right, each of which may take another style from its column.
type odsCell struct {
	element         xml.StartElement
	spans           []odsSpan
	paragraphs      int
	style           string
	column, repeats int
}

type odsSpan struct {
	text  string
	style odsStyle
}

func (o *odsSheet) readCell(element xml.StartElement) (odsCell, error) {
	c := odsCell{element: element}
	err := eachChild(o.decoder, func(child xml.StartElement) error {
		if child.Name.Local != "p" && child.Name.Local != "h" { // a comment, or a drawing
			return o.decoder.Skip()
		}
		if c.paragraphs > 0 {
			c.spans = append(c.spans, odsSpan{text: "\n"})
		}
		c.paragraphs++
		return o.readParagraph(&c, o.styles.find("paragraph", attribute(child, "style-name")))
	})
	return c, err
}

// odsAsides hold text that is no part of the line that they are in.
var odsAsides = []string{"annotation", "note", "frame", "ruby-text"}

func (o *odsSheet) readParagraph(c *odsCell, style odsStyle) error {
	for open := []odsStyle{style}; len(open) > 0; {
		token, err := o.decoder.Token()
		current := open[len(open)-1]
		switch token := token.(type) {
		case xml.CharData:
			c.spans = append(c.spans, odsSpan{string(token), current})
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.StartElement:
			if slices.Contains(odsAsides, token.Name.Local) {
				err = o.decoder.Skip()
				break
			}
			open = append(open, o.styles.find("text", attribute(token, "style-name")).over(current))
			if space := o.spaceOf(token); space != "" {
				c.spans = append(c.spans, odsSpan{space, current})
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// spaceOf returns the white space that an element stands for, if any.
func (o *odsSheet) spaceOf(element xml.StartElement) string {
	switch element.Name.Local {
	case "tab":
		return "\t"
	case "line-break":
		return "\n"
	case "s":
		if spaces := countIn(element, "c", maxUnpacked); o.sheet.spend(spaces) {
			return strings.Repeat(" ", spaces)
		}
	}
	return ""
}

func (c odsCell) get(name string) string { return attribute(c.element, name) }

var odsError = regexp.MustCompile(`^Err:\d+$`)

// isError looks at every value-type, since LibreOffice writes its own beside the standard one.
func (c odsCell) isError(text string) bool {
	return slices.ContainsFunc(c.element.Attr, func(a xml.Attr) bool { return a.Name.Local == "value-type" && a.Value == "error" }) ||
		c.get("formula") != "" && (formulaError.MatchString(text) || odsError.MatchString(text))
}

func (o *odsSheet) shown(c odsCell, column int) shownCell {
	style := o.styles.find("table-cell", cmp.Or(c.style, itemAt(o.columnStyles, column-1)))
	var shown shownCell
	for _, span := range c.spans {
		shown.runs = append(shown.runs, run{span.text, span.style.over(style).on})
	}
	value := cmp.Or(c.get("string-value"), c.get("date-value"), c.get("time-value"), strings.ToUpper(c.get("boolean-value")))
	n, isNumber := finiteNumber(c.get("value"))
	if isNumber {
		value, shown.held = numfmt.General(n), wholeNumber(n)
	}
	switch kind, text := c.get("value-type"), itemAt(c.spans, 0).text; {
	case c.isError(text):
		shown.shownError = cmp.Or(text, "#N/A")
	case c.get("formula") != "" && c.paragraphs == 0 && kind == "":
		shown.lacksResult = true
	case isNumber && kind == "float" && o.styles.isGeneral[style.format]:
		shown.runs, shown.isNumber = []run{{value, style.on}}, true
	case c.paragraphs == 0: // a script wrote the value, and no program has shown it
		shown.runs = []run{{value, style.on}}
		if kind != "string" && kind != "boolean" {
			shown.doubt = numfmt.Unknown
		}
	case isBlank(shown.runs):
		shown.hidden = tidy(value)
	}
	return shown
}
