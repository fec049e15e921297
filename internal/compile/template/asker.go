package template

import (
	"github.com/pnp/pnp/internal/read/source"
	"github.com/pnp/pnp/layout/scene"
)

// nobody is the asker of a stock template's bold and italic, which a font may lack without a warning.
var nobody = &scene.Origin{}

// asker is the place of the call, if the game's own code made it.
func (c *call) asker() *scene.Origin {
	if c.thread.CallStackDepth() < 2 || source.IsStock(c.thread.CallFrame(1).Pos.Filename()) {
		return nobody
	}
	return c.origin()
}
