package svg

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

type declaration struct {
	name, value string
	important   bool
}

// rule is one selector with its declarations.
type rule struct {
	// parts are what an element must all have: its name, ".class" or "#id".
	parts        []string
	declarations []declaration
	specificity  int
	order        int
}

// styleSheet holds rules by their last part, so that an element need try only a few.
type styleSheet struct {
	rules map[string][]rule
	count int
}

var (
	cssComment     = regexp.MustCompile(`(?s)/\*.*?\*/|@font-face\s*\{[^}]*\}|@charset[^;]*;`)
	simpleSelector = regexp.MustCompile(`^(\*|[\pL\d_-]+)?([.#][\pL\d_-]+)*$`)
	selectorPart   = regexp.MustCompile(`\*|[.#]?[\pL\d_-]+`)
)

func (s *styleSheet) read(css string) error {
	const hint = `only selectors such as path, .class and #id are read; export the drawing with "presentation attributes"`
	for block := range strings.SplitSeq(cssComment.ReplaceAllString(css, ""), "}") {
		selectors, body, _ := strings.Cut(block, "{")
		if strings.TrimSpace(selectors) == "" {
			continue
		}
		declarations := parseDeclarations(body)
		for selector := range strings.SplitSeq(selectors, ",") {
			if selector = strings.TrimSpace(selector); selector == "" || !simpleSelector.MatchString(selector) {
				return unsupported("an SVG cannot use the CSS %.60q", selector).WithHint(hint)
			}
			s.add(rule{parts: selectorPart.FindAllString(selector, -1), declarations: declarations})
		}
	}
	return nil
}

func (s *styleSheet) add(r rule) {
	for _, part := range r.parts {
		switch part[0] {
		case '#':
			r.specificity += 1 << 20
		case '.':
			r.specificity += 1 << 10
		case '*':
		default:
			r.specificity++
		}
	}
	r.order, s.count = s.count, s.count+1
	key := r.parts[len(r.parts)-1]
	s.rules[key] = append(s.rules[key], r)
}

// cascade returns the declarations for a tag, the weakest first, and how many rules it tried.
func (s *styleSheet) cascade(t *tag) (all []declaration, tried int) {
	has := map[string]bool{"*": true, t.name: true, "#" + t.attributes["id"]: true}
	for class := range strings.FieldsSeq(t.attributes["class"]) {
		has["."+class] = true
	}
	var matched []rule
	for key := range has {
		for _, r := range s.rules[key] {
			if tried++; !slices.ContainsFunc(r.parts, func(part string) bool { return !has[part] }) {
				matched = append(matched, r)
			}
		}
	}
	slices.SortFunc(matched, func(a, b rule) int { return cmp.Or(a.specificity-b.specificity, a.order-b.order) })
	matched = append(matched, rule{declarations: parseDeclarations(cssComment.ReplaceAllString(t.attributes["style"], ""))})
	for _, important := range []bool{false, true} {
		for _, r := range matched {
			for _, d := range r.declarations {
				if d.important == important && len(all) < maxElements {
					all = append(all, d)
				}
			}
		}
	}
	return all, tried
}

func parseDeclarations(text string) []declaration {
	var all []declaration
	for line := range strings.SplitSeq(text, ";") {
		name, value, _ := strings.Cut(line, ":")
		value, important := strings.CutSuffix(strings.TrimSpace(value), "!important")
		if value = strings.TrimSpace(value); value != "" {
			all = append(all, declaration{strings.ToLower(strings.TrimSpace(name)), value, important})
		}
	}
	return all
}
