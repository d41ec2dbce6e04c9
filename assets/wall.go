package assets

import (
	"image"
	"slices"
)

// WallName names a first-person wall texture, in lower-case letters.
type WallName string

// wallSets lists the walls in sets of four that suit one level. The first of a
// set is the bare wall, and the grids of the others are painted over it.
func wallSets() [][]WallName {
	return [][]WallName{
		{"stone", "moss", "banner", "torch"},
		{"brick", "wood", "bookshelf", "window"},
		{"metal", "panel", "pipes", "hazard"},
		{"hedge", "roses", "fence", "sunflower"},
		{"hull", "porthole", "console", "reactor"},
		{"north", "south", "west", "east"},
	}
}

// WallNames returns every wall in display order: sets of four, for north, south,
// west and east. The first set is the default, and the last is labelled, for debugging.
func WallNames() []WallName {
	return slices.Concat(wallSets()...)
}

// Wall returns an opaque 64×64 texture that tiles from left to right, or false
// if there is none of that name.
func Wall(name WallName) (*image.NRGBA, bool) {
	for _, set := range wallSets() {
		if slices.Contains(set, name) {
			return drawGrids(tileScale, "walls/"+string(set[0]), "walls/"+string(name)), true
		}
	}
	return nil, false
}
