package table

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/source"
)

var (
	// garbled is what one code page looks like when read as another: unused bytes,
	// whole words of accents, and symbols or capitals inside a word.
	garbled = regexp.MustCompile(`[\x{80}-\x{9f}\x{fffd}]|[À-ÿ]{4}|\p{Ll}[‚„ƒˆ‡‰¹³¿£¥¤¢¡¯]\p{Ll}|\p{Ll}[ŽŠŒŸÀ-ÖØ-Þ]`)
	// unusual is anything but Latin letters and everyday punctuation.
	unusual = regexp.MustCompile(`[^\x00-\x7f\p{Latin}\x{a0}‘’“”–—…«»¿¡°×€£]`)
)

// decode takes data that is not Unicode for Windows-1252, which Excel saves in the West, unless that makes nonsense of it.
func decode(folder *source.Folder, name string, data []byte, o Options) (source.Snippet, error) {
	if o.Encoding != nil || source.IsUnicode(data) || mostlyUTF8(data) {
		return folder.Decode(name, data, o.Encoding)
	}
	file, err := folder.Decode(name, data, charmap.Windows1252)
	at := garbled.FindStringIndex(file.Text)
	if at == nil {
		return file, err
	}
	// Excel also offers "CSV (MS-DOS)" and "CSV (Macintosh)". One is taken only if nothing else makes sense.
	switch dos, mac := readsWell(data, charmap.CodePage850), readsWell(data, charmap.Macintosh); {
	case dos == mac || readsWell(data, charmap.Windows1250):
		return file, diag.New(file.At(at[0]), diag.Syntax, "the file is not UTF-8, and read as Windows-1252 it has %q", file.Text[at[0]:at[1]]).
			WithHint(`save it as "CSV UTF-8", or set encoding: windows-1250 for Central Europe, windows-1251 for Cyrillic, cp850, mac-roman, or windows-1252 if that is right`)
	case dos:
		return folder.Decode(name, data, charmap.CodePage850)
	}
	return folder.Decode(name, data, charmap.Macintosh)
}

func readsWell(data []byte, page *charmap.Charmap) bool {
	text, err := page.NewDecoder().Bytes(data)
	return err == nil && !garbled.Match(text) && !unusual.Match(text)
}

func mostlyUTF8(data []byte) bool {
	lead := 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			lead--
		} else if r >= utf8.RuneSelf {
			lead++
		}
	}
	return lead >= 0 || bytes.HasPrefix(data, []byte("\ufeff"))
}
