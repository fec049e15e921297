// Package watchdog is the last defence against a game that would take all the memory or time there is.
// Unless Watch is running, nothing is limited.
package watchdog

import (
	"time"

	"github.com/pnp/pnp/internal/diag"
)

const (
	interval = 10 * time.Millisecond
	// longestPause is the most that is charged for one look, as a longer gap means that the process was stopped.
	longestPause = 250 * time.Millisecond
	// A script gets so many looks in which to stop and say where it was. Memory cannot wait long.
	memoryGrace, timeGrace = 3, 50
)

// Watch never returns. It calls giveUp if a script does not heed its Fault, being stuck in one step.
func Watch(giveUp func(*diag.Diagnostic)) {
	looks, last := 0, time.Now()
	for range time.Tick(interval) {
		exceeded.Store(tooLarge())
		fault := charge(min(time.Since(last), longestPause)).Fault()
		if last = time.Now(); fault == nil {
			looks = 0
		} else if looks++; looks > timeGrace || exceeded.Load() && looks > memoryGrace {
			giveUp(fault)
		}
	}
}
