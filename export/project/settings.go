package project

import (
	"maps"

	"cubber/model"
)

// Settings are what cubber.toml says. The zero value is the defaults.
type Settings struct {
	Rules         model.Rules
	Scene         model.Scene // the default scene, as far as it is set
	FinalNewline  *bool       // nil follows the maps in the target folder
	TextureFormat string      // "xpm", "png", "xpm42", or empty
	// Which wall shows which texture, for games that differ from most.
	SwapNorthSouth, SwapWestEast bool
	MirroredWalls                [4]bool // by the model.Direction looked in: the game draws that wall's texture from right to left
	FieldOfView                  int     // in degrees, from the left edge of the game's picture to the right; 0 means the usual one

	Run         string // the command that starts the game, or its mandatory program, in its run folder
	Dialect2020 bool   // new .cub files follow the 2020 subject
	// Both are relative to the game folder. Empty means that folder itself for maps, and "textures" for textures.
	MapsFolder, TexturesFolder string
	Sprites                    map[string]string   // paths, by SpriteNames and the names of facings and wall pieces
	SpriteFrames               map[string][]string // of the sprites that animate; the first frame is also in Sprites
	ColourKey                  model.ColourKey

	Build       string // the command that builds the game, in the folder of cubber.toml
	RunFolder   string // where the game runs, if not in the folder of cubber.toml
	Pattern     string // the level whose header new .cub levels start from
	TextureSize int    // pixels to a side of the textures that the game draws rightly; 0 means any
	LineEnds    LineEnds
	Bonus       Profile
	Sounds      Sounds

	statedDefaults entries // the keys that the file sets to their default, which Or must not take for gaps
}

// The narrowest and the widest FieldOfView, in degrees.
const MinFieldOfView, MaxFieldOfView = 10, 170

// LineEnds is how the lines of a game's maps end. It is empty if that is not known.
type LineEnds string

// The line ends that a game may want.
const (
	LF   LineEnds = "lf"
	CRLF LineEnds = "crlf"
)

// withSpelling copies the game's spelling into its rules. The final newline
// alone only guides export, so that a project without line_ends gets no new warning.
func (s Settings) withSpelling() Settings {
	s.Rules.Spelling = model.Spelling{CRLF: s.LineEnds == CRLF}
	if s.LineEnds != "" && s.FinalNewline != nil {
		s.Rules.Spelling.FinalNewline, s.Rules.Spelling.NoFinalNewline = *s.FinalNewline, !*s.FinalNewline
	}
	return s
}

// isSurfacePath reports whether a value of F or C is a path that the rules allow.
func isSurfacePath(value string, rules model.Rules) bool {
	return model.LooksLikePath(value) && rules.Kind(model.FloorColour, value) == model.TextureValue
}

// usableScene returns a copy without the paths for F and C that the rules do not allow.
func usableScene(scene model.Scene, rules model.Rules) model.Scene {
	scene = maps.Clone(scene)
	maps.DeleteFunc(scene, func(id model.Element, value string) bool {
		return id.IsColour() && model.LooksLikePath(value) && !isSurfacePath(value, rules)
	})
	return scene
}

// wallTexture returns the element that this game shows when looking in direction d.
func (s Settings) wallTexture(d model.Direction) model.Element {
	if vertical := d == model.North || d == model.South; vertical && s.SwapNorthSouth || !vertical && s.SwapWestEast {
		d = d.Turn(2)
	}
	return model.WallTexture(d)
}

// Skin returns the part of a look that all the game's levels share.
func (s Settings) Skin() model.Skin {
	skin := model.Skin{OpenExit: s.Sprites["exit_open"], Standard: map[model.Role]string{
		model.Wall: s.Sprites["wall"], model.Floor: s.Sprites["floor"], model.Spawn: s.Sprites["player"],
		model.Collectible: s.Sprites["collectible"], model.Exit: s.Sprites["exit"],
	}}
	skin.MirroredWalls, skin.FieldOfView = s.MirroredWalls, s.FieldOfView
	skin.Sprites, skin.ColourKey = map[string][]string{}, s.ColourKey
	for name := range s.Sprites {
		skin.Sprites[name] = s.Frames(name)
	}
	for _, d := range model.Directions() {
		skin.Walls[d] = s.wallTexture(d)
	}
	return skin
}

// With returns the settings with more declared. A letter that was declared earlier
// gets its texture from a new header line, if Guess would have paired the two.
func (s Settings) With(additions model.Custom) Settings {
	if additions.IsZero() {
		return s
	}
	declared := s.Rules.Declared()
	custom := declared.With(additions)
	for i, tile := range declared.Tiles {
		if tile.Header == "" {
			custom.Tiles[i].Header = headerFor(tile, custom.Headers[len(declared.Headers):])
		}
	}
	s.Rules.Custom = &custom
	return s
}

// Preset is a usual kind of game.
type Preset string

// The presets.
const (
	Mandatory   Preset = "mandatory" // declares nothing
	Bonus       Preset = "bonus"     // gives the player a weapon, and declares letters for each role that has none
	Subject2020 Preset = "2020"      // makes .cub files for the 2020 subject
)

// Presets lists them in the order that a form shows.
func Presets() []Preset { return []Preset{Mandatory, Bonus, Subject2020} }

// Title names the preset for a form.
func (p Preset) Title() string {
	return map[Preset]string{Mandatory: "Mandatory", Bonus: "Bonus", Subject2020: "2020 subject"}[p]
}

// WithPreset changes the dialect and what is declared, and leaves the rest.
func (s Settings) WithPreset(p Preset) Settings {
	s.Dialect2020 = p == Subject2020
	switch p {
	case Mandatory:
		s.Rules = s.Rules.Mandatory()
		s.Scene = usableScene(s.Scene, s.Rules)
	case Bonus:
		s = s.With(model.Custom{SurfaceTextures: true, Weapon: true, Tiles: missingBonusTiles(s.Rules.Declared().Tiles)})
	}
	return s
}
