package order

import (
	"fmt"
	"path"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/catalog"
	"github.com/pnp/pnp/internal/target"
)

func (o *Order) steps() []string {
	steps := []string{fmt.Sprintf("Sign in at thegamecrafter.com and make a new game named “%s”. The files below are in upload.zip, a folder for each component.", o.Title)}
	for _, part := range o.Parts {
		steps = append(steps, part.step())
	}
	return append(steps,
		"Proof every side against the site’s overlay, and approve it: a side that is not proofed cannot be ordered.",
		"Add the game to your cart, check the price there, and pay.")
}

func (p *Part) step() string {
	line, product := p.line, p.line.Component.Product
	name := func(f *target.File) string { return path.Base(f.Path) }
	step := fmt.Sprintf("Add a %s named %s", product.Name, p.Name)
	if line.Quantity > 1 {
		step += fmt.Sprintf(", quantity %d", line.Quantity)
	}
	if product.Kind == catalog.Pad {
		step += fmt.Sprintf(", with %d sheets", line.Pages)
	}
	step += fmt.Sprintf(". From %s/, upload ", p.Component)
	switch {
	case line.PDF != nil:
		return step + name(line.PDF) + " as its PDF."
	case product.Kind == catalog.Booklet:
		return step + fmt.Sprintf("%s to %s as its pages, in order.", name(line.Members[0].Face), name(line.Members[len(line.Members)-1].Face))
	case len(line.Members) == 1 && line.Back != nil:
		return step + "back.png as the back, and " + name(line.Members[0].Face) + " as the face."
	case line.Members != nil && line.Back != nil:
		return step + fmt.Sprintf("back.png as the shared back, then %s, whose names give the quantities.", diag.Plural(len(line.Members), "[face] file"))
	case line.Members != nil:
		return step + fmt.Sprintf("all %s at once: their names give the sides and quantities.", diag.Plural(len(p.Files), "file"))
	}
	step += name(line.Face) + " as the face"
	if line.Back != nil {
		step += ", " + name(line.Back) + " as the back"
	}
	if line.Cut != nil {
		step += ", and " + name(line.Cut) + " as the cut file"
	}
	return step + "."
}
