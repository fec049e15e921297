package pdf

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/paint"
	"github.com/pnp/pnp/layout/scene"
)

// category is a key of a resource dictionary.
type category string

const (
	fontCategory    category = "Font"
	stateCategory   category = "ExtGState"
	shadingCategory category = "Shading"
	xObjectCategory category = "XObject"
)

const transparencyGroup = "/Group<</S/Transparency/CS/DeviceRGB/I true>>"

// resource is an object that content streams refer to by name.
type resource struct {
	category category
	name     string
	// entries is the inside of the object's dictionary.
	entries string
	// stream and uses belong to an XObject.
	stream *stream
	uses   resourceSet
	// image, if not nil, stands in for the entries and the stream.
	image *scene.Image
	// mask is the form that a graphics state takes its alpha from.
	mask *resource
	// number is the object's, once it is in the file.
	number int
}

// resources is all that a document's content streams share.
type resources struct {
	// objects is everything but the fonts, which fpdf writes. Each comes after those that it uses.
	objects     []*resource
	fonts       []*subset
	onPages     resourceSet
	translucent bool
	backlog     *backlog

	byEntries map[string]*resource
	byScene   map[*scene.Scene]*resource
	byBitmap  map[[sha256.Size]byte]*resource
	byFace    map[*scene.Font]*subset
}

func newResources() *resources {
	return &resources{
		onPages:   resourceSet{},
		backlog:   startBacklog(),
		byEntries: map[string]*resource{},
		byScene:   map[*scene.Scene]*resource{},
		byBitmap:  map[[sha256.Size]byte]*resource{},
		byFace:    map[*scene.Font]*subset{},
	}
}

func (r *resources) add(object *resource) *resource {
	r.objects = append(r.objects, object)
	object.name = fmt.Sprint("r", len(r.objects))
	return object
}

// dictionary returns the one resource with these entries.
func (r *resources) dictionary(c category, entries string) *resource {
	if r.byEntries[entries] == nil {
		r.byEntries[entries] = r.add(&resource{category: c, entries: entries})
	}
	return r.byEntries[entries]
}

func (r *resources) font(face *scene.Font) *subset {
	if r.byFace[face] == nil {
		named := &resource{category: fontCategory, name: fmt.Sprint("f", len(r.fonts)+1)}
		r.byFace[face] = &subset{resource: named, face: face, codes: map[character]int{}}
		r.fonts = append(r.fonts, r.byFace[face])
	}
	return r.byFace[face]
}

func (r *resources) opacity(alpha float64) *resource {
	r.translucent = true
	return r.dictionary(stateCategory, fmt.Sprintf("/ca %s/CA %[1]s", paint.Factor(alpha)))
}

func (r *resources) sceneForm(s *scene.Scene) *resource {
	if r.byScene[s] == nil {
		r.byScene[s] = r.form(s.Items, "")
	}
	return r.byScene[s]
}

func (r *resources) form(items []scene.Item, moreEntries string) *resource {
	c := content{shared: r, uses: resourceSet{}}
	c.items(items)
	box := paint.Extent(items, scene.Identity()).Outset(1)
	entries := "/Subtype/Form/BBox" + rectangle(box) + moreEntries
	return r.add(&resource{category: xObjectCategory, entries: entries, stream: r.backlog.deflate(c.out), uses: c.uses})
}

func (r *resources) shading(g *scene.Gradient) *resource {
	const axial, radial = 2, 3
	kind, coords := axial, paint.Lengths(g.From.X, g.From.Y, g.To.X, g.To.Y)
	if g.Radial {
		kind, coords = radial, paint.Lengths(g.From.X+g.Focus.X, g.From.Y+g.Focus.Y, 0, g.From.X, g.From.Y, geom.Distance(g.From, g.To))
	}
	return r.dictionary(shadingCategory, fmt.Sprintf(
		"/ShadingType %d/ColorSpace/DeviceRGB/Coords[%s]/Extend[true true]/Function%s", kind, coords, colorFunction(g.Stops)))
}

// softMask is a graphics state that gives an area a gradient's alpha, which a shading cannot hold.
func (r *resources) softMask(g *scene.Gradient, area scene.Rect) *resource {
	alpha := *g
	alpha.Stops = make([]scene.Stop, len(g.Stops))
	for i, stop := range g.Stops {
		alpha.Stops[i] = scene.Stop{Offset: stop.Offset, Color: scene.Color{R: stop.Color.A, G: stop.Color.A, B: stop.Color.A, A: 255}}
	}
	r.translucent = true
	form := r.form([]scene.Item{&scene.Shape{Path: area.Outset(1).Path(), Fill: &alpha}}, transparencyGroup)
	return r.add(&resource{category: stateCategory, mask: form})
}

// colorFunction stitches together a blend for each pair of stops.
func colorFunction(stops []scene.Stop) string {
	// A hard edge at either end is given a little room, or its outer colour would not extend.
	const room = 1e-6
	var blends, bounds []string
	last := len(stops) - 2
	for i, to := range stops[1:] {
		from := stops[i]
		if to.Offset <= from.Offset && i > 0 && i < last {
			continue
		}
		if i > 0 {
			bounds = append(bounds, paint.Factor(min(max(from.Offset, room), 1-room)))
		}
		blends = append(blends, fmt.Sprintf("<</FunctionType 2/Domain[0 1]/N 1/C0[%s]/C1[%s]>>",
			appendColor(nil, from.Color), appendColor(nil, to.Color)))
	}
	if len(blends) == 1 {
		return blends[0]
	}
	return fmt.Sprintf("<</FunctionType 3/Domain[0 1]/Functions[%s]/Bounds[%s]/Encode[%s]>>",
		strings.Join(blends, ""), strings.Join(bounds, " "), strings.Repeat("0 1 ", len(blends)))
}

func rectangle(r scene.Rect) string {
	return "[" + paint.Lengths(r.X, r.Y, r.Right(), r.Bottom()) + "]"
}

// resourceSet is what one form, or all the pages, refer to.
type resourceSet map[*resource]bool

func (s resourceSet) dictionary() string {
	entries := map[category][]byte{}
	for _, r := range slices.SortedFunc(maps.Keys(s), func(a, b *resource) int { return cmp.Compare(a.number, b.number) }) {
		entries[r.category] = fmt.Appendf(entries[r.category], "/%s %d 0 R", r.name, r.number)
	}
	b := []byte("<<")
	for _, c := range slices.Sorted(maps.Keys(entries)) {
		b = fmt.Appendf(b, "/%s<<%s>>", c, entries[c])
	}
	return string(b) + ">>"
}
