// Package parallel spreads independent work over the cores.
package parallel

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each calls do for every item, and stops at the first error or when ctx ends.
func Each[T any](ctx context.Context, items []T, do func(T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	progress := stepOf(ctx)
	progress.total.Add(int64(len(items)))
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		group.Go(func() (err error) {
			// A bug must still let the caller clean up its half-written files.
			defer func() {
				if r := recover(); r != nil {
					err = fmt.Errorf("internal error, please report it: %v\n%s", r, debug.Stack())
				}
			}()
			for i := next.Add(1) - 1; i < int64(len(items)) && err == nil; i = next.Add(1) - 1 {
				if err = ctx.Err(); err == nil {
					err = do(items[i])
					progress.done.Add(1)
				}
			}
			return err
		})
	}
	return group.Wait()
}
