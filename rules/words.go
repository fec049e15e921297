package rules

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/eval/origin"
)

var wordLibrary = functions{"words": words, "plural": plural, "listed": listed, "capital": capital}.library()

var (
	units = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve
		thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens   = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	powers = []struct {
		size int64
		name string
	}{{1e9, "billion"}, {1e6, "million"}, {1e3, "thousand"}, {100, "hundred"}}

	asciiMinus = strings.NewReplacer("−", "-")
)

func spell(n int64) string {
	switch {
	case n < 0:
		return "minus " + spell(-n)
	case n < 20:
		return units[n]
	case n < 100 && n%10 == 0:
		return tens[n/10-2]
	case n < 100:
		return tens[n/10-2] + "-" + units[n%10]
	}
	for _, p := range powers {
		if n < p.size {
			continue
		}
		text := spell(n/p.size) + " " + p.name
		if rest := n % p.size; rest > 0 {
			text += " " + spell(rest)
		}
		return text
	}
	return ""
}

func words(c call) (starlark.Value, error) {
	const largest = 999_999_999_999
	var n number
	if err := c.unpack("n", &n); err != nil {
		return nil, err
	}
	if !n.IsInt() || n.float() > largest || n.float() < -largest {
		return nil, c.errorf("%s is not a whole number below a trillion", n.value)
	}
	return starlark.String(spell(n.Num().Int64())), nil
}

// plural returns the noun alone, in the form that suits the count.
func plural(c call) (starlark.Value, error) {
	var n number
	var one, many string
	if err := c.unpack("n", &n, "one", &one, "many?", &many); err != nil {
		return nil, err
	}
	return starlark.String(nounFor(n, one, many)), nil
}

func nounFor(n number, one, many string) string {
	endsIn := func(endings ...string) bool {
		for _, ending := range endings {
			if strings.HasSuffix(one, ending) {
				return true
			}
		}
		return false
	}
	switch {
	case n.float() == 1 || n.float() == -1:
		return one
	case many != "":
		return many
	case endsIn("s", "x", "z", "ch", "sh"):
		return origin.Concat(one, "es")
	case endsIn("y") && !endsIn("ay", "ey", "oy", "uy"):
		return origin.Concat(strings.TrimSuffix(one, "y"), "ies")
	}
	return origin.Concat(one, "s")
}

func listed(c call) (starlark.Value, error) {
	var values starlark.Iterable
	last := "and"
	if err := c.unpack("values", &values, "last?", &last); err != nil {
		return nil, err
	}
	var parts []string
	for v := range starlark.Elements(values) {
		text, err := interp.Show(v)
		if err != nil {
			return nil, err
		}
		parts = append(parts, text)
	}
	if n := len(parts); n > 1 && last != "" {
		return joined(origin.Join(parts[:n-1], ", "), " ", last, " ", parts[n-1]), nil
	}
	return starlark.String(origin.Join(parts, ", ")), nil
}

// capital raises the first letter and, unlike capitalize, leaves the rest alone.
func capital(c call) (starlark.Value, error) {
	var text string
	if err := c.unpack("text", &text); err != nil || text == "" {
		return starlark.String(""), err
	}
	first, size := utf8.DecodeRuneInString(text)
	return starlark.String(origin.Recase(text, string(unicode.ToUpper(first))+text[size:])), nil
}
