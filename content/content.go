// Package content embeds the example games, which pnp init copies.
package content

import "embed"

// Files holds a folder for each game, and the licence that covers them.
//
//go:embed ringbrp watershed week1 LICENSE.md
var Files embed.FS
