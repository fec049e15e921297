package game

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/catalog"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/measure"
	"github.com/pnp/pnp/internal/source"
	"github.com/pnp/pnp/internal/table"
	"github.com/pnp/pnp/layout/scene"
)

// Component is one kind of thing to print: a deck, a mat, a sheet of tokens.
type Component struct {
	ID  string
	Pos diag.Pos
	// Product is nil for a component that is only printed at home.
	Product *catalog.Product
	// True is the geometry used at home, and Ordered the product's.
	True, Ordered Geometry
	// Turned says that the art lies across the product's image.
	Turned bool

	Data        Ref
	Front, Back Ref
	// Book and Theme are set for a book, which has no data, front or back.
	Book, Theme Ref
	// Settings holds the keys whose values may be holes or name columns.
	Settings *table.Value
}

// Ref names a file, and for a template the function in it. Its File is empty when the key was left out.
type Ref struct {
	File, Function string
	Pos            diag.Pos
}

// Geometry is the size that a piece is laid out at.
type Geometry struct {
	Size  scene.Size
	Bleed scene.Length
	// Safe is how far inside the cut text must stay.
	Safe scene.Length
}

const (
	usualBleed = scene.Inch / 8
	usualSafe  = scene.Inch / 8
)

// An id becomes a file name.
var componentID = regexp.MustCompile(`^[\pL\d][\pL\d_-]*$`)

