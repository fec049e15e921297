package tts

import (
	"math"

	"github.com/pnp/pnp/layout/scene"
)

// The fields of these types are named as Tabletop Simulator saves them.

type savedObject struct {
	SaveName     string
	ObjectStates []object
}

type object struct {
	Name             string
	Nickname         string
	Transform        transform
	ColorDiffuse     *tint               `json:",omitempty"`
	Hands            bool                `json:",omitempty"`
	SidewaysCard     bool                `json:",omitempty"`
	CardID           int                 `json:",omitempty"`
	DeckIDs          []int               `json:",omitempty"`
	CustomDeck       map[int]customSheet `json:",omitempty"`
	CustomImage      *customImage        `json:",omitempty"`
	CustomPDF        *customPDF          `json:",omitempty"`
	ContainedObjects []object            `json:",omitempty"`
}

type transform struct {
	PosX   float64 `json:"posX"`
	PosY   float64 `json:"posY"`
	PosZ   float64 `json:"posZ"`
	RotX   float64 `json:"rotX"`
	RotY   float64 `json:"rotY"`
	RotZ   float64 `json:"rotZ"`
	ScaleX float64 `json:"scaleX"`
	ScaleY float64 `json:"scaleY"`
	ScaleZ float64 `json:"scaleZ"`
}

type tint struct {
	R float64 `json:"r"`
	G float64 `json:"g"`
	B float64 `json:"b"`
}

type customSheet struct {
	FaceURL, BackURL         string
	NumWidth, NumHeight      int
	BackIsHidden, UniqueBack bool
	Type                     int
}

type customImage struct {
	ImageURL, ImageSecondaryURL string
	CustomTile                  *customTile  `json:",omitempty"`
	CustomToken                 *customToken `json:",omitempty"`
}

type customTile struct {
	Type      int
	Thickness float64
	Stretch   bool
}

type customToken struct{ Thickness, MergeDistancePixels float64 }

type customPDF struct {
	URL string `json:"PDFUrl"`
}

// unit is the table's unit of length, taking a card at scale 1 for a poker card.
const unit = 3.5 * scene.Inch / 3.06

func rounded(n scene.Length) float64 { return math.Round(float64(n)*1000) / 1000 }

func faceUp(scale scene.Length) transform {
	return transform{PosY: 1, RotY: 180, ScaleX: rounded(scale), ScaleY: 1, ScaleZ: rounded(scale)}
}

// shelf lays objects out in rows, so that none lands on another.
type shelf struct{ x, z, depth scene.Length }

func (s *shelf) place(size scene.Size) (x, z float64) {
	const rowLength, leastRoom = 40, 4 // a bag needs room, however small its tokens
	room := max(size.W/unit, size.H/unit, leastRoom) + 1
	if s.x > 0 && s.x+room > rowLength {
		*s = shelf{z: s.z + s.depth}
	}
	s.x, s.depth = s.x+room, max(s.depth, room)
	return rounded(s.x - room/2), -rounded(s.z + room/2)
}
