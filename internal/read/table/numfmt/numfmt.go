// Package numfmt shows a value as a spreadsheet's number format does, with US separators.
//
// Excelize has a formatter, but it ignores conditions and the section for zero, and gets fractions, exponents and
// words round General wrong. So only dates and times are left to it.
package numfmt

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Doubt is why a spreadsheet may show a value in another way.
type Doubt uint8

// The doubts.
const (
	Sure Doubt = iota
	// Regional formats follow the settings of the computer that opens the workbook.
	Regional
	// Unknown formats have a part that is not understood, or that spreadsheet programs disagree on.
	Unknown
)

const (
	// maxCode is the most characters that Excel takes.
	maxCode = 255
	// maxCopies is how often a format may repeat a cell's text.
	maxCopies = 8
)

// Format is a parsed format code. Its zero value is General.
type Format struct {
	numbers []section
	text    *section
	// hasConditions is set if any was written, as in [>100].
	hasConditions bool
	doubt         Doubt
}

// Parse reads a format code such as `0.00" VP";[Red]-0.00`.
func Parse(code string) Format {
	if utf8.RuneCountInString(code) > maxCode || strings.Count(code, "@") > maxCopies {
		return Format{doubt: Unknown}
	}
	if code == "" || strings.EqualFold(code, "general") {
		return Format{}
	}
	f := Format{numbers: parseSections(code)}
	if last := len(f.numbers) - 1; last >= 3 || f.numbers[last].tokens.has(cellText) {
		f.numbers, f.text = f.numbers[:min(last, 3)], &f.numbers[last]
	}
	f.hasConditions = slices.ContainsFunc(f.numbers, func(s section) bool { return s.when.operator != "" })
	switch len(f.numbers) {
	case 2:
		f.numbers[0].when = cmp.Or(f.numbers[0].when, condition{operator: ">="})
	case 3:
		f.numbers[0].when = cmp.Or(f.numbers[0].when, condition{operator: ">"})
		f.numbers[1].when = cmp.Or(f.numbers[1].when, condition{operator: "<"})
	}
	return f
}

var (
	builtIn = map[int]string{
		0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00",
		12: "# ?/?", 13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy",
		18: "h:mm AM/PM", 19: "h:mm:ss AM/PM",
		37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
		41: "#,##0;(#,##0);-", 43: "#,##0.00;(#,##0.00);-",
		45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@",
	}
	regional = map[int]string{
		5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)", 7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)",
		42: "$#,##0;$(#,##0);$-", 44: "$#,##0.00;$(#,##0.00);$-",
		14: "m/d/yyyy", 20: "h:mm", 21: "h:mm:ss", 22: "m/d/yyyy h:mm",
	}
)

// BuiltIn returns a format that a workbook names only by its number.
func BuiltIn(id int) Format {
	if code, ok := builtIn[id]; ok {
		return Parse(code)
	}
	if code, ok := regional[id]; ok {
		f := Parse(code)
		f.doubt = Regional
		return f
	}
	return Format{doubt: Unknown}
}

// Number shows a finite number.
func (f Format) Number(n float64, calendar *Calendar) (string, Doubt) {
	for i, s := range f.numbers {
		if !s.when.holds(n) {
			continue
		}
		if f.isForNegatives(i) {
			n = math.Abs(n)
		} else if n < 0 && (f.hasConditions || !s.showsValue()) {
			s.doubt = Unknown // programs disagree on whether the sign is shown
		}
		text, doubt := s.show(n, calendar)
		return text, max(f.doubt, s.doubt, doubt)
	}
	switch {
	case len(f.numbers) > 0:
		return General(n), Unknown
	case f.text != nil: // a cell that is meant for text keeps all the digits of a number
		return strconv.FormatFloat(n, 'G', keptDigits, 64), Sure
	}
	return General(n), f.doubt
}

// isForNegatives reports whether a section takes just the numbers below zero, and so writes their sign itself.
func (f Format) isForNegatives(i int) bool {
	when, first := f.numbers[i].when, f.numbers[0].when
	if when.operator == "" {
		return i == 1 && (first == condition{operator: ">="} || first == condition{operator: ">"})
	}
	return when == condition{operator: "<"} || when == condition{operator: "<="}
}

// AroundText returns what is shown before, between and after the copies of a cell's text.
// So one string alone is shown in place of the text.
func (f Format) AroundText() []string {
	if f.text == nil {
		return []string{"", ""}
	}
	parts := []string{""}
	for _, t := range f.text.tokens {
		if t.kind == cellText || t.kind == general && len(parts) == 1 {
			parts = append(parts, "")
		} else {
			parts[len(parts)-1] += t.text
		}
	}
	return parts
}
