package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnp/pnp/internal/dev/testkit"
)

func TestDice(t *testing.T) {
	wantValues(t, map[string]string{
		"dice('3d6').mean": "10.5", "dice(3, 6).exactly(10)": "0.125", "dice('1D8 + 2').max": "10", "dice('d20') <= 5": "0.25",
		"16 <= dice('d20')": "0.25", "dice('d6') > dice('d6')": "5/12", "dice('d6') > 6": "0", "dice('d6').exactly(dice('d6'))": "1/6",
		"dice('d2').odds()": "{1: 0.5, 2: 0.5}", "dice('d6').chance(lambda n: n % 2 == 0)": "0.5", "dice('d20').map(max, dice('d20')).mean": "13.825",
		"(dice('d4') * 2).min": "2", "(dice('d4') / 2).mean": "1.25", "(-dice('d4')).min": "-4", "dice('100d6').mean": "350",
		"'{{ dice(\"007d06\") }}'": "7d6", "'{{ dice(\"d20\") }}'": "d20",
		"dice('1d8') + 2": "1d8+2", "dice('2d6') - dice('1d4-1')": "2d6-1d4+1", "'{{ dice(1, 6) - 1 }}'": "1d6−1",
	})
	wantErrors(t, "dice('')", "dice('d')", "dice('1d0')", "dice('101d6')", "dice('2d6+')", "dice(2, -1)", "dice('d6') < 'a'",
		"dice('10d1000') + dice('10d1000')", "1 / dice('d2-1')")
}

func TestDiceAgreeWithCountingEveryThrow(t *testing.T) {
	r := load(t, nil)
	testkit.Property(t, func(t *rapid.T) {
		totals := []int{rapid.IntRange(-5, 5).Draw(t, "bonus")}
		notation := fmt.Sprint(totals[0])
		for range rapid.IntRange(1, 2).Draw(t, "terms") {
			count, sides, sign := rapid.IntRange(1, 2).Draw(t, "count"), rapid.IntRange(1, 8).Draw(t, "sides"), rapid.SampledFrom([]int{1, -1}).Draw(t, "sign")
			notation += fmt.Sprintf("%+dd%d", sign*count, sides)
			for range count {
				var next []int
				for _, total := range totals {
					for face := 1; face <= sides; face++ {
						next = append(next, total+sign*face)
					}
				}
				totals = next
			}
		}
		target := rapid.SampledFrom(totals).Draw(t, "target")
		sum, below, equal := 0, 0, 0
		for _, total := range totals {
			if sum += total; total < target {
				below++
			} else if total == target {
				equal++
			}
		}
		n := len(totals)
		for question, times := range map[string]int{
			"ROLL.mean": sum, "ROLL.min": slices.Min(totals) * n, "ROLL.max": slices.Max(totals) * n, "sum(ROLL.odds().values())": n,
			"ROLL < N": below, "ROLL >= N": n - below, "N >= ROLL": below + equal,
			"ROLL.exactly(N)": equal,
		} {
			expression := fmt.Sprintf("(%s) * %d", strings.NewReplacer("ROLL", "dice('"+notation+"')", "N", fmt.Sprint(target)).Replace(question), n)
			if got, err := r.Eval(expression); err != nil || got != fmt.Sprint(times) {
				t.Fatalf("%s = %s (%v), want %d", expression, got, err, times)
			}
		}
	})
}
