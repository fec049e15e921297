package source

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/pnp/pnp/internal/diag"
)

var (
	utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
)

// The East Asian code pages are left out: their tables would add about a megabyte to the program.
var encodings = map[string]encoding.Encoding{
	"utf-8": unicode.UTF8, "utf-16": utf16LE, "utf-16le": utf16LE, "utf-16be": utf16BE,
	"windows-1250": charmap.Windows1250, "windows-1251": charmap.Windows1251, "windows-1252": charmap.Windows1252,
	"windows-1253": charmap.Windows1253, "windows-1254": charmap.Windows1254, "windows-1255": charmap.Windows1255,
	"windows-1256": charmap.Windows1256, "windows-1257": charmap.Windows1257,
	"latin-1": charmap.Windows1252, "mac-roman": charmap.Macintosh, "cp437": charmap.CodePage437, "cp850": charmap.CodePage850,
}

// FindEncoding returns the encoding of a name such as windows-1250.
func FindEncoding(name string) (encoding.Encoding, error) {
	if e := encodings[strings.ToLower(name)]; e != nil {
		return e, nil
	}
	return nil, diag.New(diag.Pos{}, diag.BadValue, "there is no encoding %q", name).Suggest(name, slices.Collect(maps.Keys(encodings)))
}

// wideEncoding recognises UTF-16 and UTF-32. Without a mark, the zero bytes of
// spaces, digits and line ends give UTF-16 away, since other text has none.
func wideEncoding(data []byte) encoding.Encoding {
	switch start := string(data[:min(len(data), 4)]); {
	case start == "\xff\xfe\x00\x00" || start == "\x00\x00\xfe\xff":
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case strings.HasPrefix(start, "\xff\xfe") || strings.HasPrefix(start, "\xfe\xff"):
		return utf16LE
	}
	sample := bytes.TrimRight(data[:min(len(data), 4096)], "\x00")
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch even, odd := zeros[0], zeros[1]; {
	case len(data)%2 == 1 || max(even, odd) < max(2, len(sample)/100):
		return nil
	case odd > even:
		return utf16LE
	}
	return utf16BE
}

var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Text reads a file of UTF-8 or UTF-16, dropping a byte-order mark and ending every line with "\n".
func (f *Folder) Text(name string) (Snippet, error) {
	data, err := f.Bytes(name)
	if err != nil {
		return Snippet{}, err
	}
	return f.Decode(name, data, nil)
}

// IsUnicode reports whether Decode can read data without being told its encoding.
func IsUnicode(data []byte) bool { return wideEncoding(data) != nil || utf8.Valid(data) }

// Decode does as Text for a file that has been read. With a nil encoding, it must be Unicode.
func (f *Folder) Decode(name string, data []byte, e encoding.Encoding) (Snippet, error) {
	start := diag.Pos{File: Clean(name), Line: 1, Col: 1}
	if e == nil {
		e = wideEncoding(data)
	}
	if e == unicode.UTF8 { // decoding UTF-8 would hide its faults
		e = nil
	}
	f.originals.Store(start.File, Original{Data: data, Encoding: e})
	if e != nil {
		var err error
		if data, err = e.NewDecoder().Bytes(data); err != nil {
			return Snippet{}, unreadable(name, err)
		}
	}
	// Old DOS programs end a file with Ctrl-Z.
	text := lineEndings.Replace(strings.TrimRight(strings.TrimLeft(string(data), "\ufeff"), "\x00\x1a"))
	f.keepText(start.File, text)
	if at := strings.IndexByte(text, 0); at >= 0 {
		f.texts.Delete(start.File)
		return Snippet{}, diag.New(start.After(text[:at]), diag.Syntax, "the file is not text: it holds a zero byte").
			WithHint("check that its name ends in the right extension, or save it again as UTF-8")
	}
	if !utf8.ValidString(text) {
		return Snippet{}, diag.New(start.After(text[:strings.IndexRune(text, utf8.RuneError)]), diag.Syntax, "the file is not UTF-8 text").
			WithHint(`save it as UTF-8; spreadsheets call that "CSV UTF-8"`)
	}
	return Snippet{Text: text, Pos: start}, nil
}
