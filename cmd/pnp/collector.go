package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// putOffFirstCollection lets the heap reach about 40 MiB first. Go would start at 4, and a small build would collect five times.
func putOffFirstCollection() {
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(1000)
		runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
	}
}
