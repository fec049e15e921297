package upload

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pnp/pnp/internal/target/gamecrafter/upload/api"
)

// leftover is something on the site that the plan does not hold.
type leftover struct{ name, route string }

// prune comes last, so that a failed run removes nothing. Files follow the objects that may use them.
func (r *run) prune(ctx context.Context) error {
	for i, l := range slices.Concat(r.staleObjects, r.staleFiles) {
		if !r.Prune {
			r.result.Stale = append(r.result.Stale, l.name)
			continue
		}
		r.Progress("removing " + l.name)
		var refusal *api.Error
		switch err := r.client.Delete(ctx, l.route); {
		case err == nil:
			r.result.Removed = append(r.result.Removed, l.name)
		case i >= len(r.staleObjects) && errors.As(err, &refusal): // something else uses the file
			r.Progress(fmt.Sprintf("kept %s: %v", l.name, err))
			r.result.Stale = append(r.result.Stale, l.name)
		default:
			return fmt.Errorf("removing %s: %w", l.name, err)
		}
	}
	return nil
}
