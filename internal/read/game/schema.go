package game

import _ "embed"

// Schema is a JSON Schema of game.yaml, for editors. It knows the keys and the form of their values; only Load knows
// whether a value means anything.
//
//go:embed game.schema.json
var Schema string
