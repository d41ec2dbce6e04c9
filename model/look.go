package model

import "image"

// Look holds the images and colours that a level is drawn with. A built-in image stands in for what is missing.
type Look struct {
	Walls          [4]image.Image // by the Direction looked in; nil shows as a checker
	Sprite         image.Image    // the 2020 subject's 2
	Floor, Ceiling Colour

	FloorTexture, CeilingTexture image.Image // where F and C are paths

	Tiles    map[Tile][]image.Image // the frames of the bonus letters
	Standard map[Role]image.Image   // the game's own Wall, Floor, Spawn, Collectible and Exit, as seen from above
	OpenExit image.Image

	// Sprites has frames by the keys of the [sprites] table of cubber.toml, facings and wall pieces too.
	// It wins over Standard and OpenExit.
	Sprites map[string][]image.Image

	ColourKey ColourKey // left out of Sprite, Tiles and the sprites

	MirroredWalls [4]bool // by the Direction looked in: that face of walls and doors is drawn from right to left
	FieldOfView   int     // in degrees, from the left edge of the picture to the right; 0 means the usual one
}

// Skin is the part of a Look that is the same in all of a game's levels. It has paths in place of images.
type Skin struct {
	Walls    [4]Element // by the Direction looked in
	Standard map[Role]string
	OpenExit string
	Sprites  map[string][]string

	ColourKey ColourKey

	MirroredWalls [4]bool
	FieldOfView   int
}
