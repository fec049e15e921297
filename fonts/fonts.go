// Package fonts embeds the typefaces that every game can use, with their licences.
package fonts

import "embed"

// Files holds one folder for each family.
//
//go:embed */*.ttf */LICENSE.txt
var Files embed.FS
