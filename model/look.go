package model

import "image"

// Look is the part of a picture that a level and its game choose. Whatever is missing has built-in art.
type Look struct {
	Walls          [4]image.Image // by the Direction looked in; nil shows as a checker
	Sprite         image.Image    // the 2020 subject's 2
	Floor, Ceiling Colour

	FloorTexture, CeilingTexture image.Image // where F and C are paths

	Tiles    map[Tile][]image.Image // the frames of the game's own letters
	Standard map[Role]image.Image   // the game's own Wall, Floor, Spawn, Collectible and Exit, as seen from above
	OpenExit image.Image
}

// Skin is what a game, and not its levels, chooses of a Look, with paths for pictures.
type Skin struct {
	Walls    [4]Element // by the Direction looked in
	Standard map[Role]string
	OpenExit string
}
