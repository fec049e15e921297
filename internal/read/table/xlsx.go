package table

import (
	"bytes"
	"encoding/xml"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/pnp/pnp/internal/read/table/numfmt"
)

// xlsxFile has the parts of a workbook that its sheets share.
type xlsxFile struct {
	*excelize.File
	strings  []xlsxString
	styles   []xlsxStyle
	calendar numfmt.Calendar
}

type xlsxStyle struct {
	look   look
	format numfmt.Format
}

func xlsxTabs(data []byte) ([]tab, error) {
	// With both limits alike, nothing is unpacked to a temporary file, and so there is nothing to close.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, err
	}
	x := &xlsxFile{File: file}
	settings, err := x.GetWorkbookProps()
	if err != nil {
		return nil, err
	}
	x.calendar.From1904 = settings.Date1904 != nil && *settings.Date1904
	if err := x.readStyles(); err != nil {
		return nil, err
	}
	var shared struct {
		All []xlsxString `xml:"si"`
	}
	if err := x.decode("xl/sharedStrings.xml", &shared); err != nil {
		return nil, err
	}
	x.strings = shared.All
	parts, err := x.linkedParts()
	if err != nil {
		return nil, err
	}
	var tabs []tab
	for _, s := range x.WorkBook.Sheets.Sheet {
		tabs = append(tabs, tab{s.Name, s.State != "" && s.State != "visible", func(into *sheet) error { return x.readSheet(parts[s.ID], into) }})
	}
	return tabs, nil
}

// part returns nil if the archive has no such part.
func (x *xlsxFile) part(name string) *xml.Decoder {
	stored, _ := x.Pkg.Load(name)
	data, _ := stored.([]byte)
	if len(data) == 0 {
		return nil
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = x.CharsetReader
	return decoder
}

// decode reads a part that may be missing.
func (x *xlsxFile) decode(name string, into any) error {
	if decoder := x.part(name); decoder != nil {
		return decoder.Decode(into)
	}
	return nil
}

// linkedParts returns the names in the archive of the parts that the workbook refers to by id.
func (x *xlsxFile) linkedParts() (map[string]string, error) {
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	err := x.decode("xl/_rels/workbook.xml.rels", &links)
	parts := map[string]string{}
	for _, link := range links.All {
		name, isAbsolute := strings.CutPrefix(link.Target, "/")
		if !isAbsolute {
			name = path.Join("xl", name)
		}
		parts[link.ID] = name
	}
	return parts, err
}

func (x *xlsxFile) readStyles() error {
	var styles struct {
		Formats []struct {
			ID   int    `xml:"numFmtId,attr"`
			Code string `xml:"formatCode,attr"`
		} `xml:"numFmts>numFmt"`
		Fonts []xlsxFont `xml:"fonts>font"`
		Cells []struct {
			Format int `xml:"numFmtId,attr"`
			Font   int `xml:"fontId,attr"`
		} `xml:"cellXfs>xf"`
	}
	if err := x.decode("xl/styles.xml", &styles); err != nil {
		return err
	}
	codes, formats := map[int]string{}, map[int]numfmt.Format{}
	for _, f := range styles.Formats {
		codes[f.ID] = f.Code
	}
	for _, cell := range styles.Cells {
		format, isParsed := formats[cell.Format]
		switch code, isOwn := codes[cell.Format]; {
		case isParsed:
		case isOwn:
			format = numfmt.Parse(code)
		default:
			format = numfmt.BuiltIn(cell.Format)
		}
		formats[cell.Format] = format
		x.styles = append(x.styles, xlsxStyle{itemAt(styles.Fonts, cell.Font).look(), format})
	}
	return nil
}

// itemAt returns the zero value for an index that is out of range.
func itemAt[T any](items []T, i int) (item T) {
	if 0 <= i && i < len(items) {
		return items[i]
	}
	return item
}

type xlsxFont struct {
	Properties []struct {
		XMLName xml.Name
		Value   string `xml:"val,attr"`
	} `xml:",any"`
}

var xlsxLooks = map[string]look{"b": bold, "i": italic, "strike": struck, "superscript": raised, "subscript": lowered}

func (f xlsxFont) look() look {
	var l look
	for _, p := range f.Properties {
		if p.XMLName.Local == "vertAlign" {
			l |= xlsxLooks[p.Value]
		} else if !isOff(p.Value) {
			l |= xlsxLooks[p.XMLName.Local]
		}
	}
	return l
}

type xlsxString struct {
	Text string `xml:"t"`
	Runs []struct {
		Font xlsxFont `xml:"rPr"`
		Text string   `xml:"t"`
	} `xml:"r"`
}

// runs gives the cell's look to text that has no font. A run's own font replaces the cell's, whole.
func (s xlsxString) runs(cell look) []run {
	runs := []run{{unescaped(s.Text), cell}}
	for _, r := range s.Runs {
		own := cell
		if len(r.Font.Properties) > 0 {
			own = r.Font.look()
		}
		runs = append(runs, run{unescaped(r.Text), own})
	}
	return runs
}

var xlsxEscape = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

// unescaped reads the characters that XML cannot hold, such as _x000D_.
func unescaped(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return xlsxEscape.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16)
		return string(rune(code))
	})
}
