package api

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// DefaultAddress is The Game Crafter's own.
const DefaultAddress = "https://www.thegamecrafter.com/api"

// ParseAddress accepts only an address that a password may be sent to. Its errors do not quote it, as it may hold one.
func ParseAddress(text string) (*url.URL, error) {
	u, err := url.Parse(text)
	switch {
	case err != nil || u.Hostname() == "":
		return nil, errors.New("it is not a URL")
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return nil, errors.New("it may not have a login, a query or a fragment")
	case u.Scheme != "https" && (u.Scheme != "http" || !isLoopback(u)):
		return nil, errors.New("it must be https, or http on loopback")
	}
	return u, nil
}

func isLoopback(u *url.URL) bool {
	ip, err := netip.ParseAddr(u.Hostname())
	return err == nil && ip.IsLoopback() || strings.EqualFold(u.Hostname(), "localhost")
}

var errRedirect = errors.New("the service redirected the request to where pnp will not send a login")

// checkRedirect keeps to the scheme and host that ParseAddress passed, since a redirect sends the password again.
func checkRedirect(next *http.Request, via []*http.Request) error {
	const most = 5
	first := via[0]
	if len(via) > most || next.URL.Scheme != first.URL.Scheme || next.URL.Host != first.URL.Host || next.Method != first.Method {
		return errRedirect
	}
	return nil
}

// Pace is how fast a client goes, and how long it waits.
type Pace struct {
	PerSecond rate.Limit
	// Backoff is the first wait after a failure. Each one after it is twice as long.
	Backoff time.Duration
	// Timeout is for one request. One that carries a file has longer.
	Timeout time.Duration
}

// PaceFor keeps under the service's 4 requests a second. Loopback has no such limit.
func PaceFor(address *url.URL) Pace {
	pace := Pace{PerSecond: 3, Backoff: time.Second, Timeout: time.Minute}
	if isLoopback(address) {
		pace.PerSecond = rate.Inf
	}
	return pace
}
