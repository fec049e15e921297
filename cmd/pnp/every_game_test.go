package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/eval/interp"
	"github.com/pnp/pnp/internal/read/columns"
	"github.com/pnp/pnp/internal/read/source"
)

// eachGame runs a test on every game in content/.
func eachGame(t *testing.T, test func(*testing.T, *workspace.Game)) {
	t.Helper()
	eachGameIn(t, []string{filepath.Join("..", "..", "content")}, test)
}

func eachGameIn(t *testing.T, folders []string, test func(*testing.T, *workspace.Game)) {
	t.Helper()
	games, err := workspace.Open(folders, nil, columns.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(games.Close)
	for _, g := range games {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			if err := g.Faults.Err(); err != nil {
				t.Fatal(err)
			}
			test(t, g)
		})
	}
}

func TestEveryGameIsClean(t *testing.T) {
	t.Parallel()
	eachGame(t, func(t *testing.T, g *workspace.Game) {
		build.Check(t.Context(), g, build.Options{Thorough: true})
		for _, d := range g.Findings() {
			if d.Code != diag.Draft {
				t.Error(d.Render(false))
			}
		}
		if report := g.Test(); report.Passed == 0 || report.Failed > 0 {
			t.Errorf("%d rules tests passed and %d failed", report.Passed, report.Failed)
		}
		built(t, g.ID).wantSoundPDFs(t)
	})
}

func TestEveryBookHasAllItsParagraphs(t *testing.T) {
	t.Parallel()
	eachGame(t, func(t *testing.T, g *workspace.Game) {
		for _, c := range g.Game.Components {
			if !c.IsBook() {
				continue
			}
			book := newReader(built(t, g.ID).pdfPages(t, "home/"+c.ID+".pdf"))
			files := []string{c.Book.File}
			if g.Folder.IsFolder(c.Book.File) {
				files, _ = fs.Glob(os.DirFS(g.Dir), source.Clean(c.Book.File)+"/*.md")
			}
			for _, file := range files {
				for _, passage := range passages(t, g, file) {
					if !book.find(letters(passage)) {
						t.Errorf("%s: %q is missing, or out of order", file, passage)
					}
				}
			}
			if book.at == 0 {
				t.Errorf("nothing of %s was found", c.ID)
			}
		}
	})
}

var (
	comments = regexp.MustCompile(`(?s)<!--.*?-->`)
	// wildcards are holes, the ends of paragraphs and cells, and markup that is not printed as it is typed.
	wildcards = regexp.MustCompile(`(?m)\x00+|\n[ >]*$|\||^[ >]*(\d+[.)]|[-*+]|#+) |\[![\w-]+\].?|!\[|\]\([^)]*\)|\{[#.][^}]*\}|\$\$[^$]+\$\$|\$[^$\n]+\$|:[a-z][\w-]*:|&#?\w+;|\\n|^\x60{3}.*`)
)

func passages(t *testing.T, g *workspace.Game, file string) []string {
	t.Helper()
	text, err := g.Folder.Text(file)
	if err != nil {
		t.Fatal(err)
	}
	text.Text = comments.ReplaceAllString(text.Text, "")
	holes, err := interp.FindHoles(text)
	if err != nil {
		t.Fatal(err)
	}
	return wildcards.Split(interp.Mask(text.Text, wholeBlocks(holes), "\x00"), -1)
}

// wholeBlocks makes one hole of each if or for and its text, which the rules may leave out.
func wholeBlocks(holes []interp.Hole) []interp.Hole {
	var outermost []interp.Hole
	depth := 0
	for _, h := range holes {
		if depth == 0 {
			outermost = append(outermost, h)
		}
		outermost[len(outermost)-1].To = h.To
		if keyword := h.Keyword(); keyword == interp.If || keyword == interp.For {
			depth++
		} else if keyword == interp.End && depth > 0 {
			depth--
		}
	}
	return outermost
}

// letters keeps what typesetting leaves alone.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(text))
}

// reader goes through a book once, from the front.
type reader struct {
	text     string
	pageEnds map[int]bool
	at       int
}

func newReader(pages []string) *reader {
	r := &reader{pageEnds: map[int]bool{}}
	for _, page := range pages {
		r.text += letters(page)
		r.pageEnds[len(r.text)] = true
	}
	return r
}

func (r *reader) find(passage string) bool {
	for from := r.at; from <= len(r.text); from++ {
		if end, ok := r.match(from, passage); ok {
			r.at = end
			return true
		}
	}
	return false
}

// match lets a running head and a page number interrupt the passage at the top of a page.
func (r *reader) match(at int, passage string) (end int, ok bool) {
	const longestHead = 150
	for i := range len(passage) {
		if i > 0 && r.pageEnds[at+i] {
			for skip := range longestHead {
				if end, ok := r.match(at+i+skip, passage[i:]); ok {
					return end, true
				}
			}
		}
		if at+i >= len(r.text) || r.text[at+i] != passage[i] {
			return 0, false
		}
	}
	return at + len(passage), true
}
