package project

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"cubber/model"
)

const (
	version     = 1
	maxFileSize = 1 << 20
	bom         = "\xEF\xBB\xBF"
)

// Settings are what cubber.toml says. The zero value is the defaults.
type Settings struct {
	Rules         model.Rules
	Scene         model.Scene // the default scene, as far as it is set
	FinalNewline  *bool       // nil follows the maps in the target folder
	TextureFormat string      // "xpm", "png", "xpm42", or empty
	// Which wall shows which texture, for games that differ from most.
	SwapNorthSouth, SwapWestEast bool
}

// WallTexture returns the element that this game shows when looking in direction d.
func (s Settings) WallTexture(d model.Direction) model.Element {
	if vertical := d == model.North || d == model.South; vertical && s.SwapNorthSouth || !vertical && s.SwapWestEast {
		d = d.Turn(2)
	}
	return model.WallTexture(d)
}

// document is the file as TOML has it.
type document struct {
	Version *int `toml:"version"`
	Game    struct {
		Run            string `toml:"run"`
		TileSize       *int   `toml:"tile_size"`
		TextureFormat  string `toml:"texture_format"`
		FinalNewline   *bool  `toml:"final_newline"`
		SwapNorthSouth bool   `toml:"swap_north_south"`
		SwapWestEast   bool   `toml:"swap_west_east"`
	} `toml:"game"`
	Rules struct {
		ExitBlocks   *bool `toml:"exit_blocks"`
		HazardsBlock *bool `toml:"hazards_block"`
	} `toml:"rules"`
	Scene map[string]string `toml:"scene"`
	Tiles map[string]struct {
		Role    string `toml:"role"`
		Name    string `toml:"name"`
		Texture string `toml:"texture"`
	} `toml:"tiles"`
}

// sceneKey returns the key of an element in the [scene] table, or "" if it has none.
func sceneKey(id model.Element) string {
	if id == model.Resolution || id == model.SpriteTexture {
		return ""
	}
	return strings.Fields(id.Meaning())[0]
}

func read(file string) ([]byte, error) {
	info, err := os.Stat(file)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file", file)
	case info.Size() > maxFileSize:
		return nil, fmt.Errorf("%s is larger than the limit of 1 MiB", file)
	}
	return os.ReadFile(file)
}

func load(file string) (Settings, error) {
	text, err := read(file)
	if err != nil {
		return Settings{}, err
	}
	settings, err := parse(bytes.TrimPrefix(text, []byte(bom)))
	if err != nil {
		return Settings{}, fmt.Errorf("%s:%w", file, err)
	}
	return settings, nil
}

// parse's errors start with a line number.
func parse(text []byte) (Settings, error) {
	if bytes.Contains(text, []byte{0}) {
		return Settings{}, errors.New("1: the file is UTF-16 or not text; save it as UTF-8")
	}
	var doc document
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&doc)
	fault := func(key, message string) (Settings, error) {
		return Settings{}, fmt.Errorf("%d: %s %s", lineOfKey(text, key), key, message)
	}
	// The version comes first, since a newer file has keys that we do not know.
	if doc.Version != nil && (*doc.Version > version || *doc.Version < version && err == nil) {
		return fault("version", fmt.Sprintf("is %d, but this Cubber reads version %d", *doc.Version, version))
	}
	if err != nil {
		return Settings{}, describe(err, text)
	}
	s := Settings{Scene: model.Scene{}, FinalNewline: doc.Game.FinalNewline, TextureFormat: doc.Game.TextureFormat,
		SwapNorthSouth: doc.Game.SwapNorthSouth, SwapWestEast: doc.Game.SwapWestEast}
	s.Rules.ExitPassable = doc.Rules.ExitBlocks != nil && !*doc.Rules.ExitBlocks
	if size := doc.Game.TileSize; size != nil {
		if s.Rules.TileSize = *size; *size < 1 || *size > 1080 {
			return fault("game.tile_size", "must be from 1 to 1080 pixels")
		}
	}
	switch s.TextureFormat {
	case "", "xpm", "png", "xpm42":
	default:
		return fault("game.texture_format", `must be "xpm", "png" or "xpm42"`)
	}
	for _, id := range model.Elements() {
		value, set := doc.Scene[sceneKey(id)]
		if !set || sceneKey(id) == "" {
			continue
		}
		if _, err := model.ParseColour(value); id.IsColour() && err != nil {
			return fault("scene."+sceneKey(id), "is not a colour: "+err.Error())
		}
		if strings.ContainsAny(value, "\r\n") {
			return fault("scene."+sceneKey(id), "must be on one line")
		}
		s.Scene[id] = value
		delete(doc.Scene, sceneKey(id))
	}
	if unknown := slices.Sorted(maps.Keys(doc.Scene)); len(unknown) > 0 {
		return fault("scene."+unknown[0], "is not a known key; choose from north, south, west, east, floor and ceiling")
	}
	roles := []string{"wall", "floor", "door", "secret", "pickup", "trap", "enemy", "decoration"}
	for _, letter := range slices.Sorted(maps.Keys(doc.Tiles)) {
		if utf8.RuneCountInString(letter) != 1 {
			return fault("tiles."+letter, "must be named by the one character that the map has, such as [tiles.M]")
		}
		if !slices.Contains(roles, doc.Tiles[letter].Role) {
			return fault("tiles."+letter+".role", "must be one of "+strings.Join(roles, ", "))
		}
	}
	return s, nil
}

func describe(err error, text []byte) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok && len(unknown.Errors) > 0 {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("%d: %s is not a known key", line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	line := 1
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = bad.Position()
		if key := strings.Join(bad.Key(), "."); key != "" && strings.Contains(err.Error(), "cannot decode") {
			return fmt.Errorf("%d: %s has the wrong kind of value: text needs quotes, and numbers, true and false have none", line, key)
		}
	}
	return fmt.Errorf("%d: %s", line, cmp.Or(lookalike(text, line), strings.TrimPrefix(err.Error(), "toml: ")))
}

// lookalike explains a line that looks right and is not, as happens to text pasted from a web page.
func lookalike(text []byte, number int) string {
	lines := strings.Split(string(text), "\n")
	line := strings.TrimSuffix(lines[min(number, len(lines))-1], "\r")
	switch {
	case strings.Contains(line, "\r"):
		return "the line ends in CR, as on old Macs; save the file with LF line ends"
	case strings.Contains(line, "\u00A0"):
		return "the line has a no-break space (U+00A0); type its spaces again"
	case strings.ContainsAny(line, "“”‘’"):
		return `the line has curly quotes; use plain ones (")`
	}
	return ""
}
