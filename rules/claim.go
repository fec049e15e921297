package rules

import (
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
)

// claim gives its words, which the condition vouches for. A false one does not stop the script, so that one run finds them all.
func claim(c call) (starlark.Value, error) {
	var given starlark.Value
	var words shown
	if err := c.unpack("condition", &given, "words", &words); err != nil {
		return nil, err
	}
	condition, ok := given.(*interp.Condition)
	if !ok {
		return nil, c.errorf("call it by its own name, with the condition written out, so that it can tell what that read")
	}
	if _, isAnswer := condition.Value.(starlark.Bool); !isAnswer {
		return nil, diag.New(diag.Pos{}, diag.BadValue, "a claim's condition is %s, not True or False", condition.Value).WithHint("compare it with something, as in DAMAGE == 2")
	}
	if !condition.Computed {
		return nil, diag.New(diag.Pos{}, diag.ConstantHole, "this claim reads no rule or data, so it could never fail").
			WithHint("name the rule that makes its words true; mark words that are no rule's with %s(…)", interp.Excuse)
	}
	trace := interp.TraceOf(c.thread)
	trace.Computed = true
	if !condition.Truth() {
		trace.Faults = append(trace.Faults, diag.New(interp.Caller(c.thread), diag.Claim, "%q is not true of the rules: %s", string(words), condition.Account()).
			WithHint("reword it and its condition, or change the rule back"))
	}
	return starlark.String(interp.Excused(string(words))), nil
}
