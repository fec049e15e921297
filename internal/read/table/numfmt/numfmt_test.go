package numfmt

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
)

// The tables hold what LibreOffice 7.4 exports to CSV "as shown", for a format in each row and a value in each column.
func TestValuesAreAsLibreOfficeShowsThem(t *testing.T) {
	var calendar Calendar
	for _, name := range []string{"testdata/numbers.tsv", "testdata/dates.tsv"} {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
		values := strings.Split(lines[0], "\t")[1:]
		for _, line := range lines[1:] {
			cells := strings.Split(line, "\t")
			format := Parse(cells[0])
			for i, value := range values {
				got, doubt := strings.Join(format.AroundText(), value), Sure
				n, err := strconv.ParseFloat(value, 64)
				if err == nil {
					got, doubt = format.Number(n, &calendar)
				}
				mayDiffer := doubt == Unknown && n < 0 && format.hasConditions
				if want := cells[i+1]; strings.Join(strings.Fields(got), " ") != want && !mayDiffer {
					t.Errorf("%s in %s: got %q, want %q", value, cells[0], got, want)
				}
			}
		}
	}
}

func TestPaddingAndDoubts(t *testing.T) {
	for _, test := range []struct {
		code  string
		n     float64
		want  string
		doubt Doubt
	}{
		{"", 10.0 / 3, "3.333333333", Sure},
		{"", 0.00000012345, "0.00000012345", Sure},
		{"", 1.5e20, "1.5E+20", Sure},
		{"# ??/??", -0.5, "-1/2", Sure},
		{`# ?/?\"`, 0.999, `1"`, Sure},
		{"#-?/?", 1.5, "1-1/2", Sure},
		{"0.00", 1.005, "1.01", Sure},
		{"0.00", -0.001, "0.00", Sure},
		{"0.0E+0", 9.99, "1.0E+1", Sure},
		{"[hh]:mm", 1.0 / 16, "01:30", Sure},
		{"[h]:mm", 1.75, "42:00", Sure},
		{`[=1]0" card";0" cards"`, -2, "-2 cards", Unknown},
		{"[DBNum1]0", 3, "3", Unknown},
		{"0 dmg", 3, "3", Unknown},
		{"yyyy", -1, "-1", Unknown},
		{"yyyy", 2, "1900", Unknown},
		{"[$-F400]h:mm", 0.5, "12:00", Regional},
	} {
		if got, doubt := Parse(test.code).Number(test.n, &Calendar{}); got != test.want || doubt != test.doubt {
			t.Errorf("%v in %s: got %q with doubt %d, want %q with %d", test.n, test.code, got, doubt, test.want, test.doubt)
		}
	}
}

func TestDaysMayCountFrom1904(t *testing.T) {
	if got, _ := Parse("yyyy-mm-dd").Number(366, &Calendar{From1904: true}); got != "1905-01-01" {
		t.Errorf("got %s", got)
	}
}

func TestAFractionIsTheNearestThatHasRoom(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		n := float64(rapid.IntRange(0, 99_999).Draw(t, "parts")) / 9973
		text, _ := Parse("??/??").Number(n, nil)
		above, below, _ := strings.Cut(text, "/")
		numerator, _ := strconv.ParseFloat(above, 64)
		denominator, _ := strconv.ParseFloat(below, 64)
		for d := 1.0; d < 100; d++ {
			if denominator < 1 || denominator > 99 || math.Abs(math.Round(n*d)/d-n) < math.Abs(numerator/denominator-n)-1e-12 {
				t.Fatalf("%v is shown as %s, but %v is a better denominator", n, text, d)
			}
		}
	})
}

func FuzzFormat(f *testing.F) {
	f.Add(`[>=1000]#,##0.0,"k";[Red]-# ?/?;0.0E+0;"<"@`, 1234.5)
	f.Add(`[$-407]d. mmmm yyyy [hh]:mm:ss.00`, 46024.5)
	var calendar Calendar
	f.Fuzz(func(t *testing.T, code string, n float64) {
		if math.IsNaN(n) || math.IsInf(n, 0) {
			t.Skip()
		}
		format := Parse(code)
		if text, _ := format.Number(n, &calendar); len(text) > 20*len(code)+500 || len(format.AroundText()) > maxCopies+2 {
			t.Errorf("%v in %s gives %q", n, code, text)
		}
	})
}
