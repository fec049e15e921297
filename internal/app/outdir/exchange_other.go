//go:build !linux && !darwin

package outdir

import "errors"

const canExchange = false

func exchange(string, string) error { return errors.ErrUnsupported }
