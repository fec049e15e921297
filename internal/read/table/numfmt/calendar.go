package numfmt

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	// firstAgreedDay is 1 March 1900. Before it, Excel and LibreOffice are a day apart.
	firstAgreedDay = 61
	// lastDay is 31 December 9999.
	lastDay = 2_958_465
)

// Calendar shows dates and times. Excelize knows the names of months and days in every language, but formats
// only cells, so each date passes through the one cell of a workbook in memory.
type Calendar struct {
	// From1904 is set for a workbook that counts its days from 1904, and not from 1900.
	From1904 bool
	scratch  *excelize.File
}

const scratchSheet, scratchCell = "Sheet1", "A1"

func (c *Calendar) open() error {
	if c.scratch != nil {
		return nil
	}
	file := excelize.NewFile()
	style, err := file.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy")})
	if err != nil {
		return err
	}
	if err := file.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &c.From1904}); err != nil {
		return err
	}
	c.scratch = file
	return file.SetCellStyle(scratchSheet, scratchCell, scratchCell, style)
}

func (c *Calendar) show(days float64, s section) (string, Doubt) {
	if days < 0 || days >= lastDay+1 || c.open() != nil {
		return General(days), Unknown
	}
	c.scratch.Styles.NumFmts.NumFmt[0].FormatCode = s.dateCode(days)
	stored := strconv.FormatFloat(days, 'G', keptDigits, 64)
	if c.scratch.SetCellDefault(scratchSheet, scratchCell, stored) != nil {
		return General(days), Unknown
	}
	text, err := c.scratch.GetCellValue(scratchSheet, scratchCell)
	switch {
	case err != nil || text == "" || text == stored && (days > 9999 || strings.Contains(text, ".")): // excelize gave up
		return General(days), Unknown
	case days < firstAgreedDay && !c.From1904 && slices.ContainsFunc(s.tokens, token.isOfDay):
		return text, Unknown
	case s.tokens.has(slash) && s.language != "" && !strings.HasSuffix(s.language, "09]"):
		return text, Regional // outside English, LibreOffice writes a slash for the region's own mark
	}
	return text, Sure
}

func (t token) isOfDay() bool {
	return t.kind == datePart && (strings.ContainsAny(t.text, "yYdD") || strings.HasPrefix(strings.ToLower(t.text), "mmm"))
}

var secondsIn = map[string]float64{"[hh]": 3600, "[mm]": 60, "[ss]": 1}

// dateCode writes the section again, without its colours and conditions.
func (s section) dateCode(days float64) string {
	code := s.language
	for _, t := range s.tokens {
		if math.Round(days*24*3600) < 10*secondsIn[strings.ToLower(t.text)] && t.kind == datePart {
			code += `"0"` // excelize does not pad a length of time
		}
		if t.kind == datePart || t.kind == digit || t.kind == point {
			code += t.text
		} else if t.text != "" {
			code += `"` + t.text + `"`
		}
	}
	return code
}
