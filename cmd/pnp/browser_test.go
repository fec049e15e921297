package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/pnp/pnp/internal/dev/testkit"
)

// serving starts pnp serve on a free port, and returns its address.
func serving(t testing.TB, args ...string) string {
	t.Helper()
	command := exec.Command("pnp", append([]string{"serve", "--port", "0"}, args...)...)
	stdout, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
	address, err := bufio.NewReader(stdout).ReadString(' ')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(address)
}

// tab is a page in headless Chromium.
type tab struct {
	testing.TB
	ctx context.Context
}

func browse(t testing.TB, address string) tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.Tool(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.WindowSize(1440, 900), chromedp.WSURLReadTimeout(2*time.Minute))
	if os.Geteuid() == 0 { // Chromium's sandbox cannot start as root
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); stopBrowser() })
	page := tab{t, ctx}
	page.do(chromedp.Navigate(address))
	return page
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

func evaluate[T any](p tab, expression string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		p.Fatal(err)
	}
	return value
}

// press focuses an element, and types at it.
func (p tab) press(selector, keys string) {
	p.Helper()
	p.do(chromedp.SendKeys(chromedp.CSS(selector), keys))
}

// until waits for a JavaScript condition. The limit only keeps a failure from hanging.
func (p tab) until(condition string) {
	p.Helper()
	const prelude = `const $ = (s) => document.querySelector(s), all = (s) => [...document.querySelectorAll(s)];
		const piece = (name) => all("figure").find((f) => f.querySelector("strong").textContent === name);
		const shows = (name, words) => { const i = piece(name)?.querySelector("img"); return i?.alt.includes(words) && i.complete && i.naturalWidth > 0 };`
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		if evaluate[bool](p, "(() => {"+prelude+"return Boolean("+condition+")})()") {
			return
		} else if time.Now().After(deadline) {
			p.Fatalf("the page never had %s:\n%s", condition, evaluate[string](p, "document.body.innerText"))
		}
	}
}
