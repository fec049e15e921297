package rules

import (
	"crypto/sha256"
	"fmt"
	"math/big"
	"slices"
	"time"

	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/eval/trial"
	"github.com/pnp/pnp/internal/eval/watchdog"
)

// maxPlayTime is for all the plays of a game together.
const maxPlayTime = 10 * time.Minute

// play is a function that leaves its choices to chance.
type play struct {
	rules    *Rules
	function *starlark.Function
	reach    interp.Reach
}

func (r *Rules) chanceLibrary() starlark.StringDict {
	return functions{"outcomes": r.outcomes, "simulate": r.simulate}.library()
}

func (r *Rules) playOf(c call, given starlark.Value) (*play, error) {
	function := interp.FunctionOf(given)
	if function == nil {
		return nil, c.errorf(`got %s, want a function such as lambda chance: chance.roll("d6")`, given.Type())
	}
	reach, err := r.runtime.ReachOf(c.thread, function)
	interp.TraceOf(c.thread).Computed = true
	return &play{r, function, reach}, err
}

// key covers the play, the words that the library prints, and how the play is run.
func (p *play) key(how string) trial.Key {
	return sha256.Sum256(fmt.Appendf(nil, "%x %q %s", p.reach.Digest, p.rules.tongue, how))
}

// thread stops at a fault from limit, at the game's limit of time, or when it is told to.
func (p *play) thread(limit func(*starlark.Thread) *diag.Diagnostic) *starlark.Thread {
	start, stopped := time.Now(), p.rules.pace.Context.Done()
	return p.rules.runtime.PlayThread(p.reach, func(thread *starlark.Thread) *diag.Diagnostic {
		select {
		case <-stopped:
			return interrupted()
		default:
		}
		if time.Duration(p.rules.played.Load())+time.Since(start) > maxPlayTime {
			return diag.New(diag.Pos{}, diag.Limit, "the game's simulations have taken more than %v", maxPlayTime).WithHint("use fewer runs")
		}
		return limit(thread)
	})
}

func interrupted() *diag.Diagnostic {
	return diag.New(diag.Pos{}, diag.Script, "the simulation was interrupted").WithHint("those that finished are kept for next time")
}

// once runs the play. A kept result could not repeat a warning, so any fault ends it.
func (p *play) once(thread *starlark.Thread, l *luck) (trial.Result, error) {
	v, err := interp.Call(thread, p.function, starlark.Tuple{l}, nil)
	if err != nil {
		return "", err
	}
	if faults := interp.TraceOf(thread).Faults; faults.Err() != nil {
		return "", faults
	}
	return trial.ResultOf(v)
}

// rollOf returns the distribution of a tally, and the first run that gave each of its outcomes.
func rollOf(t *trial.Tally) (r *roll, firsts []int) {
	order := make([]int, len(t.Counts))
	common, divisor := big.NewInt(1), new(big.Int)
	for i, c := range t.Counts {
		order[i] = i
		common.Mul(common, divisor.Quo(c.Weight.Denom(), divisor.GCD(nil, nil, common, c.Weight.Denom())))
	}
	values := t.Values()
	slices.SortStableFunc(order, func(i, j int) int { return compareFaces(values[i], values[j]) })
	r = &roll{total: new(big.Int)}
	for _, i := range order {
		ways := new(big.Int).Quo(common, t.Counts[i].Weight.Denom())
		r.total.Add(r.total, ways.Mul(ways, t.Counts[i].Weight.Num()))
		r.outcomes, firsts = append(r.outcomes, outcome{values[i], ways}), append(firsts, t.Counts[i].First)
	}
	return r, firsts
}

// onOwnTime charges the time until done to the game's plays, and not to the script that asked for one.
func (r *Rules) onOwnTime(caller *starlark.Thread) (done func()) {
	start, resume := time.Now(), watchdog.Loading()
	return func() {
		if resume(); !interp.InPlay(caller) {
			r.played.Add(int64(time.Since(start)))
		}
	}
}
