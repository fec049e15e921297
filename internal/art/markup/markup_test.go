package markup

import (
	"slices"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/layout/scene"
	"github.com/pnp/pnp/layout/text"
)

func describe(span text.Span) string {
	switch style := span.Style; {
	case span.Object != nil:
		return "<icon>"
	case span.Compose != nil:
		return "<formula>"
	case style.Weight == text.Bold:
		return "<bold " + span.Text + ">"
	case style.Italic:
		return "<italic " + span.Text + ">"
	case style.Family == text.CodeFamily:
		return "<code " + span.Text + ">"
	case style.Rise > 0:
		return "<super " + span.Text + ">"
	case style.Rise < 0:
		return "<sub " + span.Text + ">"
	}
	return span.Text
}

var someWords = strings.Fields("unbelievable no new or nor all and")

// set returns the spans of a source, described, and its doubts.
func set(t testing.TB, s Source) (string, diag.List) {
	var doubts diag.List
	origin := &scene.Origin{}
	s.Origin = func(int) (*scene.Origin, int) { return origin, len(s.Text) }
	s.Icon = func(string) (*text.Object, error) { return &text.Object{}, nil }
	s.Warn = func(_ int, d *diag.Diagnostic) { doubts = append(doubts, d) }
	s.IsWord = func(word string) bool { return slices.Contains(someWords, word) }
	spans, err := s.Spans()
	if err != nil {
		t.Errorf("%q: %v", s.Text, err)
	}
	var got strings.Builder
	for _, span := range spans {
		got.WriteString(describe(span))
	}
	return got.String(), doubts
}

func wantSet(t *testing.T, s Source, want string) {
	t.Helper()
	if got, doubts := set(t, s); got != want || len(doubts) > 0 {
		t.Errorf("%q gives %q and %v, want %q", s.Text, got, doubts, want)
	}
}

func TestMarkup(t *testing.T) {
	for markdown, want := range map[string]string{
		"a **b** *c*": "a <bold b> <italic c>", "`'a' *b*`": "<code 'a' *b*>", "H~2~O m^2^": "H<sub 2>O m<super 2>",
		"2:energy:": "2<icon>", `\:energy: \*`: ":energy: *", "1. a\n# b": "1. a\n# b", `a\nb`: "a\nb", "a\n\nb": "a\n\nb", "<foe>&times;": "<foe>×",
		"<b>a</b> <I>b</I>": "<bold a> <italic b>", "<strong>a</strong><em>b</em>": "<bold a><italic b>", "a<br>b<br />c": "a\nb\nc", "a<br>\nb": "a\nb",
		"H<sub>2</sub>O m<sup>2</sup>": "H<sub 2>O m<super 2>", "`<b>`": "<code <b>>", `\<b>`: "<b>", "<b>a\n\nb</b>c": "<bold a>\n\n<bold b>c",

		"*Deal X*2 damage*": "<italic Deal X*2 damage>", "**2*3** and *4*": "<bold 2*3> and <italic 4>", "*fire*/*ice*": "<italic fire>/<italic ice>",
		"*re*roll": "<italic re>roll", "*Fire Bolt*s": "<italic Fire Bolt>s", "un*believ*able": "un<italic believ>able", "2**nd**": "2<bold nd>",
		"*Pay now*:coin:": "<italic Pay now><icon>", ":coin:*or*:gem:": "<icon><italic or><icon>", "**+**": "<bold +>", "*+1*": "<italic +1>",
		"*...and so*": "<italic ...and so>", "(*see below*)": "(<italic see below>)", `"*Run*"`: "“<italic Run>”", "これは*強調*です": "これは<italic 強調>です",
		"_a_ __+2__ ___Big Boom___": "<italic a> <bold +2> <bold Big Boom>", "C~6~H~12~O~6~": "C<sub 6>H<sub 12>O<sub 6>", "101~2~": "101<sub 2>",
		"10^-3^m Na^+^ ^14^C": "10<super -3>m Na<super +> <super 14>C", "$v^2$ 2$\\pi$ $x$ $a + b$": "<formula> 2<formula> <formula> <formula>",
		`Heal\nall`: "Heal\nall", `card\nthen`: "card\nthen", `yes\\no`: `yes\no`,
	} {
		wantSet(t, Source{Text: markdown}, want)
	}
}

func TestMarksThatAreText(t *testing.T) {
	for _, typed := range []string{
		"Power */* and toughness */*.", "*/*+1", "1+*/2+*", "Deal 2*X damage and heal 3*Y.", "Gain X*2 gold or Y*2 wood.", "2*3*4", "2 * 3 * 4",
		"ATK*DEF*HP", "a*b*c", "price*count and rate*time", "(2)*(3)*(4)", "2 *3 and 4* 2", "2**3 + 3**2", "f**k this s**t", "*Note: X*2 at most",
		"(*) see note (*)", "[**] or [**]", "Deal 3 (fire)*. Then (ice)*.", "Gain 2*.\n*Once a turn.", "gold* or wood*",
		"Why (____) or (____)?", "HP __/__", "Name:___,Age:___", "_______ and ________", "snake_case_name", "+__ and +__",
		"~5 to ~6", "1~3/2~4", "1~3,2~4", "~5~10", "~5/~10", "2~4人/30~60分", "~~struck~~", "x^2+y^2", "2^3^4", "^_^",
		"+1$/-1$", "5$/10$", "$3-$5", "$5 or 10$", "$X/$Y", "at 10:30:15", "Pay <B> to gain <S>.", "<B><B>: tap", "I don`t and can`t",
	} {
		wantSet(t, Source{Text: typed}, typed)
	}
}

