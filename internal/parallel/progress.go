package parallel

import (
	"context"
	"sync/atomic"
)

// Meter shows how far the latest step has come. It is safe for concurrent use.
type Meter struct{ latest atomic.Pointer[step] }

type step struct {
	name        string
	done, total atomic.Int64
}

type (
	meterKey struct{}
	stepKey  struct{}
)

// WithMeter has the steps that are started under ctx report to m.
func WithMeter(ctx context.Context, m *Meter) context.Context {
	return context.WithValue(ctx, meterKey{}, m)
}

// Step names the work of the next Each, for whatever Meter there is.
func Step(ctx context.Context, name string) context.Context {
	s := &step{name: name}
	if m, ok := ctx.Value(meterKey{}).(*Meter); ok {
		m.latest.Store(s)
	}
	return context.WithValue(ctx, stepKey{}, s)
}

// Read returns the step under way; its name is "" when there is none.
func (m *Meter) Read() (name string, done, total int64) {
	s := m.latest.Load()
	if s == nil || s.done.Load() == s.total.Load() {
		return "", 0, 0
	}
	return s.name, s.done.Load(), s.total.Load()
}

func stepOf(ctx context.Context) *step {
	if s, ok := ctx.Value(stepKey{}).(*step); ok {
		return s
	}
	return &step{}
}
