package watchdog

import (
	"testing"

	"github.com/pnp/pnp/internal/diag"
)

func TestOnlyAScriptsOwnRunningTimeCounts(t *testing.T) {
	ended := Start(diag.Pos{File: "ended.star"})
	ended.End()
	slow := Start(diag.Pos{File: "slow.star", Line: 3})
	defer slow.End()
	charge(maxTime)
	done := Loading()
	charge(maxTime)
	done()
	if fault := slow.Fault(); fault != nil {
		t.Fatalf("at the limit: %v", fault)
	}
	late := Start(diag.Pos{File: "late.star"})
	defer late.End()
	if fault := charge(interval).Fault(); fault == nil || fault.Code != diag.Limit || fault.Pos != slow.pos {
		t.Errorf("past the limit: got %v, want a limit at %v", fault, slow.pos)
	}
	if late.Fault() != nil || ended.Fault() != nil {
		t.Error("a script was charged for another's time")
	}
}
