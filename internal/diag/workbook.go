package diag

import (
	"path"
	"strconv"
	"strings"
)

// InWorkbook reports whether the position is a cell's, so that Line is its row and Col its column.
func (p Pos) InWorkbook() bool {
	extension := path.Ext(p.File)
	return strings.EqualFold(extension, ".xlsx") || strings.EqualFold(extension, ".xlsm") || strings.EqualFold(extension, ".ods")
}

// Cell names a workbook's cell, as in C7, and is empty for any other position.
func (p Pos) Cell() string {
	if !p.InWorkbook() || p.Line == 0 || p.Col == 0 {
		return ""
	}
	return ColumnLetters(p.Col) + strconv.Itoa(p.Line)
}

// ColumnLetters names a column, counted from 1, as a spreadsheet does.
func ColumnLetters(column int) string {
	letters := ""
	for ; column > 0; column = (column - 1) / 26 {
		letters = string(rune('A'+(column-1)%26)) + letters
	}
	return letters
}
