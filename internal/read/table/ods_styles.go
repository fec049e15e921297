package table

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io/fs"
	"strconv"
	"strings"
)

type odsStyles struct {
	byName map[odsStyleName]odsStyle
	// isGeneral has the names of the number formats that ask for nothing.
	isGeneral    map[string]bool
	hiddenTables map[string]bool
}

type odsStyleName struct{ family, name string }

// odsStyle turns some looks on and some off, and leaves the rest to its parent or to the text round it.
type odsStyle struct {
	on, off        look
	parent, format string
}

func newODSStyles() *odsStyles {
	return &odsStyles{map[odsStyleName]odsStyle{}, map[string]bool{"": true}, map[string]bool{}}
}

type odsStyleList struct {
	Styles []struct {
		Name   string            `xml:"name,attr"`
		Family string            `xml:"family,attr"`
		Parent string            `xml:"parent-style-name,attr"`
		Format string            `xml:"data-style-name,attr"`
		Text   odsTextProperties `xml:"text-properties"`
		Table  struct {
			Display string `xml:"display,attr"`
		} `xml:"table-properties"`
	} `xml:"style"`
	Formats []struct {
		Name  string `xml:"name,attr"`
		Parts []struct {
			XMLName  xml.Name
			Decimals string `xml:"decimal-places,attr"`
			Digits   int    `xml:"min-integer-digits,attr"`
			Grouping bool   `xml:"grouping,attr"`
		} `xml:",any"`
	} `xml:"number-style"`
}

type odsTextProperties struct {
	Weight string `xml:"font-weight,attr"`
	Slant  string `xml:"font-style,attr"`
	Strike string `xml:"text-line-through-style,attr"`
	// StrikeLines is all that LibreOffice writes for a struck-out run.
	StrikeLines string `xml:"text-line-through-type,attr"`
	Position    string `xml:"text-position,attr"`
}

func (p odsTextProperties) style() odsStyle {
	var s odsStyle
	turn := func(l look, property string, isOn bool) {
		if isOn {
			s.on |= l
		} else if property != "" {
			s.off |= l
		}
	}
	const lightestBold = 600
	weight, _ := strconv.Atoi(p.Weight)
	position, _, _ := strings.Cut(p.Position, " ")
	rise, _ := strconv.ParseFloat(strings.TrimSuffix(position, "%"), 64)
	turn(bold, p.Weight, p.Weight == "bold" || weight >= lightestBold)
	turn(italic, p.Slant, p.Slant == "italic" || p.Slant == "oblique")
	strike := cmp.Or(p.Strike, p.StrikeLines)
	turn(struck, strike, strike != "" && strike != "none" && p.StrikeLines != "none")
	turn(raised, position, position == "super" || rise > 0)
	turn(lowered, position, position == "sub" || rise < 0)
	return s
}

// readNamed reads the styles that people choose by name, which the automatic ones build on.
func (s *odsStyles) readNamed(archive fs.FS) error {
	data, err := fs.ReadFile(archive, "styles.xml")
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var document struct {
		Named odsStyleList `xml:"styles"`
	}
	err = xml.Unmarshal(data, &document)
	s.add(document.Named)
	return err
}

func (s *odsStyles) read(decoder *xml.Decoder, start xml.StartElement) error {
	var list odsStyleList
	err := decoder.DecodeElement(&list, &start)
	s.add(list)
	return err
}

func (s *odsStyles) add(list odsStyleList) {
	for _, written := range list.Styles {
		style := written.Text.style()
		style.parent, style.format = written.Parent, written.Format
		s.byName[odsStyleName{written.Family, written.Name}] = style
		if isOff(written.Table.Display) {
			s.hiddenTables[written.Name] = true
		}
	}
	for _, format := range list.Formats {
		first := itemAt(format.Parts, 0)
		s.isGeneral[format.Name] = len(format.Parts) == 1 && first.XMLName.Local == "number" && first.Decimals == "" && first.Digits <= 1 && !first.Grouping
	}
}

// find returns a style with all that it inherits.
func (s *odsStyles) find(family, name string) odsStyle {
	style := s.byName[odsStyleName{family, name}]
	for depth := 0; style.parent != "" && depth < maxDepth; depth++ {
		style = style.over(s.byName[odsStyleName{family, style.parent}])
	}
	return style
}

// over takes from another style whatever this one leaves open.
func (s odsStyle) over(beneath odsStyle) odsStyle {
	return odsStyle{s.on | beneath.on&^s.off, s.off | beneath.off&^s.on, beneath.parent, cmp.Or(s.format, beneath.format)}
}
