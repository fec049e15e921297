package upload_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pnp/pnp/internal/target/gamecrafter/upload"
	"github.com/pnp/pnp/internal/target/gamecrafter/upload/uploadtest"
)

func TestEveryKindOfProduct(t *testing.T) {
	t.Parallel()
	s := uploadtest.New(t, uploadtest.Switches{})
	first := send(t, s, everyKind, upload.Options{})
	wantObject(t, s, "deck Duel/cards", "identity=MiniDeck", "back=", "has_proofed_back=0")
	wantObject(t, s, "card Duel/cards/Ace", "quantity=2", "back_from=Deck", "face=", "has_proofed_face=0")
	wantObject(t, s, "twosidedslugged Duel/chits/Moon", "back_from=Component", "back=", "face=")
	wantObject(t, s, "onesidedslugged Duel/stickers/stickers", "face=")
	wantObject(t, s, "onesided Duel/mat", "face=", "identity=SmallGameMat")
	wantObject(t, s, "bookletpage Duel/book/page-03", "sequence_number=3", "image=")
	wantObject(t, s, "document Duel/sheet", "pdf=")
	wantObject(t, s, "scorepad Duel/pad", "page_count=60", "face=", "back=")
	wantObject(t, s, "customcuttwosidedslugged Duel/tokens", "identity=CustomMiniCardstock", "face=", "back=", "cut=")

	again := send(t, s, everyKind, upload.Options{Prune: true})
	if writes := s.Requests("") - s.Requests("GET"); writes != 2 || again.Unchanged != first.Created || again.Reused != first.Uploaded || again.Address != first.Address {
		t.Errorf("a repeat made %d writes, counting login and logout: %+v after %+v", writes, again, first)
	}
}

func TestOneCardChange(t *testing.T) {
	t.Parallel()
	s := uploadtest.New(t, uploadtest.Switches{})
	send(t, s, small, upload.Options{Proofed: true})
	result := send(t, s, edited(small, "cards.csv", "blue", "navy"), upload.Options{})
	if s.Requests("POST /file") != 1 || s.Requests("PUT") != 1 || result.Updated != 1 || result.Created != 0 {
		t.Errorf("%d files and %d updates were sent: %+v", s.Requests("POST /file"), s.Requests("PUT"), result)
	}
	wantObject(t, s, "card Duel/cards/Two", "has_proofed_face=0")
	wantObject(t, s, "card Duel/cards/Ace", "has_proofed_face=1")
}

func TestProofing(t *testing.T) {
	t.Parallel()
	s := uploadtest.New(t, uploadtest.Switches{})
	send(t, s, small, upload.Options{})
	if lines, _ := s.Contents(); strings.Contains(fmt.Sprint(lines), "proofed_face=1") {
		t.Errorf("proofed unasked: %q", lines)
	}
	if result := send(t, s, small, upload.Options{Proofed: true}); result.Unproofed != 1 || result.Uploaded != 0 {
		t.Errorf("want only the draft unproofed: %+v", result)
	}
	wantObject(t, s, "card Duel/cards/Three", "has_proofed_face=0")
	wantObject(t, s, "twosidedsluggedset Duel/chits", "has_proofed_back=1")
	wantObject(t, s, "customcuttwosidedslugged Duel/tokens", "has_proofed_face=1")

	send(t, s, edited(small, "game.yaml", "shape: circle", "shape: rect"), upload.Options{})
	wantObject(t, s, "customcuttwosidedslugged Duel/tokens", "has_proofed_face=0", "has_proofed_back=0")
	send(t, s, edited(small, "cards.csv", "red,2,", "pink,2,yes"), upload.Options{Proofed: true})
	wantObject(t, s, "card Duel/cards/Ace", "has_proofed_face=0")
}

func TestPrune(t *testing.T) {
	t.Parallel()
	s, fresh := uploadtest.New(t, uploadtest.Switches{}), uploadtest.New(t, uploadtest.Switches{})
	less := edited(edited(edited(small, "cards.csv", "Two,blue,1,\n", ""), "game.yaml", "  tokens:", "#"), "game.yaml", "MediumCircleChit", "LargeCircleChit")
	send(t, s, small, upload.Options{})
	kept := send(t, s, less, upload.Options{})
	for _, name := range []string{"Two in cards", "CustomMiniCardstock tokens", "MediumCircleChit chits"} {
		if !slices.Contains(kept.Stale, name) || s.Requests("DELETE") != 1 {
			t.Errorf("%s is not in %q, or more than the session was deleted", name, kept.Stale)
		}
	}
	if pruned := send(t, s, less, upload.Options{Prune: true}); !slices.Equal(pruned.Removed, kept.Stale) || len(pruned.Stale) > 0 {
		t.Errorf("%+v, want %q removed", pruned, kept.Stale)
	}
	send(t, fresh, less, upload.Options{})
	wantSame(t, s, fresh)
}

func TestLongDeck(t *testing.T) {
	t.Parallel()
	const cards = 205
	files := edited(small, "cards.csv", "Ace,", strings.Repeat("Copy,red,1,\n", cards-3)+"Ace,")
	plan, _ := planOf(t, files)
	s := uploadtest.New(t, uploadtest.Switches{})
	for _, batches := range []int{3, 0} {
		s.Reset(uploadtest.Switches{})
		if _, err := try(t, s, plan, upload.Options{}); err != nil || s.Requests("POST /deck/") != batches || s.Requests("POST /card") > 0 {
			t.Errorf("%v; %d batches, want %d", err, s.Requests("POST /deck/"), batches)
		}
		if lines, _ := s.Contents(); strings.Count(fmt.Sprint(lines), "card Duel/cards/") != cards {
			t.Errorf("want %d cards in %q", cards, lines)
		}
	}
}

func wantSame(t *testing.T, got, want *uploadtest.Server) {
	t.Helper()
	gotLines, gotFiles := got.Contents()
	if lines, files := want.Contents(); !slices.Equal(gotLines, lines) || gotFiles != files {
		t.Fatalf("got %d files and\n%s\nwant %d and\n%s", gotFiles, strings.Join(gotLines, "\n"), files, strings.Join(lines, "\n"))
	}
}
