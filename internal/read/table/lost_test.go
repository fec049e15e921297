package table

import (
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/diag"
)

func mustRead(t *testing.T, name, content string) *Value {
	t.Helper()
	v, err := read(name, content)
	if err != nil {
		t.Fatalf("%q: %v", content, err)
	}
	return v
}

// wantHintMends reads the line that a hint ends in, and wants the text from it.
func wantHintMends(t *testing.T, d *diag.Diagnostic, text string) {
	t.Helper()
	_, line, _ := strings.Cut(d.Hint, " write ")
	v := mustRead(t, "t.yaml", line)
	switch v.Kind {
	case Map:
		v = v.Fields[0].Value
	case List:
		v = v.Items[0]
	}
	if v.Text != text || len(v.Warnings) > 0 || v.IfPrinted != nil {
		t.Errorf("the hint %q gives %s, want %q", d.Hint, v, text)
	}
}

func TestTextThatYAMLEatsIsReported(t *testing.T) {
	for code, texts := range map[diag.Code][]string{
		diag.LostText: {
			"Target player #1 loses a life.", "Épée #100", "Draw the # of cards shown", `Say "hi" to Al's #2`, "#ff0000", "#1 fan", "# of cards",
			"{W}", "{2, W}", "!Boom goes the keg.", "!Boom", "! Look out", "!!! Wow", "!Boom at #1", "&Co", "&Co and sons", "Null",
		},
		diag.Assumed: {"Play a #fire card", "red #112233", "#TODO", "#", "3 #1 picks", "~", "null", ">"},
	} {
		for _, text := range texts {
			for _, file := range []string{"text: " + text + "\nnext: 1\n", "- name: A\n  text: " + text + "\n  cost: 1\n", "- " + text + "\n- Next\n"} {
				found := mustRead(t, "t.yaml", file).Warnings
				if len(found) != 1 || found[0].Code != code || !strings.Contains(strings.Split(file, "\n")[found[0].Line-1], text) {
					t.Errorf("%q: got %v, want one %s", file, found, code)
					continue
				}
				wantHintMends(t, found[0], text)
			}
		}
	}
}

func TestTextLostOverLinesCommasAndEscapes(t *testing.T) {
	for file, text := range map[string]string{
		"text: Target\n  player #1 loses\n":        "Target player #1 loses",
		"text: Target player\n  #1 loses\n":        "Target player #1 loses",
		"- {text: Draw, then discard, cost: 1}\n":  "Draw, then discard",
		"- {cost: 1,000}\n":                        "1,000",
		"text: \"$2 \\times 3$\"\n":                `$2 \times 3$`,
		"a: &used Player #1\nb: *used\nc: *used\n": "Player #1",
	} {
		found := mustRead(t, "t.yaml", file).Warnings
		if len(found) != 1 || found[0].Code != diag.LostText {
			t.Errorf("%q: got %v", file, found)
			continue
		}
		wantHintMends(t, found[0], text)
	}
}

func TestSoundYAMLHasNoFinding(t *testing.T) {
	for _, file := range []string{
		"a: Draw # a remark\n", "a: Draw  #2 in the old deck\n", "a: 3 #was two\n", "a: 3 # of them gold\n", "a: # none yet\nb: 1\n", "a: #1 first\n  b: 1\n",
		"a: x\n#1 was cut\nb: y\n", "a:\n  #1 was cut\nb: y\n", "a: 'Player #1' #2\n", "a: |\n  Player #1\n", "a: C#1\n", "a:\nb:\n",
		"a: {b: 1, c: }\n", "a: [x, y]\n", "a: {}\n", "a: !!str 1.50\n", "a: +1\n", "a: &x Draw\nb: *x\n", "a: &spare 3\n", "a: &spare {b: 1}\n",
		"--- !Deck\na: 1\n", "- !Card\n  name: A\n", "a: !Card {b: 1}\n", `a: "one\ttwo\nthree"`, "- Rope\n- Torch: 3\n",
	} {
		if found := mustRead(t, "t.yaml", file).Warnings; len(found) > 0 {
			t.Errorf("%q: got %v", file, found)
		}
	}
}

func TestWhatDependsOnUseWaitsUntilItIsPrinted(t *testing.T) {
	for text, want := range map[string]diag.Code{
		"+1": diag.LostText, "1.50": diag.LostText, "1e3": diag.LostText, "[Tap]": diag.LostText, "[2, W]": diag.LostText, "2.0": diag.Assumed, "true": diag.Assumed,
		"1": "", "-10": "", "0.25": "", "007": "", `"+1"`: "", "!!str +1": "", "True": "", "+1 card": "",
	} {
		got := mustRead(t, "t.yaml", "cost: "+text).Get("cost").IfPrinted
		if (got == nil) != (want == "") || got != nil && got.Code != want {
			t.Errorf("%s: got %v, want %q", text, got, want)
		} else if got != nil {
			wantHintMends(t, got, text)
		}
	}
	wantHintMends(t, mustRead(t, "t.json", `{"cost": 1.50}`).Get("cost").IfPrinted, "1.50")
	wantHintMends(t, mustRead(t, "t.yaml", "- Go\n- Note: draw two\n").Items[1].IfPrinted, "Note: draw two")
}

func TestTextThatYAMLRefusesIsQuotedInTheHint(t *testing.T) {
	for _, text := range []string{"[Tap] draw", "{W}: draw", "{W}{U}", "Note: draw two", `"Run" is a verb`, "> 3 cards", "@home", "&Co", "*Draw* two"} {
		_, err := read("t.yaml", "- name: A\n- text: "+text+"\n")
		var faults diag.List
		faults.Add(err, diag.Pos{})
		if len(faults) != 1 || !strings.HasSuffix(faults[0].Hint, "write - text: "+inQuotes(text)) {
			t.Errorf("%s: got %s: %+v", text, testkit.Faults(err), err)
		}
	}
}

func TestKeysAndTaggedTextAreAsTyped(t *testing.T) {
	const want = `{"a": "null", "b": 1, "c": 2, "null": 3}`
	if got := mustRead(t, "t.yaml", "a: !!str null\n&k b: 1\n? c\n: 2\nnull: 3\n").String(); got != want {
		t.Errorf("got %s", got)
	}
}
