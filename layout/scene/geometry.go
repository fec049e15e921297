package scene

import "math"

// Length is a distance in points, 72 to the inch.
type Length float64

// Units of length.
const (
	Inch       Length = 72
	Millimetre Length = Inch / 25.4
)

// Point is a position, or the step between two.
type Point struct{ X, Y Length }

// Size is a width and a height.
type Size struct{ W, H Length }

// Turned swaps width and height.
func (s Size) Turned() Size { return Size{s.H, s.W} }

// Rect is an upright rectangle, from its top left corner.
type Rect struct{ X, Y, W, H Length }

// Right is the x of the right edge.
func (r Rect) Right() Length { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() Length { return r.Y + r.H }

// Center is the middle of the rectangle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Size is the rectangle's width and height.
func (r Rect) Size() Size { return Size{r.W, r.H} }

// Outset moves every edge outwards, or inwards when by is negative.
func (r Rect) Outset(by Length) Rect { return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by} }

// Corners run clockwise from the top left.
func (r Rect) Corners() [4]Point {
	return [4]Point{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}
}

// Matrix maps (x, y) to (A·x + C·y + E, B·x + D·y + F), as in PDF and SVG.
type Matrix struct {
	A, B, C, D float64
	E, F       Length
}

// Identity leaves points where they are.
func Identity() Matrix { return Matrix{A: 1, D: 1} }

// Translate moves points right by x and down by y.
func Translate(x, y Length) Matrix { return Matrix{A: 1, D: 1, E: x, F: y} }

// Scale stretches about the origin.
func Scale(x, y float64) Matrix { return Matrix{A: x, D: y} }

// Rotate turns clockwise on the page about a point. Quarter turns are exact.
func Rotate(degrees float64, about Point) Matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	if math.Mod(degrees, 90) == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	turn := Matrix{A: cos, B: sin, C: -sin, D: cos}
	return Translate(-about.X, -about.Y).Then(turn).Then(Translate(about.X, about.Y))
}

// Stretch maps one rectangle onto another.
func Stretch(from, to Rect) Matrix {
	scale := Scale(float64(to.W/from.W), float64(to.H/from.H))
	return Translate(-from.X, -from.Y).Then(scale).Then(Translate(to.X, to.Y))
}

// Then applies m first and n second.
func (m Matrix) Then(n Matrix) Matrix {
	shift := n.Apply(Point{m.E, m.F})
	return Matrix{
		A: m.A*n.A + m.B*n.C, B: m.A*n.B + m.B*n.D,
		C: m.C*n.A + m.D*n.C, D: m.C*n.B + m.D*n.D,
		E: shift.X, F: shift.Y,
	}
}

// Inverse undoes m. Its numbers are not finite if m flattens the plane.
func (m Matrix) Inverse() Matrix {
	area := m.A*m.D - m.B*m.C
	return Translate(-m.E, -m.F).Then(Matrix{A: m.D / area, B: -m.B / area, C: -m.C / area, D: m.A / area})
}

// Apply maps a point.
func (m Matrix) Apply(p Point) Point {
	return Point{Length(m.A)*p.X + Length(m.C)*p.Y + m.E, Length(m.B)*p.X + Length(m.D)*p.Y + m.F}
}
