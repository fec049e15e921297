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
	longestPause = time.Second
)

// Watch never returns. It calls giveUp if a script does not heed its Fault, being stuck in one step.
func Watch(giveUp func(*diag.Diagnostic)) {
	go watchMemory(giveUp) // apart, as measuring a large heap can take seconds
	const grace = 500 * time.Millisecond
	last := time.Now()
	for now := range time.Tick(interval) {
		if s := charge(min(now.Sub(last), longestPause)); time.Duration(s.spent.Load()) > maxTime+grace {
			giveUp(s.Fault())
		}
		last = now
	}
}

func watchMemory(giveUp func(*diag.Diagnostic)) {
	const grace = 3 // looks
	looks := 0
	for range time.Tick(interval) {
		if exceeded.Store(tooLarge()); !exceeded.Load() {
			looks = 0
		} else if looks++; looks > grace {
			giveUp(memoryFault(charge(0).pos))
		}
	}
}