func (r *reader) components(v *table.Value) []*Component {
	var components []*Component
	taken := map[string]bool{"all": true} // home/all.pdf is the whole game
	for _, f := range v.Fields {
		before := len(r.faults)
		if id := strings.ToLower(f.Key); !componentID.MatchString(id) || taken[id] || len(id) > 64 || ReservedOnWindows(id) {
			r.fail(diag.New(f.KeyPos, diag.BadValue, "%q cannot be a component's id", f.Key).
				WithHint(`an id names files: use letters, digits and hyphens, make it unique in any letter case, and avoid "all"`))
		}
		taken[strings.ToLower(f.Key)] = true
		if c := r.component(f); len(r.faults) == before {
			components = append(components, c)
		}
	}
	return components
}

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[\d¹²³])\s*(\.|$)`)

// ReservedOnWindows reports whether Windows takes a file name for a device's.
func ReservedOnWindows(name string) bool { return windowsDevice.MatchString(name) }

// draft is a component while its keys are being read.
type draft struct {
	*Component
	size        scene.Size
	safe        *scene.Length
	orientation string
}

func (r *reader) component(f table.Field) *Component {
	d := &draft{Component: &Component{ID: f.Key, Pos: f.KeyPos, Settings: f.Value}}
	before := len(r.faults)
	r.fields(f.Value, "a component", d.keys(r))
	if len(r.faults) == before {
		r.complete(d)
	}
	return d.Component
}

func (d *draft) keys(r *reader) keys {
	later := func(v *table.Value) { r.text(v) }
	return keys{
		"product": func(v *table.Value) { d.Product = r.product(v) },
		"size": func(v *table.Value) {
			var err error
			d.size, err = measure.ParseSize(v.Text)
			r.faults.Add(err, v.Pos)
		},
		"safe": func(v *table.Value) {
			safe, err := measure.ParseLength(v.Text)
			d.safe = new(max(safe, 0))
			r.faults.Add(err, v.Pos)
		},
		"orientation": func(v *table.Value) { d.orientation = r.choice(v, "portrait", "landscape") },
		"data":        func(v *table.Value) { d.Data = Ref{File: r.text(v), Pos: v.Pos} },
		"front":       func(v *table.Value) { d.Front = r.template(v, "front") },
		"back":        func(v *table.Value) { d.Back = r.template(v, "back") },
		"book":        func(v *table.Value) { d.Book = Ref{File: r.text(v), Pos: v.Pos} },
		"theme":       func(v *table.Value) { d.Theme = r.template(v, "theme") },
		"options":     func(v *table.Value) { r.isMap(v, "options") },
		"name":        later, "quantity": later, "draft": later, "shape": later,
	}
}

func (r *reader) product(v *table.Value) *catalog.Product {
	p, err := catalog.Find(v.Text)
	if r.faults.Add(err, v.Pos); err == nil && p.Unusable() != "" {
		r.fail(diag.New(v.Pos, diag.Unsupported, "%s cannot be a component's product: %s", p.ID, p.Unusable()).
			WithHint("give a size: instead, and make its upload file from The Game Crafter's own template"))
	}
	return p
}

// template reads "file.star:function". Without a function, it takes the one named like its key.
func (r *reader) template(v *table.Value, key string) Ref {
	file, function, named := strings.Cut(r.text(v), ":")
	if !named {
		function = key
	}
	return Ref{File: file, Function: function, Pos: v.Pos}
}

// complete checks that the keys agree, and works out the geometry.
func (r *reader) complete(d *draft) {
	p, sized := d.Product, d.size != scene.Size{}
	r.checkBook(d)
	switch {
	case d.Front.File == "" && !d.IsBook():
		r.fail(diag.New(d.Pos, diag.MissingKey, "%s has no front", d.ID).WithHint("add front: templates/FILE.star:FUNCTION, or book: FOLDER"))
	case p == nil && !sized:
		r.fail(diag.New(d.Pos, diag.MissingKey, "%s has no size", d.ID).WithHint("add product: PokerDeck, or size: 63mm x 88mm"))
	case !sized && p.Kind == catalog.Cut:
		r.fail(diag.New(d.Pos, diag.MissingKey, "%s needs the size of the pieces to cut from %s", d.ID, p.ID).WithHint("add size: 16mm x 16mm"))
	}
	d.True = Geometry{Size: d.size, Bleed: usualBleed, Safe: usualSafe}
	ownSize := p != nil && p.Kind != catalog.Cut
	if ownSize {
		d.True.Bleed, d.True.Safe = p.Bleed(), p.Safe
		if !sized {
			d.True.Size = p.Size
		}
	}
	if d.safe != nil {
		d.True.Safe = *d.safe
	}
	if d.orientation != "" && wide(d.True.Size) != (d.orientation == "landscape") {
		d.True.Size = d.True.Size.Turned()
	}
	if d.Ordered = d.True; ownSize {
		d.Ordered.Size = p.Size
		if d.Turned = wide(d.True.Size) && wide(p.Size.Turned()) || wide(p.Size) && wide(d.True.Size.Turned()); d.Turned {
			d.Ordered.Size = p.Size.Turned()
		}
	}
}

// StockTheme is the theme of a book that names none.
const StockTheme = source.Stock + "book.star"

// IsBook reports whether the component is made from Markdown.
func (c *Component) IsBook() bool { return c.Book.File != "" }

func (r *reader) checkBook(d *draft) {
	foreign := []string{"theme"}
	if d.IsBook() {
		foreign = []string{"data", "front", "back", "name", "quantity", "draft", "shape"}
		d.Theme = cmp.Or(d.Theme, Ref{File: StockTheme, Function: "theme", Pos: d.Book.Pos})
		if p := d.Product; p != nil && p.Kind != catalog.Booklet && p.Kind != catalog.Document {
			r.fail(diag.New(d.Settings.Get("product").Pos, diag.BadValue, "%s has no pages for a book", p.ID).WithHint("choose a booklet, such as LargeBooklet, or Document"))
		}
	}
	for _, f := range d.Settings.Fields {
		if slices.Contains(foreign, f.Key) {
			r.fail(diag.New(f.KeyPos, diag.UnknownKey, "%s cannot have %s", d.ID, f.Key).WithHint("a component has either book and theme, or data, front and back"))
		}
	}
}

func wide(s scene.Size) bool { return s.W > s.H }

// Shape is the outline of a piece that names none: its product's, as far as that is known.
func (c *Component) Shape() string {
	if c.Product == nil {
		return "rect"
	}
	return c.Product.Outline(c.Turned)
}
