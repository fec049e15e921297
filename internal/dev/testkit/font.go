package testkit

import (
	"os"
	"testing"
)

// Font returns a file that a Debian package puts under /usr/share/fonts. Without it the test is skipped, or fails when CI=true.
func Font(t testing.TB, debianPackage, file string) []byte {
	t.Helper()
	data, err := os.ReadFile("/usr/share/fonts/" + file)
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed, and CI may not skip tests", debianPackage)
	}
	if err != nil {
		t.Skipf("%s is not installed", debianPackage)
	}
	return data
}
