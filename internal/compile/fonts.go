package compile

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/diag"
)

// fontExtensions include the web formats, so that one of those is refused and not overlooked.
var fontExtensions = []string{".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}

// addFonts reads the fonts in fonts/ and the folders below it, as they come out of a download.
func (p *Project) addFonts(files fs.FS) {
	var desktop, web []string
	_ = fs.WalkDir(files, "fonts", func(name string, entry fs.DirEntry, err error) error { // most games have no such folder
		extension := strings.ToLower(path.Ext(name))
		switch {
		case err != nil || entry.IsDir() || entry.Name()[0] == '.' || !slices.Contains(fontExtensions, extension):
		case strings.HasPrefix(extension, ".woff"):
			web = append(web, name)
		default:
			desktop = append(desktop, name)
		}
		return nil
	})
	if len(desktop) == 0 { // beside desktop fonts, web fonts are only copies
		desktop = web
	}
	for _, name := range desktop {
		data, err := p.Folder.Bytes(name)
		if err == nil {
			err = p.fonts.Add(name, data)
			p.fontsKey += fmt.Sprintf("%s %x\n", name, sha256.Sum256(data))
		}
		p.Faults.Add(err, diag.Pos{File: name})
	}
}
