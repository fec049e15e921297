package api

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// The environment variables that hold the login.
const (
	KeyVariable      = "TGC_API_KEY_ID"
	UsernameVariable = "TGC_USERNAME"
	PasswordVariable = "TGC_PASSWORD"
)

// Credentials log a developer in.
type Credentials struct{ KeyID, Username, Password string }

// ErrExpired is a session that the service no longer knows.
var ErrExpired = errors.New("the login has expired")

var loginFaults = map[int]string{
	unknownID:     "there is no such user; check " + UsernameVariable,
	missingField:  "the API key is not this user's; check " + KeyVariable,
	notMet:        "the account's developer setting is off",
	wrongPassword: "the password is wrong; check " + PasswordVariable,
	secondFactor:  "the account asks for a second factor, which pnp cannot give",
}

// LogIn starts a session, and returns the user's id.
func (c *Client) LogIn(ctx context.Context, who Credentials) (string, error) {
	c.secrets = []string{who.Password, who.KeyID, who.Username}
	// Sessions cannot be listed, and a spare one only lapses.
	session, err := c.repeatable(ctx, request{method: http.MethodPost, route: "/session", fields: Fields{"api_key_id": who.KeyID, "username": who.Username, "password": who.Password}})
	var refusal *Error
	if errors.As(err, &refusal) && loginFaults[refusal.Code] != "" {
		err = errors.New(loginFaults[refusal.Code])
	}
	if err != nil {
		return "", fmt.Errorf("cannot log in: %w", err)
	}
	c.session = session.ID()
	c.secrets = append([]string{c.session}, c.secrets...)
	return session.Text("user_id"), nil
}

// Expired asks whether the session has ended, which most routes report only as "not permitted", or by leaving fields out.
func (c *Client) Expired(ctx context.Context) bool {
	_, err := c.send(ctx, request{method: http.MethodGet, route: "/session/" + c.session})
	var refusal *Error
	return errors.As(err, &refusal) && (refusal.Code == http.StatusUnauthorized || refusal.Code == http.StatusNotFound || refusal.Code == unknownID)
}

// LogOut ends the session, even after an interruption.
func (c *Client) LogOut(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	_, _ = c.send(ctx, request{method: http.MethodDelete, route: "/session/" + c.session}) // otherwise it lapses in a week
	c.session = ""
}
