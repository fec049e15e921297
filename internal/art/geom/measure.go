package geom

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
)

const (
	smallestSide = 2 * scene.Millimetre
	largestSide  = 60 * scene.Inch
)

var units = map[string]scene.Length{"mm": scene.Millimetre, "cm": 10 * scene.Millimetre, "in": scene.Inch, "pt": 1}

const numberPattern = `([-+]?(?:\d{1,6}(?:\.\d+)?|\.\d+))\s*`

var (
	lengthPattern = regexp.MustCompile(`^` + numberPattern + `(mm|cm|in|pt)$`)
	sizePattern   = regexp.MustCompile(`^` + numberPattern + `(mm|cm|in|pt)?\s*[x×]\s*` + numberPattern + `(mm|cm|in|pt)$`)
)

// Paper is a named size of paper, upright.
type Paper struct {
	Name string
	Size scene.Size
}

// Papers are the sizes that can be named.
var Papers = []Paper{
	{"letter", scene.Size{W: 8.5 * scene.Inch, H: 11 * scene.Inch}},
	{"a4", scene.Size{W: 210 * scene.Millimetre, H: 297 * scene.Millimetre}},
	{"legal", scene.Size{W: 8.5 * scene.Inch, H: 14 * scene.Inch}},
	{"tabloid", scene.Size{W: 11 * scene.Inch, H: 17 * scene.Inch}},
	{"a3", scene.Size{W: 297 * scene.Millimetre, H: 420 * scene.Millimetre}},
}

// PaperNames are those of Papers.
func PaperNames() (names []string) {
	for _, p := range Papers {
		names = append(names, p.Name)
	}
	return names
}

// FindPaper returns the paper of a name, in any letter case.
func FindPaper(name string) (Paper, error) {
	for _, p := range Papers {
		if strings.EqualFold(p.Name, name) {
			return p, nil
		}
	}
	return Paper{}, diag.New(diag.Pos{}, diag.BadValue, "there is no paper %q", name).Suggest(name, PaperNames())
}

func length(number, unit string) scene.Length {
	n, _ := strconv.ParseFloat(number, 64) // the patterns admit only numbers
	return scene.Length(n) * units[unit]
}

// ParseLength reads a number and its unit, such as "3mm". Zero needs no unit.
func ParseLength(text string) (scene.Length, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if m := lengthPattern.FindStringSubmatch(text); m != nil {
		return length(m[1], m[2]), nil
	}
	if text == "0" {
		return 0, nil
	}
	return 0, diag.New(diag.Pos{}, diag.BadValue, "%q is not a length", text).WithHint("write a number and mm, cm, in or pt, as in 3mm")
}

// ParseLengthIn is ParseLength, but takes a bare number to be in a unit.
func ParseLengthIn(text, unit string) (scene.Length, error) {
	if l, err := ParseLength(text + unit); err == nil {
		return l, nil
	}
	return ParseLength(text)
}

// ParseSize reads "2.5in x 3.5in", "63 x 88 mm", one length for a square, or a paper's name.
func ParseSize(text string) (scene.Size, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if paper, err := FindPaper(text); err == nil {
		return paper.Size, nil
	}
	var size scene.Size
	if m := sizePattern.FindStringSubmatch(text); m != nil {
		if m[2] == "" {
			m[2] = m[4]
		}
		size = scene.Size{W: length(m[1], m[2]), H: length(m[3], m[4])}
	} else if side, err := ParseLength(text); err == nil {
		size = scene.Size{W: side, H: side}
	} else {
		return size, diag.New(diag.Pos{}, diag.BadValue, "%q is not a size", text).
			WithHint("write width x height with a unit, as in 2.5in x 3.5in or 63 x 88 mm, or name a paper: %s", strings.Join(PaperNames(), ", "))
	}
	if min(size.W, size.H) < smallestSide || max(size.W, size.H) > largestSide {
		return size, diag.New(diag.Pos{}, diag.Limit, "%s is not a size that can be printed", text).
			WithHint("keep each side between 2 mm and 60 in")
	}
	return size, nil
}

// DescribeSize writes a size in inches if it is a round number of them, and otherwise in millimetres.
func DescribeSize(s scene.Size) string {
	round := func(l scene.Length) bool { return math.Abs(math.Remainder(float64(l), float64(scene.Inch/8))) < 1e-6 }
	if round(s.W) && round(s.H) {
		return fmt.Sprintf("%.5g × %.5g in", s.W/scene.Inch, s.H/scene.Inch)
	}
	tenths := func(l scene.Length) float64 { return math.Round(float64(l/scene.Millimetre)*10) / 10 }
	return fmt.Sprintf("%g × %g mm", tenths(s.W), tenths(s.H))
}

// Title is the paper's name as it is written in a sentence.
func (p Paper) Title() string {
	if len(p.Name) == len("a4") {
		return strings.ToUpper(p.Name)
	}
	return p.Name
}

// IsOfficePaper reports whether a size is letter or A4, either way round. A sheet made for one is laid out again for the other.
func IsOfficePaper(s scene.Size) bool {
	near := func(a, b scene.Length) bool { return math.Abs(float64(a-b)) < float64(scene.Millimetre/2) }
	return slices.ContainsFunc(Papers[:2], func(p Paper) bool { return near(min(s.W, s.H), p.Size.W) && near(max(s.W, s.H), p.Size.H) })
}
