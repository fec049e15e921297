package api

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/time/rate"
)

// These three tests only parse: they connect to nothing.

func TestAddresses(t *testing.T) {
	for text, want := range map[string]bool{
		"https://shop.example/api": true, "http://127.0.0.1:8080/api": true, "http://[::1]:1/api": true, "http://localhost/api": true,
		"http://shop.example/api": false, "http://localhost.example": false, "http://127.0.0.1.example": false, "http://192.0.2.1": false,
		"ftp://localhost": false, "https://me:secret@shop.example": false, "https://shop.example?secret": false, "shop.example": false, "": false,
	} {
		if _, err := ParseAddress(text); (err == nil) != want || err != nil && strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestRedirectsKeepToTheHost(t *testing.T) {
	post := func(text string) *http.Request { return httptest.NewRequest(http.MethodPost, text, nil) }
	via := []*http.Request{post("https://shop.example/api/session")}
	for text, want := range map[string]bool{"https://shop.example/v2": true, "http://shop.example/api": false, "https://other.example/api": false, "https://shop.example:8443": false} {
		if err := checkRedirect(post(text), via); (err == nil) != want {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestPace(t *testing.T) {
	for host, want := range map[string]rate.Limit{"shop.example": 3, "127.0.0.1:80": rate.Inf} {
		address := &url.URL{Scheme: "https", Host: host}
		if limiter := New(address, PaceFor(address), nil).limiter; limiter.Limit() != want || limiter.Burst() != 1 {
			t.Errorf("%s: %v a second, in bursts of %d", host, limiter.Limit(), limiter.Burst())
		}
	}
}

func serve(t *testing.T, timeout time.Duration, handler http.HandlerFunc) (c *Client, notes *[]string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	address, err := ParseAddress(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	notes = new([]string)
	return New(address, Pace{rate.Inf, time.Microsecond, timeout}, func(note string) { *notes = append(*notes, note) }), notes
}

func TestLoginIsNotRedirectedToAnotherServer(t *testing.T) {
	var reached atomic.Bool
	other, _ := serve(t, time.Minute, func(http.ResponseWriter, *http.Request) { reached.Store(true) })
	c, _ := serve(t, time.Minute, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, other.address.String(), http.StatusTemporaryRedirect)
	})
	if _, err := c.LogIn(t.Context(), Credentials{"key", "user", "word"}); !errors.Is(err, errRedirect) || reached.Load() {
		t.Errorf("%v; the other server was reached: %v", err, reached.Load())
	}
}

func TestSilenceTimesOut(t *testing.T) {
	c, _ := serve(t, time.Millisecond, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	if _, err := c.Get(t.Context(), "/game/1"); err == nil || !strings.Contains(err.Error(), "timed out") {
		t.Error(err)
	}
}

func TestWaitsDoubleAndEnd(t *testing.T) {
	c, notes := serve(t, time.Minute, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusBadGateway)
		_, _ = io.WriteString(w, "<html>")
	})
	_, err := c.Get(t.Context(), "/game/1")
	if err == nil || !strings.Contains(err.Error(), "502") || len(*notes) != mostWaits || !strings.HasSuffix((*notes)[mostWaits-1], "32µs") {
		t.Errorf("%v after %q", err, *notes)
	}
}
