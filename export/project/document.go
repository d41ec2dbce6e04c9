package project

import (
	"cmp"
	"maps"
	"slices"

	"cubber/model"
)

// document is the file as TOML has it.
type document struct {
	Version *int `toml:"version"`
	Game    struct {
		Run            string   `toml:"run"`
		Dialect        string   `toml:"dialect"`
		MapsFolder     string   `toml:"maps_folder"`
		TexturesFolder string   `toml:"textures_folder"`
		TileSize       *int     `toml:"tile_size"`
		TextureFormat  string   `toml:"texture_format"`
		FinalNewline   *bool    `toml:"final_newline"`
		SwapNorthSouth bool     `toml:"swap_north_south"`
		SwapWestEast   bool     `toml:"swap_west_east"`
		MirroredWalls  []string `toml:"mirrored_walls"`
		FieldOfView    *int     `toml:"field_of_view"`
		Build          string   `toml:"build"`
		RunFolder      string   `toml:"run_folder"`
		Pattern        string   `toml:"pattern"`
		TextureSize    *int     `toml:"texture_size"`
		LineEnds       string   `toml:"line_ends"`
		ColourKey      string   `toml:"colour_key"`
	} `toml:"game"`
	Rules struct {
		ExitBlocks          *bool `toml:"exit_blocks"`
		HazardsBlock        *bool `toml:"hazards_block"`
		SurfaceTextures     bool  `toml:"surface_textures"`
		SurfaceTexturesOnly bool  `toml:"surface_textures_only"`
		SpaceIsFloor        bool  `toml:"space_is_floor"`
		Lives               *int  `toml:"lives"`
		Weapon              bool  `toml:"weapon"`
		NeedsEnemy          bool  `toml:"needs_enemy"`
	} `toml:"rules"`
	Bonus struct {
		Run       string      `toml:"run"`
		Build     string      `toml:"build"`
		RunFolder string      `toml:"run_folder"`
		Pattern   string      `toml:"pattern"`
		TileSize  *int        `toml:"tile_size"`
		LineEnds  string      `toml:"line_ends"`
		Sprites   spriteTable `toml:"sprites"`
	} `toml:"bonus"`
	Severity map[string]string      `toml:"severity"`
	Scene    map[string]string      `toml:"scene"`
	Sprites  spriteTable            `toml:"sprites"`
	Sounds   Sounds                 `toml:"sounds"`
	Tiles    map[string]tileTable   `toml:"tiles"`
	Headers  map[string]headerTable `toml:"headers"`
}

type tileTable struct {
	Role        string   `toml:"role"`
	Name        string   `toml:"name"`
	Texture     string   `toml:"texture"`
	Frames      []string `toml:"frames"`
	Header      string   `toml:"header"`
	Movement    string   `toml:"movement"`
	Walkable    bool     `toml:"walkable"`
	Between     string   `toml:"between"`
	NeedsHeader bool     `toml:"needs_header"`
	Mandatory   bool     `toml:"mandatory"`
	Hits        *int     `toml:"hits"`
	Life        *int     `toml:"life"`
	Gives       string   `toml:"gives"`
}

type headerTable struct {
	Kind      string `toml:"kind"`
	Name      string `toml:"name"`
	Repeats   bool   `toml:"repeats"`
	Required  bool   `toml:"required"`
	Mandatory bool   `toml:"mandatory"`
}

// spriteTable has a path or a list of paths for each name.
type spriteTable map[string]any

func (t spriteTable) sprites(table key, found *mistakes) (map[string]string, map[string][]string) {
	var set spriteSet
	for _, name := range slices.Sorted(maps.Keys(t)) {
		values, isList := t[name].([]any)
		if !isList {
			values = []any{t[name]}
		}
		var paths []string
		for _, value := range values {
			if path, ok := value.(string); ok {
				paths = append(paths, path)
			}
		}
		ok := len(paths) > 0 && len(paths) == len(values)
		found.require(ok, table.child(name), `%s has the wrong kind of value; write a path in quotes, or a list such as ["a.xpm", "b.xpm"]`)
		if ok {
			set.put(name, paths)
		}
	}
	return set.first, set.frames
}

// positive reads a size, an angle or a count. In Settings 0 means the default, so a written 0 must become a value that Check refuses.
func positive(written *int) int {
	if written == nil {
		return 0
	}
	return cmp.Or(*written, -1)
}

// sceneKey returns the key of an element in the [scene] table, or "" if it has none.
func sceneKey(id model.Element) string {
	if id == model.Resolution || id == model.SpriteTexture || !id.Known() {
		return ""
	}
	return id.Name()
}

