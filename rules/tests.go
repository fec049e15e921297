package rules

import (
	"math/big"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/exact"
	"github.com/pnp/pnp/internal/eval/interp"
)

const testFile = "rules_test.star"

// TestReport is the outcome of a game's rules tests.
type TestReport struct {
	// Passed and Failed count the calls of expect. A test that stops on an error is one more failure.
	Passed, Failed int
	// Faults are the mismatches, as warnings, and any error that kept the file from running.
	Faults diag.List
	// Read names the rules that the tests read.
	Read []string
}

// Test runs rules_test.star, if the game has one: first the file, and then each
// function whose name starts with test. Nothing else may be using the rules meanwhile.
func (r *Rules) Test() TestReport {
	if !r.runtime.Folder.Exists(testFile) {
		return TestReport{}
	}
	report := &TestReport{}
	r.report = report
	defer func() { r.report = nil }()
	module, err := r.runtime.Load(testFile)
	if report.Faults.Add(err, diag.Pos{File: testFile}); err != nil {
		return *report
	}
	read := &interp.Trace{}
	read.Merge(&module.Read)
	for _, g := range module.Globals {
		if !g.IsFunction() || !strings.HasPrefix(g.Name, "test") {
			continue
		}
		var stopped diag.List
		_, err := interp.Call(r.runtime.Thread(read), g.Value, nil, nil)
		stopped.Add(err, g.Pos)
		for _, d := range stopped {
			report.fail(diag.New(d.Pos, diag.RuleTest, "%s stopped: %s", g.Name, d.Message).WithHint("%s", d.Hint))
		}
	}
	report.Read = read.RuleNames()
	return *report
}

func (t *TestReport) fail(d *diag.Diagnostic) { t.Failed, t.Faults = t.Failed+1, append(t.Faults, d) }

func (r *Rules) testLibrary() starlark.StringDict { return functions{"expect": r.expect}.library() }

func (r *Rules) expect(c call) (starlark.Value, error) {
	var value, expected starlark.Value
	var within number
	var note shown
	if err := c.unpack("value", &value, "expected", &expected, "within?", &within, "note?", &note); err != nil {
		return nil, err
	}
	if r.report == nil {
		return nil, c.errorf("it belongs in %s", testFile)
	}
	if agree(value, expected, within.Rat, starlark.CompareLimit) {
		r.report.Passed++
		return starlark.None, nil
	}
	if note != "" {
		note += ": "
	}
	r.report.fail(diag.New(interp.Caller(c.thread), diag.RuleTest, "%sexpected %s, but the rules now give %s", note, written(expected), written(value)).
		WithHint("if the change is meant, update the test"))
	return starlark.None, nil
}

func written(v starlark.Value) string {
	if exact.IsNumber(v) {
		return plain(v)
	}
	return v.String()
}

// agree is equality, but with a tolerance on numbers, lists equal to tuples, dice equal to
// their notation, and no regard for the kind of space or minus sign in text.
func agree(value, expected starlark.Value, within *big.Rat, depth int) bool {
	a, isA := exact.Rat(value)
	if b, isB := exact.Rat(expected); isA && isB && within != nil {
		gap := new(big.Rat).Sub(a, b)
		return gap.Abs(gap).Cmp(within) <= 0
	}
	if text, ok := starlark.AsString(expected); ok && !exact.IsNumber(value) {
		typedAs := strings.NewReplacer(unbreakable, " ", minus, "-").Replace
		got, err := interp.Show(value)
		return err == nil && typedAs(got) == typedAs(text)
	}
	x, isX := value.(starlark.Indexable)
	if y, isY := expected.(starlark.Indexable); isX && isY && depth > 0 && value.Type() != "string" {
		same := x.Len() == y.Len()
		for i := 0; same && i < x.Len(); i++ {
			same = agree(x.Index(i), y.Index(i), within, depth-1)
		}
		return same
	}
	same, err := exact.Compare(syntax.EQL, value, expected)
	return err == nil && same == starlark.True
}
