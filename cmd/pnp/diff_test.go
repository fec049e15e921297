package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/app/diff"
	"github.com/pnp/pnp/internal/dev/testkit"
)

func TestDiffNamesWhatARuleChanged(t *testing.T) {
	t.Parallel()
	before, after := built(t, "watershed"), built(t, "watershed", "--set", "EVAPORATE_ENERGY=2", "--target", "svg")
	report, err := diff.Compare(before.dir, after.dir)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, c := range slices.Concat(report.Changed, report.Added, report.Removed, report.Moved) {
		got = append(got, c.ID())
	}
	want := []string{"phase-cards/W01", "action-cards/W01", "seed-cards/After W01", "seed-cards/After W02"}
	for i, page := range after.pieces(t, "rulebook") {
		if page.Text != before.pieces(t, "rulebook")[i].Text {
			want = append(want, "rulebook/"+page.Name)
		}
	}
	if !slices.Equal(got, want) || len(report.Changed) != len(want) {
		t.Fatalf("diff names %q, want %q, all as changed", got, want)
	}
	wantPhrases(t, report.Rules[0].Name+": "+report.Rules[0].Lines()[0], "EVAPORATE_ENERGY: 1 → 2")
	wantPhrases(t, strings.Join(report.Changed[1].Lines(), "\n"), "Energy by one", "Energy by two")

	errata := filepath.Join(t.TempDir(), "errata.pdf")
	testkit.Run(t, "pnp", "diff", before.dir, after.dir, "--pdf", errata)
	if text := testkit.Run(t, "pdftotext", errata, "-"); strings.Count(text, "Before\n") < len(want) || strings.Contains(text, "no picture") {
		t.Errorf("the errata lack a picture:\n%s", text)
	}
}
