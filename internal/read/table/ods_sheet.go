package table

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
)

// odsSheet reads one table. An ODS file holds each cell's text as it was shown, so no format need be applied.
type odsSheet struct {
	decoder *xml.Decoder
	styles  *odsStyles
	sheet   *sheet
	// columnStyles are for the cells that name no style.
	columnStyles []string
	rowsRead     int
}

// countIn reads an attribute that says how many there are of something. It stops just past the most that can be used.
func countIn(element xml.StartElement, name string, most int) int {
	n, _ := strconv.Atoi(attribute(element, name))
	return min(max(n, 1), most+1)
}

func (o *odsSheet) read() error {
	for !o.sheet.isDone() {
		token, err := o.decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		switch start, _ := token.(xml.StartElement); start.Name.Local {
		case "table-column":
			columns := countIn(start, "number-columns-repeated", maxColumns)
			columns = min(columns, maxColumns-len(o.columnStyles))
			o.columnStyles = append(o.columnStyles, slices.Repeat([]string{attribute(start, "default-cell-style-name")}, columns)...)
		case "table-row":
			err = o.readRow(start)
		case "shapes":
			err = o.decoder.Skip()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (o *odsSheet) readRow(row xml.StartElement) error {
	var filled []odsCell
	first, column := o.rowsRead+1, 1
	err := eachChild(o.decoder, func(element xml.StartElement) error {
		if element.Name.Local != "table-cell" && element.Name.Local != "covered-table-cell" {
			return o.decoder.Skip()
		}
		cell, err := o.readCell(element)
		cell.style = cmp.Or(attribute(element, "style-name"), attribute(row, "default-cell-style-name"))
		cell.column, cell.repeats = column, countIn(element, "number-columns-repeated", maxColumns)
		column = min(column+cell.repeats, maxColumns+1)
		if rows := countIn(element, "number-rows-spanned", lastSheetRow); rows > 1 {
			o.sheet.merged = append(o.sheet.merged, mergedRows{place{first, cell.column}, first + rows - 1})
		}
		if !o.shown(cell, cell.column).isEmpty() {
			filled = append(filled, cell)
		}
		return err
	})
	last := o.rowsRead + countIn(row, "number-rows-repeated", lastSheetRow)
	o.rowsRead = min(last, lastSheetRow)
	for number := first; number <= last && len(filled) > 0 && !o.sheet.isDone(); number++ {
		for _, cell := range filled {
			for column := cell.column; column < cell.column+cell.repeats && !o.sheet.isDone(); column++ {
				o.sheet.put(place{number, column}, o.shown(cell, column))
			}
		}
	}
	return err
}
