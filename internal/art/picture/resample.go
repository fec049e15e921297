package picture

import "math"

// lanes holds three channels far enough apart that one multiplication weighs them all.
type lanes uint64

const (
	laneBits   = 21
	weightBits = 12
	eachLane   = 1 | 1<<laneBits | 1<<(2*laneBits)
)

func pack(a, b, c uint8) lanes { return lanes(a) | lanes(b)<<laneBits | lanes(c)<<(2*laneBits) }

func (l lanes) unpack() (a, b, c uint8) {
	return uint8(l), uint8(l >> laneBits), uint8(l >> (2 * laneBits))
}

// rounded brings a weighted sum back to eight bits a channel.
func (l lanes) rounded() lanes {
	return (l + eachLane<<(weightBits-1)) >> weightBits & (opaque * eachLane)
}

// filter makes one pixel from the source pixels that start at first. Its weights sum to 1<<weightBits.
type filter struct {
	first   int
	weights []lanes
}

// filters divides a stretch of one axis into count pixels. It shrinks with a Hamming window,
// which is sharp and has no negative weights to borrow from the next lane, and enlarges linearly.
func filters(start, length float64, count, limit int) []filter {
	step := length / float64(count)
	reach := max(step, 1)
	all := make([]filter, count)
	var sums []float64
	for i := range all {
		center := min(max(start+(float64(i)+0.5)*step-0.5, 0), float64(limit-1))
		first, last := int(max(0, math.Floor(center-reach)+1)), int(min(float64(limit-1), math.Ceil(center+reach)-1))
		total := 0.0
		sums = sums[:0]
		for x := first; x <= last; x++ {
			distance := math.Abs(float64(x)-center) / reach
			weight := 1 - distance
			if angle := math.Pi * distance; step > 1 && angle > 0 {
				weight = math.Sin(angle) / angle * (0.54 + 0.46*math.Cos(angle))
			}
			total += max(weight, 0)
			sums = append(sums, total)
		}
		// Rounding the running sum keeps the total exact, so flat colour stays flat.
		weights, given := make([]lanes, len(sums)), lanes(0)
		for j, sum := range sums {
			weights[j] = lanes(math.Round(sum/total*(1<<weightBits))) - given
			given += weights[j]
		}
		all[i] = filter{first, weights}
	}
	return all
}

// resampler filters across and then down, holding only the rows that one output row needs.
type resampler struct{ across, down []filter }

func (r resampler) run(read func(x, y int, row []lanes), write func(y int, row []lanes)) {
	width, depth := len(r.across), 0
	for _, f := range r.down {
		depth = max(depth, len(f.weights))
	}
	left, last := r.across[0].first, r.across[width-1]
	source, sum := make([]lanes, last.first+len(last.weights)-left), make([]lanes, width)
	ring := make([]lanes, depth*width)
	narrowed := func(y int) []lanes { return ring[y%depth*width:][:width] }
	unread := 0
	for y, f := range r.down {
		for unread = max(unread, f.first); unread < f.first+len(f.weights); unread++ {
			read(left, unread, source)
			r.narrow(narrowed(unread), source, left)
		}
		clear(sum)
		for i, weight := range f.weights {
			for x, l := range narrowed(f.first + i) {
				sum[x] += l * weight
			}
		}
		for x, l := range sum {
			sum[x] = l.rounded()
		}
		write(y, sum)
	}
}

func (r resampler) narrow(out, source []lanes, left int) {
	for x, f := range r.across {
		var sum lanes
		for i, l := range source[f.first-left:][:len(f.weights)] {
			sum += l * f.weights[i]
		}
		out[x] = sum.rounded()
	}
}
