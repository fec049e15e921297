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
	// affectedWord has a letter that code pages differ on.
	affectedWord = regexp.MustCompile(`\w*[^\x00-\x7f](\w|[^\x00-\x7f])*`)
)

const otherPages = "windows-1250 for Central Europe, windows-1251 for Cyrillic, windows-1254 for Turkish, cp850, mac-roman, or windows-1252 for the West"

// decode returns a file's text, with a note if its encoding was a guess.
func decode(folder *source.Folder, name string, data []byte, o Options) (source.Snippet, diag.List, error) {
	if o.Encoding != nil || source.IsUnicode(data) || mostlyUTF8(data) {
		file, err := folder.Decode(name, data, o.Encoding)
		return file, nil, err
	}
	file, page, err := decodeByGuess(folder, name, data)
	if err != nil {
		return file, nil, err
	}
	at := affectedWord.FindStringIndex(file.Text)
	if at == nil {
		return file, nil, nil
	}
	note := diag.New(file.At(at[0]), diag.Assumed, "the file is not Unicode, and was taken for %s, which gives %s", page, quote(file.Text[at[0]:at[1]])).
		WithHint(`save it as "CSV UTF-8", or set encoding: %s`, otherPages)
	return file, diag.List{note}, nil
}

// decodeByGuess takes Windows-1252, which Excel saves in the West, unless that makes nonsense of the file.
func decodeByGuess(folder *source.Folder, name string, data []byte) (file source.Snippet, page string, err error) {
	file, err = folder.Decode(name, data, charmap.Windows1252)
	at := garbled.FindStringIndex(file.Text)
	if at == nil {
		return file, "windows-1252", err
	}
	// Excel also offers "CSV (MS-DOS)" and "CSV (Macintosh)". One is taken only if nothing else makes sense.
	switch dos, mac := readsWell(data, charmap.CodePage850), readsWell(data, charmap.Macintosh); {
	case dos == mac || readsWell(data, charmap.Windows1250):
		return file, "", diag.New(file.At(at[0]), diag.Syntax, "the file is not UTF-8, and read as Windows-1252 it has %q", file.Text[at[0]:at[1]]).
			WithHint(`save it as "CSV UTF-8", or set encoding: %s`, otherPages)
	case dos:
		file, err = folder.Decode(name, data, charmap.CodePage850)
		return file, "cp850", err
	}
	file, err = folder.Decode(name, data, charmap.Macintosh)
	return file, "mac-roman", err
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
