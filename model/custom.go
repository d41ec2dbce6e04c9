package model

// Custom is what one game adds to the subject. It never changes once a level's rules point to it.
type Custom struct {
	Tiles           []CustomTile
	Headers         []CustomHeader
	SurfaceTextures bool // F and C may be paths instead of colours
}

// CustomTile gives a letter a role. Where the format already has the letter, the format wins.
type CustomTile struct {
	Letter   Tile // printable ASCII
	Role     Role // one of CustomRoles
	Name     string
	Frames   []string // texture paths; several animate
	Header   Element  // the header line that gives its art, which wins over Frames
	Movement Movement // of an enemy
}

// Movement is how an enemy behaves.
type Movement string

// The movements. The zero value stands.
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
	Repeats bool // it may come on several lines; this is how NO and its like are allowed to
}

// ValueKind is what a header line holds.
type ValueKind string

// The kinds of value.
const (
	TextureValue ValueKind = "texture" // a path, or several with spaces between them
	ColourValue  ValueKind = "colour"
	TextValue    ValueKind = "text"
)
