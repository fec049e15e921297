//go:build linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pnp/pnp/internal/dev/testkit"
)

func TestALongBookWithABackgroundPictureNeedsLittleMemory(t *testing.T) {
	t.Parallel()
	// Decoded for each page, the picture would take over a gigabyte. Noise does not compress, so a second copy would show in the PDF.
	const pages, mostMemory = 140, 400 << 20
	noise := image.NewRGBA(image.Rect(0, 0, 1275, 1650))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix) // it never fails
	for i := 3; i < len(noise.Pix); i += 4 {
		noise.Pix[i] = 255
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, noise); err != nil {
		t.Fatal(err)
	}
	dir := gameFolder(t, "tome", testkit.Files{
		"game.yaml":  "components:\n  book: {size: letter, book: book.md, theme: theme.star}\n",
		"theme.star": "def theme(book):\n    return dict(new_page = 1, cover = None, back_cover = None, page = lambda page: image('paper.png', fit = 'cover'))\n",
		"book.md":    strings.Repeat("# Chapter\n\n"+strings.Repeat("The river runs to the sea. ", 60)+"\n\n", pages),
		"paper.png":  picture.String(),
	}.FS())
	command := exec.CommandContext(t.Context(), "pnp", "build", "--target", "home")
	command.Dir, command.Env = dir, append(os.Environ(), "GOMAXPROCS=4")
	if peak := peakMemory(t, command); peak > mostMemory && !underRaceDetector() {
		t.Errorf("the build took %d MiB", peak>>20)
	}
	book := filepath.Join(dir, "out/tome/home/book.pdf")
	if info, err := os.Stat(book); err != nil || info.Size() > int64(picture.Len())*3/2 {
		t.Errorf("the picture has %d bytes, and the book %+v: %v", picture.Len(), info, err)
	}
	if got := strings.Count(testkit.PDFText(t, book), "Chapter"); got != pages {
		t.Errorf("%d chapters were printed", got)
	}
}

var highWater = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakMemory runs a command, and watches it. Its Maxrss would not do, as that takes in the memory of all these tests.
func peakMemory(t *testing.T, command *exec.Cmd) (peak int64) {
	t.Helper()
	var said bytes.Buffer
	command.Stderr = &said
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
		found := highWater.FindSubmatch(status)
		if found == nil { // it has ended
			break
		}
		kilobytes, _ := strconv.ParseInt(string(found[1]), 10, 64) // they are digits
		peak = kilobytes << 10
		time.Sleep(5 * time.Millisecond)
	}
	if err := command.Wait(); err != nil || peak == 0 {
		t.Fatalf("%v, with a peak of %d bytes: %s", err, peak, &said)
	}
	return peak
}

// underRaceDetector says that memory is several times what the program itself needs.
func underRaceDetector() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
