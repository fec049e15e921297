package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pnp/pnp/internal/read/source"
)

// look is a set of the ways in which a workbook sets text apart.
type look uint8

const (
	bold look = 1 << iota
	italic
	raised
	lowered
	struck
)

// run is a stretch of a workbook's cell that has one look.
type run struct {
	text string
	look look
}

func (r run) isBlank() bool { return strings.TrimFunc(r.text, isPadding) == "" }

func isBlank(runs []run) bool {
	return !slices.ContainsFunc(runs, func(r run) bool { return !r.isBlank() })
}

func plainText(runs []run) string {
	var text strings.Builder
	for _, r := range runs {
		text.WriteString(r.text)
	}
	return text.String()
}

func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }

// richText is what a cell's runs come to.
type richText struct {
	text     string
	emphasis []source.Emphasis
	// whole is the look that all of the text has.
	whole look
	// leftOut is the stretches that were struck out, unless all were.
	leftOut []string
}

func joinRuns(runs []run) richText {
	var rich richText
	if sharedLook(runs)&struck == 0 && slices.ContainsFunc(runs, func(r run) bool { return r.look&struck != 0 }) {
		runs, rich.leftOut = withoutStruck(runs)
	}
	rich.whole = sharedLook(runs)
	written := plainText(runs)
	rich.text = tidy(oneWay(written))
	rich.emphasis = emphasisOf(written, runs, (bold|italic)&^rich.whole|raised|lowered)
	return rich
}

// sharedLook pays no heed to spaces, whose look nobody sees.
func sharedLook(runs []run) look {
	shared := ^look(0)
	for _, r := range runs {
		if !r.isBlank() {
			shared &= r.look
		}
	}
	return shared
}

// oneWay writes each line break and each accented letter one way.
func oneWay(text string) string { return norm.NFC.String(strings.ReplaceAll(text, "\r\n", "\n")) }

// emphasisOf finds the runs of the written text in its tidy form. No stretch starts or ends with a space.
func emphasisOf(written string, runs []run, printed look) []source.Emphasis {
	var stretches []source.Emphasis
	var last look
	start, end, offset := len(written)-len(strings.TrimLeftFunc(written, isPadding)), 0, 0
	for _, r := range runs {
		end += len(r.text)
		if end <= start {
			continue
		}
		stop := endOfLetter(written, end)
		text, shown := oneWay(written[start:stop]), r.look&printed
		from := offset + len(text) - len(strings.TrimLeftFunc(text, isPadding))
		to := offset + len(strings.TrimRightFunc(text, isPadding))
		start, offset = stop, offset+len(text)
		switch {
		case from >= to:
			continue
		case shown != 0 && shown == last:
			stretches[len(stretches)-1].To = to
		case shown != 0:
			stretches = append(stretches, source.Emphasis{
				From: from, To: to, Bold: shown&bold != 0, Italic: shown&italic != 0, Raised: shown&raised != 0, Lowered: shown&lowered != 0,
			})
		}
		last = shown
	}
	return stretches
}

// endOfLetter moves an offset past what belongs to the character before it: an accent, or the rest of a line break.
func endOfLetter(text string, offset int) int {
	if strings.HasPrefix(text[offset-1:], "\r\n") {
		return offset + 1
	}
	if ahead := norm.NFC.FirstBoundaryInString(text[offset:]); ahead >= 0 {
		return offset + ahead
	}
	return len(text)
}

var (
	opening = regexp.MustCompile(`[(\[“‘]$`)
	closing = regexp.MustCompile(`^([;:!?)\]”’]|[.,](\D|$))`)
)

// withoutStruck leaves the widest of the gaps that were beside a struck-out stretch, or none beside punctuation.
func withoutStruck(runs []run) (kept []run, leftOut []string) {
	var gap strings.Builder // all that lies between the last letter kept and the next
	isCut := false
	for _, r := range runs {
		if r.isBlank() || r.look&struck != 0 {
			gap.WriteString(r.text)
			isCut = isCut || !r.isBlank()
			continue
		}
		body := strings.TrimLeftFunc(r.text, isPadding)
		gap.WriteString(r.text[:len(r.text)-len(body)])
		space := gap.String()
		if isCut {
			leftOut = append(leftOut, tidy(space))
			space = closeUp(kept, space, body)
		}
		letters := strings.TrimRightFunc(body, isPadding)
		kept, isCut = append(kept, run{text: space}, run{letters, r.look}), false
		gap.Reset()
		gap.WriteString(body[len(letters):])
	}
	if isCut {
		leftOut = append(leftOut, tidy(gap.String()))
	}
	return kept, leftOut
}

// closeUp returns the space that stands for a cut, which is struck-out text with the spaces on each side of it.
func closeUp(before []run, cut, after string) string {
	left := cut[:len(cut)-len(strings.TrimLeftFunc(cut, isPadding))]
	right := cut[len(strings.TrimRightFunc(cut, isPadding)):]
	switch breaks := max(strings.Count(left, "\n"), strings.Count(right, "\n")); {
	case len(before) == 0:
		return ""
	case breaks > 0:
		return strings.Repeat("\n", breaks)
	case right == "" && closing.MatchString(after), left == "" && opening.MatchString(before[len(before)-1].text):
		return ""
	case left != "":
		return left
	}
	return right
}