// settings also returns the mistakes that a Settings cannot hold, and so Check cannot find.
func (doc document) settings(order layout) (Settings, mistakes) {
	var found mistakes
	game, bonus := doc.Game, doc.Bonus
	s := Settings{Scene: model.Scene{}, FinalNewline: game.FinalNewline, TextureFormat: game.TextureFormat,
		SwapNorthSouth: game.SwapNorthSouth, SwapWestEast: game.SwapWestEast, Run: game.Run,
		Dialect2020: game.Dialect == "2020", MapsFolder: game.MapsFolder, TexturesFolder: game.TexturesFolder,
		Build: game.Build, RunFolder: game.RunFolder, Pattern: game.Pattern, TextureSize: positive(game.TextureSize), LineEnds: LineEnds(game.LineEnds)}
	s.Bonus = Profile{Run: bonus.Run, Build: bonus.Build, RunFolder: bonus.RunFolder, Pattern: bonus.Pattern,
		TileSize: positive(bonus.TileSize), LineEnds: LineEnds(bonus.LineEnds)}
	s.MirroredWalls, s.FieldOfView = namedWalls(game.MirroredWalls, &found), positive(game.FieldOfView)
	s.ColourKey, s.Sounds = model.ColourKey(game.ColourKey), doc.Sounds
	s.Rules.ExitPassable = doc.Rules.ExitBlocks != nil && !*doc.Rules.ExitBlocks
	s.Rules.HazardsPassable = doc.Rules.HazardsBlock != nil && !*doc.Rules.HazardsBlock
	s.Rules.TileSize, s.Rules.SpaceIsFloor = positive(game.TileSize), doc.Rules.SpaceIsFloor
	found.require(slices.Contains([]string{"", "2020", "current"}, game.Dialect), key{"game", "dialect"}, `%s must be "2020" or "current"`)
	for _, code := range slices.Sorted(maps.Keys(doc.Severity)) {
		var err error
		if s.Rules, err = s.Rules.WithSeverity(model.Code(code), model.Severity(doc.Severity[code])); err != nil {
			found = append(found, mistake{key{"severity", code}, func(string) string { return err.Error() }})
		}
	}
	s.Sprites, s.SpriteFrames = doc.Sprites.sprites(key{"sprites"}, &found)
	s.Bonus.Sprites, s.Bonus.SpriteFrames = bonus.Sprites.sprites(key{"bonus", "sprites"}, &found)
	for _, name := range slices.Sorted(maps.Keys(doc.Scene)) {
		i := slices.IndexFunc(model.Elements(), func(id model.Element) bool { return name != "" && sceneKey(id) == name })
		found.require(i >= 0, key{"scene", name}, "%s is not a known key; choose from north, south, west, east, floor and ceiling")
		if i >= 0 {
			s.Scene[model.Elements()[i]] = doc.Scene[name]
		}
	}

	custom := model.Custom{SurfaceTextures: doc.Rules.SurfaceTextures, SurfaceTexturesOnly: doc.Rules.SurfaceTexturesOnly,
		Lives: positive(doc.Rules.Lives), Weapon: doc.Rules.Weapon, NeedsEnemy: doc.Rules.NeedsEnemy}
	for _, name := range order.sorted("tiles", maps.Keys(doc.Tiles)) {
		letters, table := model.ParseTiles(name), doc.Tiles[name]
		found.require(table.Texture == "" || len(table.Frames) == 0, key{"tiles", name, "frames"}, "%s cannot be used together with texture; keep one of the two")
		found.require(len(letters) == 1, key{"tiles", name}, "%s must be named by its one letter in the map, such as [tiles.M]")
		if len(letters) == 1 {
			custom.Tiles = append(custom.Tiles, table.tile(letters[0]))
		}
	}
	for _, name := range order.sorted("headers", maps.Keys(doc.Headers)) {
		id, table := model.Element(name), doc.Headers[name]
		kind := cmp.Or(model.ValueKind(table.Kind), model.Rules{}.Kind(id, ""))
		custom.Headers = append(custom.Headers, model.CustomHeader{ID: id, Kind: kind, Name: table.Name, Repeats: table.Repeats,
			Required: table.Required, Mandatory: table.Mandatory})
	}
	if !custom.IsZero() {
		s.Rules.Custom = &custom
	}
	return s, found
}

func (t tileTable) tile(letter model.Tile) model.CustomTile {
	tile := model.CustomTile{Letter: letter, Name: t.Name, Header: model.Element(t.Header), Movement: model.Movement(t.Movement),
		Walkable: t.Walkable, Between: model.Sides(t.Between), NeedsHeader: t.NeedsHeader, Mandatory: t.Mandatory,
		Hits: positive(t.Hits), Life: positive(t.Life)}
	if t.Gives != "points" {
		tile.Gives = model.Reward(t.Gives)
	}
	tile.Role, _ = model.ParseCustomRole(t.Role)
	if t.Texture != "" {
		tile.Frames = []string{t.Texture}
	} else if len(t.Frames) > 0 {
		tile.Frames = t.Frames
	}
	return tile
}
