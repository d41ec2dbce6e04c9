package model

import "slices"

// Custom is what one game adds to the subject. It never changes once a level's rules point to it.
type Custom struct {
	Tiles           []CustomTile
	Headers         []CustomHeader
	SurfaceTextures bool // F and C may be paths instead of colours
}

// IsZero reports whether nothing is declared.
func (c Custom) IsZero() bool { return len(c.Tiles) == 0 && len(c.Headers) == 0 && !c.SurfaceTextures }

// With returns a copy that also has the additions. A letter or identifier that is declared
// already keeps its meaning, but an addition can allow its header line to repeat.
func (c Custom) With(additions Custom) Custom {
	next := Custom{slices.Clone(c.Tiles), slices.Clone(c.Headers), c.SurfaceTextures || additions.SurfaceTextures}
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
}

// Movement is how an enemy behaves.
type Movement string

// The movements. With the zero value, the enemy does not move.
const (
	Stands  Movement = ""
	Patrols Movement = "patrol"
	Chases  Movement = "chase"
)

// CustomHeader allows one more kind of header line in a .cub. None is ever required.
type CustomHeader struct {
	ID      Element
	Kind    ValueKind
	Name    string
	Repeats bool // it may stand on several lines, which can also be said of a standard line such as NO
}

// ValueKind is what a header line holds.
type ValueKind string

// The kinds of value.
const (
	TextureValue ValueKind = "texture" // a path, or several with spaces between them
	ColourValue  ValueKind = "colour"
	TextValue    ValueKind = "text"
)
