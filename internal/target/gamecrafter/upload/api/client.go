// Package api speaks to The Game Crafter's web service. It has no call that touches a cart or a payment.
package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// Client makes one request at a time.
type Client struct {
	address *url.URL
	pace    Pace
	limiter *rate.Limiter
	http    *http.Client
	notify  func(string)
	session string
	// secrets are taken out of whatever the service or the network says.
	secrets []string
}

// New returns a client of an address from ParseAddress. It tells notify of waits and warnings.
func New(address *url.URL, pace Pace, notify func(string)) *Client {
	return &Client{address: address, pace: pace, notify: notify, limiter: rate.NewLimiter(pace.PerSecond, 1), http: &http.Client{CheckRedirect: checkRedirect}}
}

// Page returns the address of a page on the service's site.
func (c *Client) Page(path string) string {
	return c.address.ResolveReference(&url.URL{Path: path}).String()
}

// Attachment is a file to upload.
type Attachment struct {
	Name string
	Data []byte
}

type request struct {
	method, route string
	fields        Fields
	file          *Attachment
}

const (
	longestAnswer = 32 << 20
	// slowestUpload is in bytes a second.
	slowestUpload = 20_000
)

// send makes a request once.
func (c *Client) send(ctx context.Context, r request) (Record, error) {
	if err := c.limiter.Wait(ctx); err != nil {
		return nil, err
	}
	timeout := c.pace.Timeout
	if r.file != nil {
		timeout += time.Duration(len(r.file.Data)/slowestUpload) * time.Second
	}
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	status, body, err := c.exchange(limited, r)
	var withAddress *url.Error
	if errors.As(err, &withAddress) {
		err = withAddress.Err // the address holds the session
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, errRedirect):
		return nil, errRedirect
	case errors.Is(err, context.DeadlineExceeded):
		return nil, &lostError{"timed out after " + timeout.String()}
	case err != nil:
		return nil, &lostError{c.redact(err.Error())}
	}
	return c.decode(status, body)
}

func (c *Client) exchange(ctx context.Context, r request) (status int, body []byte, err error) {
	request, err := c.encode(ctx, r)
	if err != nil {
		return 0, nil, err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	body, err = io.ReadAll(io.LimitReader(response.Body, longestAnswer))
	return response.StatusCode, body, err
}

// encode writes as multipart, the form that other clients are known to have used live.
func (c *Client) encode(ctx context.Context, r request) (*http.Request, error) {
	values := url.Values{}
	for name, value := range r.fields {
		values.Set(name, value)
	}
	if c.session != "" {
		values.Set("session_id", c.session)
	}
	address := c.address.JoinPath(r.route).String()
	if r.method == http.MethodGet || r.method == http.MethodDelete {
		return http.NewRequestWithContext(ctx, r.method, address+"?"+values.Encode(), nil)
	}
	var body bytes.Buffer // writing to it cannot fail
	form := multipart.NewWriter(&body)
	for name := range values {
		_ = form.WriteField(name, values.Get(name))
	}
	if r.file != nil {
		part, _ := form.CreateFormFile("file", r.file.Name)
		_, _ = part.Write(r.file.Data)
	}
	_ = form.Close()
	request, err := http.NewRequestWithContext(ctx, r.method, address, &body)
	if err == nil {
		request.Header.Set("Content-Type", form.FormDataContentType())
	}
	return request, err
}

func (c *Client) decode(status int, body []byte) (Record, error) {
	var envelope struct{ Result, Error Record }
	err := json.Unmarshal(body, &envelope)
	if status != http.StatusOK || envelope.Error != nil {
		refusal := envelope.Error.asError()
		return nil, &Error{cmp.Or(refusal.Code, status), cmp.Or(c.redact(refusal.Message), http.StatusText(status), "no reason given")}
	}
	if err != nil || envelope.Result == nil {
		return nil, &lostError{"what came back is not the API's JSON"}
	}
	for _, warning := range envelope.Result.Warnings() {
		if warning.Message = c.redact(warning.Message); warning.Code == unsuitedFile {
			return nil, warning
		}
		c.notify("the service warns: " + warning.Message)
	}
	return envelope.Result, nil
}

func (c *Client) redact(text string) string {
	for _, secret := range c.secrets {
		if secret != "" {
			text = strings.NewReplacer(secret, "…", url.QueryEscape(secret), "…").Replace(text)
		}
	}
	return text
}
