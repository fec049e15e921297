package guard

import (
	"strings"
	"testing"
)

// In each sentence, the words that count something are in brackets.
func TestWordsOfQuantityCountOnlyWhereTheyCount(t *testing.T) {
	for sentence := range strings.Lines(`Gain [one] Health.
[One] player deals. Draw **[one]** more card.
Choose [one]: heal, or reduce it by [one]. Discard [one] of your cards.
No one moves, and no-one knows. One often has tension. One of the oldest cities.
The one who deals takes a new one. This one wins. They face one another.
Resolve them one at a time, one by one, from one side to the other. A one-handed axe.
Deal [double] damage, [twice], and lose [half] on the [third] turn.
[Halve] your skill. The cost is [doubled]. It is [half]-price. Lose [½] your gold, or a [quarter].
Use this [once] per turn. [Once] a round, rest. Roll only [once]. Roll [once] for each foe.
Once you have drawn, stop. Once a player has won, all move at once. Try once more. Stop once the deck is empty.
A double-sided card. If you roll doubles, go again. Fold the top half over the other half. A half-elf.
Fight at close quarters, and give no quarter. Ask a third party. The first player waits a second.
Every [second] round, play a [single] card in single file. Drop to [zero].
Meet at Third Street.`) {
		want := strings.TrimSpace(sentence)
		plain := strings.NewReplacer("[", "", "]", "").Replace(want)
		got, at := "", 0
		for _, n := range NewFinder([]string{"Third Street"}, true).Find(plain) {
			got, at = got+plain[at:n.Offset]+"["+n.Text+"]", n.Offset+len(n.Text)
		}
		if got += plain[at:]; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		if found := NewFinder(nil, false).Find(plain); len(found) > 0 {
			t.Errorf("numbers: computed finds %v", found)
		}
	}
}