func TestEachSpellingThatADoubtGivesIsBeyondDoubt(t *testing.T) {
	for typed, marked := range map[string]string{
		"2*x* + 1": "2<italic x> + 1", "width*height*depth": "width<italic height>depth", "*?*": "<italic ?>", "a **/** b": "a <bold /> b",
		"___ing the un___": "<bold ing the un>", "A~C/D~F": "A<sub C/D>F", "a^n+b^n": "a<super n+b>n", "$X or Y$": "<formula>",
	} {
		got, doubts := set(t, Source{Text: typed})
		if got != typed || len(doubts) != 1 || doubts[0].Code != diag.AmbiguousMark {
			t.Errorf("%q gives %q and %v", typed, got, doubts)
			continue
		}
		stretch, _, _ := strings.Cut(doubts[0].Message, " could be")
		kept, other, _ := strings.Cut(strings.TrimPrefix(doubts[0].Hint, "write "), " to keep the marks, or ")
		wantSet(t, Source{Text: strings.Replace(typed, stretch, kept, 1)}, typed)
		wantSet(t, Source{Text: strings.Replace(typed, stretch, other[:strings.LastIndex(other, " for ")], 1)}, marked)
	}
}

func TestDoubtfulTagsAndLineBreaks(t *testing.T) {
	for _, c := range []struct {
		typed, want string
		code        diag.Code
	}{
		{"<b>Warning", "<b>Warning", diag.AmbiguousMark}, {"a</b> < b", "a</b> < b", diag.AmbiguousMark}, {"<B>Warning", "<B>Warning", diag.AmbiguousMark},
		{`yes\no`, "yes\no", diag.AmbiguousMark}, {`C:\new`, "C:\new", diag.AmbiguousMark}, {`gold\nor`, "gold\nor", diag.Assumed},
	} {
		if got, doubts := set(t, Source{Text: c.typed}); got != c.want || len(doubts) != 1 || doubts[0].Code != c.code {
			t.Errorf("%q gives %q and %v", c.typed, got, doubts)
		}
	}
}

func TestQuotationMarksFollowTheLanguage(t *testing.T) {
	for _, c := range []struct{ language, typed, want string }{
		{"en", `"Don't"`, "“Don’t”"}, {"en", `Get 'em in the '90s.`, "Get ’em in the ’90s."}, {"en", `rock 'n' roll`, "rock ’n’ roll"},
		{"en", `"Say 'no', Jess' friend"`, "“Say ‘no’, Jess’ friend”"}, {"en", `'10 gold'`, "‘10 gold’"}, {"en", `"Wait—" he said`, "“Wait—” he said"},
		{"en", `a 5" disc, 6' long`, "a 5” disc, 6’ long"}, {"en", `'s turn`, "’s turn"}, {"en", `"**Go**"`, "“<bold Go>”"}, {"en", `Say "___" now`, "Say “___” now"},
		{"de", `Sag "Halt", 'bitte'. Geht's?`, "Sag „Halt“, ‚bitte‘. Geht’s?"}, {"de", `5" breit`, "5” breit"}, {"de_CH", `"Halt"`, "«Halt»"},
		{"de", `Get 'em in the '90s. L'"ami" dit " oui ".`, "Get ’em in the ’90s. L’„ami“ dit „ oui “."},
		{"fr", `L'"ami" dit " oui ".`, "L’«\u00a0ami\u00a0» dit «\u00a0oui\u00a0»."}, {"pl", `"Stój"`, "„Stój”"}, {"tlh", `"a"`, "“a”"},
	} {
		wantSet(t, Source{Text: c.typed, Language: c.language}, c.want)
	}
}

func TestAWorkbooksEmphasisIsKept(t *testing.T) {
	emphasis := []Emphasis{{From: 0, To: 4, Bold: true}, {From: 6, To: 7, Raised: true}, {From: 9, To: 13, Italic: true}}
	wantSet(t, Source{Text: `Draw m2 \*two`, Emphasis: emphasis}, "<bold Draw> m<super 2> *<italic two>")
}

func FuzzMarkup(f *testing.F) {
	for _, seed := range []string{"2*x* *a*b*c (*) ___", `'em "a" <b>x\no`, "1~3/2~4 $5 or 1$ a^b^ `c`"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		typed = strings.ToValidUTF8(strings.ReplaceAll(typed, "$", ""), "") // a formula has its own target
		if got, _ := set(t, Source{Text: typed}); strings.ContainsFunc(got, isPending) && !strings.ContainsFunc(typed, isPending) {
			t.Errorf("a quotation mark is left uncurled in %q", got)
		}
	})
}
