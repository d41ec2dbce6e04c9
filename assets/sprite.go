package assets

import "image"

// SpriteName names a tile of the top view, or a thing that stands on one.
type SpriteName string

// Opaque tiles of the top view. The floors tile in any mix.
const (
	Floor        SpriteName = "floor"
	FloorCracked SpriteName = "floor-cracked"
	FloorMossy   SpriteName = "floor-mossy"
	WallTop      SpriteName = "wall-top"   // a wall seen from above
	WallFront    SpriteName = "wall-front" // the same with floor below it, showing its face
)

// Things on a transparent background, for the top view and as billboards one
// wall high in first person.
const (
	Collectible SpriteName = "collectible"
	ExitClosed  SpriteName = "exit-closed"
	ExitOpen    SpriteName = "exit-open"
	Barrel      SpriteName = "barrel" // the default sprite of the 2020 cub3D subject
)

// Opaque pictures for bonus letters, in both views.
const (
	Door       SpriteName = "door"
	Jamb       SpriteName = "jamb" // the wall beside a door, with the slot that it slides into
	WallGlazed SpriteName = "wall-glazed"
	Carpet     SpriteName = "carpet"
	Planks     SpriteName = "planks"
	Ceiling    SpriteName = "ceiling"
	Trap       SpriteName = "trap" // from above; in first person, Spikes stand on a Grate
	Grate      SpriteName = "grate"
)

// More sprites on a transparent background.
const (
	Spikes     SpriteName = "spikes"
	SecretMark SpriteName = "secret-mark" // laid over a secret wall in the editor
)

// Heart returns one unit of a life bar, 64×64 on a transparent background.
func Heart() *image.NRGBA { return Sprite("heart") }

// Sprite returns a 64×64 picture in which every pixel is either opaque or
// fully transparent. An unknown name gives a blank picture. The pictures of
// the other ready sets have names such as "meadow/wall".
func Sprite(name SpriteName) *image.NRGBA {
	return drawGrids(tileScale, "sprites/"+string(name))
}
