package pdf

import (
	"errors"
	"fmt"

	"github.com/pnp/pnp/internal/paint/pdf/object"
)

// finishFonts amends the fonts that fpdf lists among a page's resources.
func finishFonts(f *object.File, page object.Dict, fonts []*subset) error {
	listed, err := object.Find[object.Dict](f, page, "Resources", "Font")
	if err != nil {
		return err
	}
	byBaseFont := map[object.Name]object.Ref{}
	for _, entry := range listed {
		name, err := object.Find[object.Name](f, entry, "BaseFont")
		if err != nil {
			return err
		}
		byBaseFont[name], _ = entry.(object.Ref)
	}
	for _, font := range fonts {
		font.ref = byBaseFont["utf8"+font.name] // as fpdf names it
		if err := finishFont(f, font); err != nil {
			return fmt.Errorf("font %s was not embedded: %w", font.face.Name, err)
		}
	}
	return nil
}

// finishFont gives a font its own name, its widths, the text of its codes and its program.
// fpdf's copy of the program has only the glyphs that fpdf set itself, and often a wrong checksum.
func finishFont(f *object.File, font *subset) error {
	composite, err := object.Find[object.Dict](f, font.ref)
	if err != nil {
		return err
	}
	descendants, err := object.Find[object.Array](f, composite, "DescendantFonts")
	if err != nil {
		return err
	}
	if len(descendants) != 1 {
		return errors.New("it needs exactly one descendant")
	}
	cidFont, err := object.Find[object.Dict](f, descendants[0])
	if err != nil {
		return err
	}
	descriptor, err := object.Find[object.Dict](f, cidFont, "FontDescriptor")
	if err != nil {
		return err
	}

	name := object.Name(font.baseFont())
	composite["BaseFont"], cidFont["BaseFont"], descriptor["FontName"] = name, name, name
	composite["ToUnicode"] = deflate(font.toUnicode()).object(object.Dict{})
	cidFont["W"] = object.Array{object.Int(1), font.widths()}
	cidFont["CIDToGIDMap"] = object.Name("Identity")
	descriptor["FontFile2"] = deflate(font.program).object(object.Dict{"Length1": object.Int(len(font.program))})
	return nil
}
