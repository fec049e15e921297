package pdf

import (
	"bytes"
	"fmt"
	"slices"
)

// Where fpdf puts its objects. The tests notice if a new version moves them.
const (
	resourcesObject = 2
	// firstPageObject is followed by its content, and then by the other pages in the same way.
	firstPageObject = 3

	// These count from a font's first object.
	cidFontOffset    = 1
	toUnicodeOffset  = 2
	systemInfoOffset = 3
	descriptorOffset = 4
	glyphMapOffset   = 5
)

// finish amends the file that fpdf made with what fpdf cannot write, or not reproducibly.
func finish(draft []byte, pages []Page, contents []*stream, shared *resources) (*file, error) {
	f, err := readFile(draft)
	if err != nil {
		return nil, err
	}
	for _, font := range shared.fonts {
		if err := finishFont(f, font); err != nil {
			return nil, err
		}
	}
	for _, r := range shared.objects {
		addResource(f, r)
	}
	f.objects[resourcesObject] = []byte(shared.onPages.dictionary())
	for i, page := range pages {
		if err := finishPage(f, firstPageObject+2*i, page, contents[i], shared.translucent); err != nil {
			return nil, err
		}
	}
	catalog := bytes.TrimPrefix(f.objects[f.root], []byte("<<"))
	f.objects[f.root] = append([]byte("<</ViewerPreferences <</PrintScaling /None>>"), catalog...)
	return f, nil
}

func addResource(f *file, r *resource) {
	if r.image != nil {
		addImage(f, r)
		return
	}
	if r.mask != nil {
		r.entries = fmt.Sprintf("/SMask<</S/Luminosity/G %d 0 R>>", r.mask.number)
	}
	object := []byte("<<" + r.entries + ">>")
	if r.category == xObjectCategory {
		object = r.stream.object(r.entries + "/Resources" + r.uses.dictionary())
	}
	r.number = len(f.objects)
	f.objects = append(f.objects, object)
}

// finishFont gives a font its own name, its widths and the text of its codes.
func finishFont(f *file, font *subset) error {
	placeholder, name := []byte("/utf8"+font.name+"\n"), "/"+font.baseFont()
	start := append([]byte("<</Type /Font\n/Subtype /Type0\n/BaseFont "), placeholder...)
	first := slices.IndexFunc(f.objects, func(object []byte) bool { return bytes.HasPrefix(object, start) })
	if first < 0 || first+glyphMapOffset >= len(f.objects) {
		return fmt.Errorf("font %s was not embedded", font.face.Name)
	}
	font.number = first
	for _, n := range []int{first, first + descriptorOffset} {
		f.objects[n] = bytes.Replace(f.objects[n], placeholder, []byte(name+"\n"), 1)
	}
	f.objects[first+cidFontOffset] = fmt.Appendf(nil,
		"<</Type/Font/Subtype/CIDFontType2/BaseFont%s/CIDSystemInfo %d 0 R/FontDescriptor %d 0 R/CIDToGIDMap %d 0 R/W[1 %d]>>",
		name, first+systemInfoOffset, first+descriptorOffset, first+glyphMapOffset, font.widths())
	f.objects[first+toUnicodeOffset] = deflate(font.toUnicode()).object("")
	return nil
}

// finishPage gives a page its boxes, to more places than fpdf's two, and its content.
func finishPage(f *file, number int, page Page, content *stream, translucent bool) error {
	resources := fmt.Sprintf("/Resources %d 0 R", resourcesObject)
	_, rest, isPage := bytes.Cut(f.objects[number], []byte(resources))
	if !isPage || !bytes.HasSuffix(f.objects[number+1], []byte("endstream")) {
		return fmt.Errorf("object %d is not a page", number)
	}
	trim := page.Scene.Trim()
	trim.X, trim.Y = page.margin(), page.margin()
	media := rectangle(trim.Outset(page.margin()))
	entries := "<</Type /Page/Parent 1 0 R/MediaBox " + media
	if page.Bleed {
		entries += "/BleedBox " + media + "/TrimBox " + rectangle(trim)
	}
	if translucent {
		// Without this, some readers blend in CMYK and every colour on the page shifts.
		entries += "/Group<</S/Transparency/CS/DeviceRGB>>"
	}
	f.objects[number] = append([]byte(entries+resources), rest...)
	f.objects[number+1] = content.object("")
	return nil
}
