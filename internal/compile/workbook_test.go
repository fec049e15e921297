package compile

import (
	"errors"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/pnp/pnp/internal/dev/testkit"
)

func TestAQuantityIsCountedHoweverItIsShown(t *testing.T) {
	book := excelize.NewFile()
	style, err := book.NewStyle(&excelize.Style{CustomNumFmt: new(`General" copies";;`)})
	err = errors.Join(err, book.SetSheetCol("Sheet1", "A1", &[]string{"name", "Imp", "Elf"}), book.SetCellStr("Sheet1", "B1", "quantity"),
		book.SetSheetCol("Sheet1", "B2", &[]int{3, 0}), book.SetCellStyle("Sheet1", "B2", "B3", style))
	saved, saveErr := book.WriteToBuffer()
	if err := errors.Join(err, saveErr); err != nil {
		t.Fatal(err)
	}
	p := openWithCell(t, "", "text(row.name)", testkit.Files{
		"game.yaml": "components:\n  card:\n    product: PokerDeck\n    data: c.xlsx\n    front: t.star\n", "c.xlsx": saved.String(),
	})
	k := p.Compile(t.Context(), Options{})
	if err := p.Faults.Err(); err != nil {
		t.Fatal(err)
	}
	copies := 0
	for _, piece := range k.Components[0].Home.Pieces {
		copies += piece.Quantity
	}
	if copies != 3 {
		t.Errorf("got %d copies, want 3", copies)
	}
}
