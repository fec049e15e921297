package main

import (
	"errors"

	"github.com/pnp/pnp/internal/app/outdir"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/paint/pdf"
	"github.com/pnp/pnp/internal/target"
)

// writePDF writes a document to the file that a flag chose, unless the user has one of their own there.
func writePDF(file, flag string, document pdf.Document) error {
	err := outdir.WritePDF(file, target.PDF(document))
	if errors.Is(err, outdir.ErrNotOurs) {
		return &diag.UsageError{Message: err.Error(), Hint: "move or delete it, or choose another place with " + flag}
	}
	return err
}
