package build

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"sync"

	"github.com/pnp/pnp/internal/app/outdir"
	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/target"
	"github.com/pnp/pnp/internal/target/gamecrafter/order"
)

// program is different for every build of pnp itself, released or not. It is "" if that cannot be told, and then nothing is cached.
var program = sync.OnceValue(func() string {
	name, err := os.Executable()
	if err != nil {
		return ""
	}
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	// The linker puts a hash of the whole program near its start, which saves reading the rest.
	start := make([]byte, 64<<10)
	info, err := file.Stat()
	if _, readErr := file.ReadAt(start, 0); err != nil || readErr != nil {
		return ""
	}
	return digest(string(start), fmt.Sprint(info.Size()))
})

// owner is a piece, by its file name; or without one its component; or without either the game.
type owner struct{ component, piece string }

func digest(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(sum, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// keyed gives each file a key that covers all that it could depend on: one piece if
// the file says so, and otherwise its whole component, or the whole game, and the settings.
func keyed(k *kit.Kit, files []target.File, o Options) []outdir.File {
	keys := map[owner]string{}
	common := digest(program(), k.FontsKey)
	settings := digest(common, k.ID, k.Game.Title, k.Game.Version, fmt.Sprintf("%+v", o.Printer), k.Set.Flags())
	game, copies := []string{settings, o.ttsAddress(k), fmt.Sprint(o.Only), digest(o.failedTests...)}, o.copies(k)
	for _, c := range k.Components {
		product := productOf(c)
		whole := []string{settings, product}
		for _, e := range []*kit.Edition{c.Home, c.Paper, c.Order} {
			geometry := fmt.Sprint(e.Geometry)
			whole = append(whole, geometry, fmt.Sprint(e.Anchors))
			for _, p := range e.Pieces {
				look := p.Look()
				whole = append(whole, p.Name, p.File, look, fmt.Sprint(p.Quantity, p.Draft, copies(c, p)))
				if e == c.Home || e == c.Order {
					keys[owner{c.ID, p.File}] += common + product + geometry + p.Name + look
				}
			}
		}
		keys[owner{component: c.ID}] = digest(whole...)
		game = append(game, keys[owner{component: c.ID}])
	}
	keys[owner{}] = digest(game...)

	out := make([]outdir.File, len(files))
	for i, f := range files {
		of := owner{component: f.Component}
		if f.Alone {
			of.piece = f.Pieces[0]
		}
		switch out[i] = (outdir.File{Path: f.Path, Write: f.Write}); {
		case program() == "":
		case f.Path == order.ZipPath:
			out[i].Key = orderKey(k)
		default:
			out[i].Key = digest(keys[of])
		}
	}
	return out
}

// orderKey covers what an order's zip is made from, which no setting changes.
func orderKey(k *kit.Kit) string {
	parts := []string{program(), k.FontsKey, k.Game.Title, k.Game.Version}
	for _, c := range k.Components {
		parts = append(parts, productOf(c), fmt.Sprint(c.True, c.Order.Geometry))
		for _, p := range c.Order.Pieces {
			parts = append(parts, p.Name, p.File, p.Look(), fmt.Sprint(p.Quantity, p.Draft))
		}
	}
	return digest(parts...)
}

func productOf(c *kit.Component) string {
	product := fmt.Sprint(c.ID, c.Turned, c.PadSheets, c.IsBook())
	if c.Product != nil {
		product += c.Product.ID
	}
	return product
}
