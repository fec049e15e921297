package spelling

import (
	"slices"
	"testing"
)

func TestListsAreWholeAndSorted(t *testing.T) {
	for _, list := range [][]string{americanWords(), britishWords()} {
		if len(list) < 100_000 || !slices.IsSorted(list) {
			t.Errorf("a list has %d words, or is not sorted", len(list))
		}
	}
}

func TestNamesAreToldFromSlips(t *testing.T) {
	d := For("en-US", []string{"Zyrathul"})
	for word, want := range map[string]bool{
		"Varn": true, "Elric": true, "Thrain": true, "Ironfist": true, "Xanthria": true,
		"Dargon": false, "Attak": false, "Swordd": false, "Resistence": false, "Zyrathal": false, "Colour": false,
	} {
		if d.Knows(word) || d.MayBeName(word) != want {
			t.Errorf("%s: known %v, may be a name %v; want false, %v", word, d.Knows(word), d.MayBeName(word), want)
		}
	}
}
