package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/pnp/pnp/internal/dev/testkit"
	"github.com/pnp/pnp/internal/target/gamecrafter/upload/uploadtest"
)

// fieldsOf lists the path and the type of each value, as in "build.built[].game: string".
func fieldsOf(path string, value any) (fields []string) {
	switch value := value.(type) {
	case nil:
		return nil
	case map[string]any:
		for key, inner := range value {
			fields = append(fields, fieldsOf(path+"."+key, inner)...)
		}
		return append(fields, path+": object")
	case []any:
		for _, inner := range value {
			fields = append(fields, fieldsOf(path+"[]", inner)...)
		}
		return append(fields, path+": list")
	case float64:
		return []string{path + ": number"}
	}
	return []string{fmt.Sprintf("%s: %T", path, value)}
}

// jsonFields takes a game through every command that writes JSON, in such a way that each optional field appears.
func jsonFields(t *testing.T) (fields []string) {
	game := gameFolder(t, "duel", testkit.Files{
		"game.yaml": "components:\n  cards: {product: PokerDeck, data: cards.csv, front: '@std/card.star', back: '@std/card.star'}\n" +
			"  book: {product: LargeBooklet, book: book.md}\n",
		"cards.csv":       "name,text,draft\nAce,Deal {{ DAMAGE }}.,yes\nKing,Heal {{ twice() }} helth.,\n",
		"book.md":         "# Rules\n\nPlay.\n\n{{ page_break() }}\n\nWin.\n",
		"rules.star":      "DAMAGE = knob(2, 1, 4)  # A hit.\n\ndef twice():\n    return DAMAGE * 2\n",
		"rules_test.star": "expect(twice(), 2 * DAMAGE)\n",
	}.FS())
	before, after := t.TempDir(), t.TempDir()
	run := func(name string, status int, args ...string) {
		fields = append(fields, fieldsOf(name, pnpJSON[any](t, status, args...))...)
	}
	run("version", exitDone, "version")
	run("products", exitDone, "products")
	run("check", exitDone, "check", game)
	run("proof", exitDone, "proof", game, "--out", before)
	run("rules eval", exitDone, "rules", "eval", game, "DAMAGE")
	run("rules eval", exitFault, "rules", "eval", game, "DAMAGED")
	run("rules list", exitDone, "rules", "list", game)
	run("rules explain", exitDone, "rules", "explain", game, "DAMAGE")
	run("rules test", exitDone, "rules", "test", game)
	run("upload --dry-run", exitDone, "upload", game, "--dry-run", "--out", before)
	run("build", exitDone, "build", game, "--out", before)
	run("order", exitDone, "order", game, "--out", after)
	run("build", exitDone, "build", game, "--out", after)
	fields = append(fields, fieldsOf("manifest", decodeJSON[any](t, readFile(t, filepath.Join(after, "duel", "manifest.json"))))...)

	server := uploadtest.New(t, uploadtest.Switches{})
	upload := func(flags ...string) {
		command := exec.Command("pnp", append([]string{"upload", game, "--json", "--out", t.TempDir(), "--api", server.Address}, flags...)...)
		command.Env = append(os.Environ(), "TGC_API_KEY_ID="+uploadtest.KeyID, "TGC_USERNAME="+uploadtest.Username, "TGC_PASSWORD="+uploadtest.Password)
		printed, err := command.Output()
		if err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		fields = append(fields, fieldsOf("upload", decodeJSON[any](t, printed))...)
	}
	upload()
	writeFile(t, filepath.Join(game, "cards.csv"), []byte("name,text\nAce,Deal {{ DAMAGE }}.\nJack,Heal {{ twice() }}.\n"))
	writeFile(t, filepath.Join(game, "book.md"), []byte("# Rules\n\nPlay.\n\n{{ page_break() }}\n\nWait.\n\n{{ page_break() }}\n\nWin.\n"))
	upload()
	upload("--prune")
	changed := []string{"build", game, "--out", after, "--set", "DAMAGE=3"}
	run("build", exitDone, append(changed, "--target", "gamecrafter")...)
	run("build", exitDone, append(changed, "--changed-since", before)...)
	run("diff", exitDone, "diff", filepath.Join(before, "duel"), filepath.Join(after, "duel"))
	return fields
}
