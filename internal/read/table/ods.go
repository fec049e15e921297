package table

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"slices"
)

const odsContent = "content.xml"

var errNoSheets = errors.New("the document is not a spreadsheet")

// odsTabs notes where each sheet is in the file's one long part, to be read if it is wanted.
func odsTabs(archive fs.FS) ([]tab, error) {
	styles := newODSStyles()
	if err := styles.readNamed(archive); err != nil {
		return nil, err
	}
	content, err := fs.ReadFile(archive, odsContent)
	if err != nil {
		return nil, err
	}
	hidesZeros := odsHidesZeros(archive)
	var tabs []tab
	decoder, isSpreadsheet := xml.NewDecoder(bytes.NewReader(content)), false
	for {
		offset := decoder.InputOffset()
		token, err := decoder.Token()
		switch start, _ := token.(xml.StartElement); start.Name.Local {
		case "automatic-styles":
			err = styles.read(decoder, start)
		case "spreadsheet":
			isSpreadsheet = true
		case "dde-links": // their tables are no sheets
			err = decoder.Skip()
		case "table":
			err = decoder.Skip()
			table := content[offset:decoder.InputOffset()]
			tabs = append(tabs, tab{attribute(start, "name"), styles.hiddenTables[attribute(start, "style-name")], func(s *sheet) error {
				s.hidesZeros = hidesZeros
				return (&odsSheet{decoder: xml.NewDecoder(bytes.NewReader(table)), styles: styles, sheet: s}).read()
			}})
		}
		switch {
		case errors.Is(err, io.EOF) && !isSpreadsheet:
			return nil, errNoSheets
		case errors.Is(err, io.EOF):
			return tabs, nil
		case err != nil:
			return nil, err
		}
	}
}

func odsHidesZeros(archive fs.FS) bool {
	type item struct {
		Name  string `xml:"name,attr"`
		Value string `xml:",chardata"`
	}
	var settings struct {
		Items []item `xml:"settings>config-item-set>config-item"`
	}
	data, err := fs.ReadFile(archive, "settings.xml")
	return err == nil && xml.Unmarshal(data, &settings) == nil && slices.Contains(settings.Items, item{"ShowZeroValues", "false"})
}
