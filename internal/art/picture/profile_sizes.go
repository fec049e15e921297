package picture

import "encoding/binary"

// profilePart is some of a colour profile. Reading past its end gives nothing, or zero.
type profilePart []byte

func (p profilePart) from(at uint64) profilePart { return p[min(at, uint64(len(p))):] }

func (p profilePart) kind() string { return string(p[:min(4, len(p))]) }

func (p profilePart) number(at uint64) uint64 {
	if p = p.from(at); len(p) < 4 {
		return 0
	}
	return uint64(binary.BigEndian.Uint32(p))
}

// holdsWhatItClaims checks the sizes that the library makes room for on trust. One wrong byte there asks for gigabytes.
func holdsWhatItClaims(profile profilePart) bool {
	const tagCountAt, entrySize, mostTags = 128, 12, 1000
	tags := profile.number(tagCountAt)
	for i := range min(tags, mostTags) {
		entry := profile.from(tagCountAt + 4 + i*entrySize)
		start, size := entry.number(4), entry.number(8)
		if start+size > uint64(len(profile)) || !profile[start:start+size].isWholeTag() {
			return false
		}
	}
	return tags <= mostTags
}

func (p profilePart) isWholeTag() bool {
	if p.kind() != "mAB " && p.kind() != "mBA " {
		return p.hasWholeCurves(1)
	}
	const bCurvesAt, mCurvesAt, tableAt, aCurvesAt, precisionAt, mostChannels = 12, 20, 24, 28, 16, 255
	for _, offset := range []uint64{bCurvesAt, mCurvesAt, aCurvesAt} {
		if !p.from(p.number(offset)).hasWholeCurves(mostChannels) {
			return false
		}
	}
	precision := p.from(p.number(tableAt) + precisionAt)
	return p.number(tableAt) == 0 || len(precision) > 0 && precision[0] > 0
}

// hasWholeCurves follows up to some curves that stand one after another.
func (p profilePart) hasWholeCurves(most int) bool {
	const headSize, countAt = 12, 8
	parameters := []uint64{1, 3, 4, 5, 7} // of each type of function
	for range most {
		switch function := p.number(countAt) >> 16; {
		case p.kind() == "curv":
			size := headSize + 2*p.number(countAt)
			if size > uint64(len(p)) {
				return false
			}
			p = p.from((size + 3) &^ 3)
		case p.kind() == "para" && function < uint64(len(parameters)):
			p = p.from(headSize + 4*parameters[function])
		default:
			return true
		}
	}
	return true
}
