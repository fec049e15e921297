package star

import (
	"go.starlark.net/starlark"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/watchdog"
)

const (
	// maxSteps is some seconds' work, and hundreds of times what the largest real piece takes.
	maxSteps = 100_000_000
	// A thread's steps past freeSteps count towards the game's maxSlowSteps,
	// so that a slow template is refused however many rows share the work.
	freeSteps    = 200_000
	maxSlowSteps = 150_000_000
	maxCallDepth = 1000
	// checkEvery is few enough steps that they cannot allocate much.
	checkEvery = 100
	// bytesPerStep is how much copying takes about as long as a step.
	bytesPerStep = 64
)

// meter stops a thread that runs too long, too deep, or out of memory. The reasons are among the remedies.
func (rt *Runtime) meter(thread *starlark.Thread) {
	counted := uint64(freeSteps)
	thread.SetMaxExecutionSteps(checkEvery)
	thread.OnMaxSteps = func(thread *starlark.Thread) {
		thread.SetMaxExecutionSteps(thread.Steps + checkEvery)
		if thread.Steps > counted {
			rt.slowSteps.Add(thread.Steps - counted)
			counted = thread.Steps
		}
		if script, ok := thread.Local(scriptKey).(*watchdog.Script); ok && script.Fault() != nil {
			rt.stopped.CompareAndSwap(nil, script.Fault())
		}
		switch {
		case thread.Steps > maxSteps:
			thread.Cancel("too many steps")
		case rt.slowSteps.Load() > maxSlowSteps:
			thread.Cancel("the game's scripts take too many steps in all")
		case thread.CallStackDepth() > maxCallDepth:
			thread.Cancel("stack overflow")
		case rt.stopped.Load() != nil:
			thread.Cancel(rt.stopped.Load().Message)
		}
	}
}

const scriptKey = "script"

// watch puts a thread under the watchdog until end.
func watch(thread *starlark.Thread, pos diag.Pos) (end func()) {
	script := watchdog.Start(pos)
	thread.SetLocal(scriptKey, script)
	return script.End
}
