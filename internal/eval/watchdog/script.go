package watchdog

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/pnp/pnp/internal/diag"
)

// maxTime is thousands of times what a real piece takes, so that a slow machine does not meet it.
const maxTime = 7 * time.Second

// Script is one run of a game's code. Its steps are counted elsewhere, but one step can take any time.
type Script struct {
	pos     diag.Pos
	release func()
	// spent grows only as Watch looks, so a process that is suspended is not charged.
	spent atomic.Int64
}

var (
	mu      sync.Mutex
	running = map[*Script]bool{}
	loading atomic.Int64
)

// Start applies the limits to the code at pos, until End.
func Start(pos diag.Pos) *Script {
	s := &Script{pos: pos, release: LimitMemory()}
	mu.Lock()
	defer mu.Unlock()
	running[s] = true
	return s
}

// End says that the code has returned.
func (s *Script) End() {
	s.release()
	mu.Lock()
	defer mu.Unlock()
	delete(running, s)
}

// Loading stops the clock until done, while a file is read. That has limits of its own, and other scripts may be waiting for it.
func Loading() (done func()) {
	loading.Add(1)
	return func() { loading.Add(-1) }
}

// Fault says why the script must stop, or is nil.
func (s *Script) Fault() *diag.Diagnostic {
	switch {
	case exceeded.Load():
		return memoryFault(s.pos)
	case time.Duration(s.spent.Load()) > maxTime:
		return diag.New(s.pos, diag.Limit, "a script has run for more than %v", maxTime).
			WithHint("look for slow work inside a loop, such as sorting or searching a long list")
	}
	return nil
}

// charge adds to the time of each script, and returns the one that has run longest.
func charge(elapsed time.Duration) *Script {
	if loading.Load() > 0 {
		elapsed = 0
	}
	mu.Lock()
	defer mu.Unlock()
	longest := &Script{}
	for s := range running {
		if s.spent.Add(int64(elapsed)) >= longest.spent.Load() {
			longest = s
		}
	}
	return longest
}
