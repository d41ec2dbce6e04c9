package model

import (
	"cmp"
	"slices"
)

// Custom is what one game adds to the subject. It never changes once a level's rules point to it.
type Custom struct {
	Tiles           []CustomTile
	Headers         []CustomHeader
	SurfaceTextures bool // F and C may be paths instead of colours

	SurfaceTexturesOnly bool // F and C must be paths

	Lives  int  // how many hits the player can take, up to MaxLives; 0 means the play-test's usual number
	Weapon bool // the player can fight enemies, and break the tiles that have Hits

	NeedsEnemy bool // the game refuses a .ber that has no enemy and no trap
}

// IsZero reports whether nothing is declared.
func (c Custom) IsZero() bool {
	return len(c.Tiles) == 0 && len(c.Headers) == 0 && !c.SurfaceTextures && !c.SurfaceTexturesOnly && c.Lives == 0 && !c.Weapon && !c.NeedsEnemy
}

// With returns a copy that also has the additions. A letter or identifier that is declared
// already keeps its meaning, but an addition can allow its header line to repeat.
func (c Custom) With(additions Custom) Custom {
	next := Custom{
		Tiles:               slices.Clone(c.Tiles),
		Headers:             slices.Clone(c.Headers),
		SurfaceTextures:     c.SurfaceTextures || additions.SurfaceTextures,
		SurfaceTexturesOnly: c.SurfaceTexturesOnly || additions.SurfaceTexturesOnly,
		Lives:               cmp.Or(c.Lives, additions.Lives),
		Weapon:              c.Weapon || additions.Weapon,
		NeedsEnemy:          c.NeedsEnemy || additions.NeedsEnemy,
	}
	for _, added := range additions.Tiles {
		if !slices.ContainsFunc(next.Tiles, func(t CustomTile) bool { return t.Letter == added.Letter }) {
			next.Tiles = append(next.Tiles, added)
		}
	}
	for _, added := range additions.Headers {
		if i := slices.IndexFunc(next.Headers, func(h CustomHeader) bool { return h.ID == added.ID }); i < 0 {
			next.Headers = append(next.Headers, added)
		} else if added.Repeats {
			next.Headers[i].Repeats = true
		}
	}
	return next
}

// CustomTile gives a letter a role. Where the format already has the letter, the format wins.
type CustomTile struct {
	Letter   Tile // printable ASCII
	Role     Role // one of CustomRoles
	Name     string
	Frames   []string // texture paths; several make an animation
	Header   Element  // the header line that names its image, which is used instead of Frames
	Movement Movement // of an enemy

	Walkable    bool  // of a decoration: the player can walk through it
	Between     Sides // of a door: where it must have walls
	NeedsHeader bool  // a level that uses the letter must have the Header line
	Mandatory   bool  // the mandatory program knows the letter too

	Hits  int    // of a wall or a decoration: how many hits break it, up to MaxHits; 0 if it does not break
	Life  int    // of an enemy: how many hits kill it, up to MaxHits; 0 means UsualEnemyLife
	Gives Reward // of a pickup
}

// Sides names the two opposite sides on which a door must have walls.
type Sides string

// The sides. With the zero value, a door may stand anywhere.
const (
	NorthSouth Sides = "north-south" // a wall above the door and a wall below it
	WestEast   Sides = "west-east"   // a wall to its left and a wall to its right
	AnySides   Sides = "any"         // one of the two
)

// Movement is how an enemy behaves.
type Movement string

// The movements. With the zero value, the enemy does not move.
const (
	Stands  Movement = ""
	Patrols Movement = "patrol"
	Chases  Movement = "chase"
)

// CustomHeader allows one more kind of header line in a .cub.
type CustomHeader struct {
	ID      Element
	Kind    ValueKind
	Name    string
	Repeats bool // it may stand on several lines, which can also be said of a standard line such as NO

	Required  bool // every level must have the line
	Mandatory bool // the mandatory program knows the line too
}

// ValueKind is what a header line holds.
type ValueKind string

// The kinds of value.
const (
	TextureValue ValueKind = "texture" // a path, or several with spaces between them
	ColourValue  ValueKind = "colour"
	TextValue    ValueKind = "text"
	MixedValue   ValueKind = "mixed" // numbers and one path, in any order
)
