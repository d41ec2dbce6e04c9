// Package testpack makes maps that each have one problem, and tests a game's parser with them.
package testpack

import "cubber/model"

// Verdict is what a game should do with a map. It is also the name of the map's folder.
type Verdict string

// The verdicts.
const (
	Valid    Verdict = "valid"    // it must be accepted
	Invalid  Verdict = "invalid"  // it must be refused with "Error"
	Disputed Verdict = "disputed" // the subject leaves it open, so only a crash fails a game
)

// Case is one map of a pack.
type Case struct {
	Path    string // relative to the pack, with forward slashes
	Verdict Verdict
	Code    model.Code // empty where there is no problem, or it is not known
	Fault   string     // in words; for a valid map, what is tricky about it
	Data    []byte     // Files fills in the path of a texture that comes with the pack; Run leaves it nil

	texture *textureFile
	root    string // the game's folder, from which the map names its texture
}

// textureFile is a texture that comes with the pack.
type textureFile struct{ name, content string }

// texturesPlaceholder stands in a case's data for the folder of such textures, until Files knows it.
const texturesPlaceholder = "{textures}"

// baseName is the name of the user's own map in the pack, without its extension.
const baseName = "base"
