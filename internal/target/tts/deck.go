package tts

import (
	"fmt"
	"math"
	"slices"

	"github.com/pnp/pnp/internal/kit"
	"github.com/pnp/pnp/internal/paint/png"
	"github.com/pnp/pnp/internal/target"
	"github.com/pnp/pnp/layout/scene"
)

const (
	maxAcross, maxDown = 10, 7
	leastAcrossOrDown  = 2
	maxPixels          = 4096
	idsPerSheet        = 100
)

// cardType is the number of the outline that Tabletop Simulator gives a deck's cards.
func cardType(c *kit.Component, p *kit.Piece) int {
	const rounded, hexagon, circle = 0, 3, 4
	switch {
	case p.Shape == "circle":
		return circle
	case p.Shape == "hexagon" || c.Product != nil && c.Product.Shape == "hexagon":
		return hexagon
	}
	return rounded
}

func (e *exporter) deck(c *kit.Component, pieces []*kit.Piece) object {
	size := c.Home.Size
	sideways := size.W > size.H && target.IsCardShaped(pieces[0])
	art := func(side *kit.Side) *scene.Scene {
		switch {
		case sideways:
			return target.Portrait(size, side)
		case side == nil:
			return &scene.Scene{Size: size}
		}
		return side.Scene
	}
	deck := object{Name: "DeckCustom", Nickname: c.ID, SidewaysCard: sideways, CustomDeck: map[int]customSheet{}}
	deck.Transform = faceUp(art(nil).Size.H / (3.5 * scene.Inch))
	sharedBack := ""
	if target.ShareBack(pieces) {
		sharedBack = e.picture(c, pieces, "back", art(pieces[0].Back))
	}
	for onSheet := range slices.Chunk(pieces, maxAcross*maxDown) {
		e.sheets++
		sheet := e.sheet(c, onSheet, art, sharedBack)
		deck.CustomDeck[e.sheets] = sheet
		for cell, p := range onSheet {
			card := object{
				Name: "Card", Nickname: p.Name, Transform: deck.Transform, Hands: true, SidewaysCard: sideways,
				CardID: idsPerSheet*e.sheets + cell, CustomDeck: map[int]customSheet{e.sheets: sheet},
			}
			for range p.Quantity {
				deck.DeckIDs, deck.ContainedObjects = append(deck.DeckIDs, card.CardID), append(deck.ContainedObjects, card)
			}
		}
	}
	if len(deck.DeckIDs) == 1 { // a deck needs two cards
		return deck.ContainedObjects[0]
	}
	deck.Transform.RotZ = 180
	return deck
}

// sheet sets BackIsHidden, without which the last cell would be the face that other players see.
func (e *exporter) sheet(c *kit.Component, pieces []*kit.Piece, art func(*kit.Side) *scene.Scene, sharedBack string) customSheet {
	var faces, backs []*scene.Scene
	for _, p := range pieces {
		faces, backs = append(faces, art(p.Face)), append(backs, art(p.Back))
	}
	g := gridFor(len(pieces), faces[0].Size)
	add := func(name string, cards []*scene.Scene) string {
		s := g.tile(cards)
		return e.add(c, pieces, fmt.Sprintf("%s-%d", name, e.sheets), kit.Look(cards...), ".png", target.PNG(s, s.Trim(), g.across*g.width, g.down*g.height))
	}
	sheet := customSheet{
		FaceURL: add("faces", faces), BackURL: sharedBack, NumWidth: g.across, NumHeight: g.down,
		BackIsHidden: true, UniqueBack: sharedBack == "", Type: cardType(c, pieces[0]),
	}
	if sheet.UniqueBack {
		sheet.BackURL = add("backs", backs)
	}
	return sheet
}

// grid is a sheet's cells, and the pixels of each.
type grid struct{ across, down, width, height int }

// fitted makes the cells as sharp as the sheet allows, up to the resolution of print.
func fitted(across, down int, size scene.Size) grid {
	scale := min(png.DPI/scene.Inch, scene.Length(maxPixels/across)/size.W, scene.Length(maxPixels/down)/size.H)
	pixels := func(l scene.Length) int { return max(1, int(math.Round(float64(l*scale)))) }
	return grid{across, down, pixels(size.W), pixels(size.H)}
}

// gridFor picks the grid with the sharpest cards, and then the fewest empty cells.
func gridFor(cards int, size scene.Size) grid {
	var best grid
	for across := maxAcross; across >= leastAcrossOrDown; across-- {
		g := fitted(across, max(leastAcrossOrDown, (cards+across-1)/across), size)
		if g.down <= maxDown && (g.width > best.width || g.width == best.width && g.across*g.down < best.across*best.down) {
			best = g
		}
	}
	return best
}

// tile measures in pixels. Each card is stretched to whole ones, so no edge is blended with the paper to leave a seam.
func (g grid) tile(cards []*scene.Scene) *scene.Scene {
	w, h := scene.Length(g.width), scene.Length(g.height)
	sheet := &scene.Scene{Size: scene.Size{W: w * scene.Length(g.across), H: h * scene.Length(g.down)}}
	for i, card := range cards {
		cell := scene.Rect{X: w * scene.Length(i%g.across), Y: h * scene.Length(i/g.across), W: w, H: h}
		placed := scene.Transformed(scene.Stretch(card.Trim(), cell), &scene.Use{Scene: card})
		sheet.Items = append(sheet.Items, &scene.Group{Clip: cell.Path(), Items: []scene.Item{placed}})
	}
	return sheet
}
