package columns

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/pnp/pnp/internal/read/source"
)

// Copy describes a game folder that makes the same cards: its game.yaml, and for each of its other files, the name
// that Files has for it.
func (d *Deck) Copy() (gameFile []byte, files map[string]string) {
	folder := source.New(d.files)
	files = map[string]string{}
	for _, name := range slices.Concat([]string{d.File}, folder.List("icons"), folder.List("fonts")) {
		files[name] = name
	}
	above := map[string][]string{}
	for _, cell := range d.pictureCells(folder) {
		if name := source.Clean(cell); fs.ValidPath(name) {
			files[name] = name
		} else {
			above[name] = append(above[name], cell)
		}
	}
	// A game has nothing above its folder, so ../art/imp.png is copied to the place that it has in the root.
	moved := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(above)) {
		place := path.Join(d.files.Dir, name)
		for files[place] != "" && d.files.Place(files[place]) != d.files.Place(name) {
			place = path.Join("above", place)
		}
		files[place] = name
		for _, cell := range above[name] {
			moved[cell] = place
		}
	}
	return d.gameFile(moved), files
}

// pictureCells returns the cells that name a picture that is there.
func (d *Deck) pictureCells(folder *source.Folder) []string {
	var cells []string
	for _, c := range slices.Concat(d.parts[Art], d.parts[Icon]) {
		cells = append(cells, c.distinct()...)
	}
	return slices.DeleteFunc(cells, func(cell string) bool {
		return source.IsStock(cell) || !folder.Exists(cell) || folder.IsFolder(cell)
	})
}
