package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// putOffFirstCollection lets the heap reach about 40 MiB first. Go would start at 4, and a small build would collect five times.
func putOffFirstCollection() {
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(1000)
		afterNextCollection(func() { debug.SetGCPercent(usual) })
	}
}

// collectSeldom leaves room to lay a game out again without collecting, which is a fifth of the preview's delay.
// A game whose heap is larger than that room gets only Go's usual share.
func collectSeldom() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const room, usualPercent, mostPercent = 160 << 20, 100, 400
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := 100 * room / max(1, live[0].Value.Uint64())
	debug.SetGCPercent(int(min(max(percent, usualPercent), mostPercent)))
	afterNextCollection(collectSeldom)
}

func afterNextCollection(f func()) {
	runtime.AddCleanup(new([32]byte), func(f func()) { f() }, f)
}
