//go:build unix

// Command run times pnp, and Typst if it is installed, in turn on the same decks. It is what `make bench` runs.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/pnp/pnp/fonts"
	"github.com/pnp/pnp/internal/dev/bench"
)

var (
	pnp  = flag.String("pnp", "./pnp", "the program to time")
	runs = flag.Int("runs", 5, "how many times to run each command; the median is reported")
	keep = flag.String("keep", "", "write the decks to this folder and leave them there")
)

// result is a whole process, from start to exit.
type result struct {
	time          time.Duration
	memory, bytes int64
}

func (r result) String() string {
	return fmt.Sprintf("%6.2f s %5d MiB %8.2f MB", r.time.Seconds(), r.memory>>20, float64(r.bytes)/1e6)
}

// command writes into out, which is emptied before each run unless the command is warm. Only the files that match are weighed.
type command struct {
	args         []string
	out, weighed string
	warm         bool
}

func (c command) run() (result, error) {
	if !c.warm {
		if err := errors.Join(os.RemoveAll(c.out), os.MkdirAll(c.out, 0o777)); err != nil {
			return result{}, err
		}
	}
	process, start := exec.Command(c.args[0], c.args[1:]...), time.Now()
	if output, err := process.CombinedOutput(); err != nil {
		return result{}, fmt.Errorf("%v: %w\n%s", c.args, err, output)
	}
	r := result{time: time.Since(start), memory: int64(process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)} //nolint:unconvert // it is narrower on some systems
	if runtime.GOOS != "darwin" {                                                                                 // which alone counts in bytes
		r.memory <<= 10
	}
	return r, filepath.WalkDir(c.out, func(name string, entry fs.DirEntry, err error) error {
		if matches, _ := filepath.Match(c.weighed, filepath.Base(name)); err == nil && matches {
			info, _ := entry.Info()
			r.bytes += info.Size()
		}
		return err
	})
}

// inTurn alternates the commands, so that whatever else the machine is doing falls on each alike.
func inTurn(commands ...command) []result {
	all := make([][]result, len(commands))
	for range *runs {
		for i, c := range commands {
			r, err := c.run()
			check(err)
			all[i] = append(all[i], r)
		}
	}
	medians := make([]result, len(commands))
	for i, results := range all {
		slices.SortFunc(results, func(a, b result) int { return int(a.time - b.time) })
		medians[i] = results[len(results)/2]
		for _, r := range results {
			medians[i].memory = max(medians[i].memory, r.memory)
		}
	}
	return medians
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func compare(title string, names [2]string, commands ...command) {
	results := inTurn(commands...)
	fmt.Printf("%s\n", title)
	for i, r := range results {
		fmt.Printf("  %-12s %s\n", names[i], r)
	}
	if len(results) == 2 {
		fmt.Printf("  %-12s %6.2f × time %14.2f × size\n", "ratio", float64(results[0].time)/float64(results[1].time), float64(results[0].bytes)/float64(results[1].bytes))
	}
}

func main() {
	flag.Parse()
	work := *keep
	if work == "" {
		var err error
		work, err = os.MkdirTemp("", "pnp-bench-")
		check(err)
		defer func() { _ = os.RemoveAll(work) }()
	}
	in := func(name string) string { return filepath.Join(work, name) }
	check(errors.Join(
		bench.WriteDeck(in("deck"), 500, false), bench.WriteDeck(in("large"), 5000, false), bench.WriteDeck(in("photos"), 500, true),
		bench.WriteBook(in("book"), 40), bench.WriteBook(in("tome"), 400), os.CopyFS(in("fonts"), fonts.Files)))
	if *runs == 0 {
		return
	}
	build := func(game, weighed string, flags ...string) command {
		return command{args: append([]string{*pnp, "build", in(game), "--out", in("out")}, flags...), out: in("out"), weighed: weighed}
	}
	images := func(game string) command { return build(game, "*face*.png", "--target", "gamecrafter") }
	sheets := func(game string) command { return build(game, "cards.pdf", "--target", "home", "--only", "cards") }

	typst, missing := exec.LookPath("typst")
	if missing != nil {
		fmt.Println("typst is not installed, so pnp is timed alone")
	}
	against := func(title string, ours command, game, file string, flags ...string) {
		args := []string{typst, "compile", "--ignore-system-fonts", "--font-path", in("fonts/source-sans-3"), in(game + "/deck.typ"), in("typst/" + file)}
		commands := []command{ours, {args: append(args, flags...), out: in("typst"), weighed: "*.p??"}}
		if missing != nil {
			commands = commands[:1]
		}
		compare(title, [2]string{"pnp", "typst"}, commands...)
	}
	fmt.Printf("median of %d cold runs on %d cores: time, peak memory, size of output\n", *runs, runtime.NumCPU())
	against("500 PNGs", images("deck"), "deck", "{0p}.png", "--ppi", "300")
	against("9-up PDF", sheets("deck"), "deck", "deck.pdf", "--input", "sheets=yes")
	again := build("deck", "*.*")
	again.warm = true
	compare("every target, cold and then with no change", [2]string{"no change", "cold"}, again, build("deck", "*.*"))
	*runs = min(*runs, 3) // the rest are long
	// One Game Crafter order cannot hold so many, so these are the PNGs of another target.
	many := func(game string) command { return build(game, "*.png", "--target", "mpc") }
	compare("ten times the cards", [2]string{"5,000 PNGs", "500 PNGs"}, many("large"), many("deck"))
	compare("ten times the pages", [2]string{"400 pages", "40 pages"}, build("tome", "book.pdf", "--target", "home"), build("book", "book.pdf", "--target", "home"))
	against("9-up PDF, a photograph on each card", sheets("photos"), "photos", "deck.pdf", "--input", "sheets=yes")
	*runs = 1
	against("500 PNGs, a photograph on each", images("photos"), "photos", "{0p}.png", "--ppi", "300")
}
