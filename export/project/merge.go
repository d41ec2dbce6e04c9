package project

import (
	"cmp"
	"maps"
	"slices"

	"cubber/model"
)

// Or returns the settings with their gaps filled from found. A key that the
// receiver's file has is no gap, even if its value is the default.
func (s Settings) Or(found Settings) Settings {
	s = s.withProgramsOf(found)
	s.MapsFolder, s.TexturesFolder = cmp.Or(s.MapsFolder, found.MapsFolder), cmp.Or(s.TexturesFolder, found.TexturesFolder)
	s.Pattern, s.Bonus.Pattern = cmp.Or(s.Pattern, found.Pattern), cmp.Or(s.Bonus.Pattern, found.Bonus.Pattern)
	s.TextureFormat, s.TextureSize = cmp.Or(s.TextureFormat, found.TextureFormat), cmp.Or(s.TextureSize, found.TextureSize)
	s.LineEnds, s.Bonus.LineEnds = cmp.Or(s.LineEnds, found.LineEnds), cmp.Or(s.Bonus.LineEnds, found.Bonus.LineEnds)
	s.FinalNewline = cmp.Or(s.FinalNewline, found.FinalNewline)
	s.Rules.TileSize, s.Bonus.TileSize = cmp.Or(s.Rules.TileSize, found.Rules.TileSize), cmp.Or(s.Bonus.TileSize, found.Bonus.TileSize)
	s.Sprites, s.SpriteFrames = s.sprites().or(found.sprites())
	s.Bonus.Sprites, s.Bonus.SpriteFrames = s.Bonus.sprites().or(found.Bonus.sprites())
	s.Sounds = s.Sounds.or(found.Sounds)
	s.FieldOfView, s.ColourKey = cmp.Or(s.FieldOfView, found.FieldOfView), cmp.Or(s.ColourKey, found.ColourKey)
	if !s.states(mirroredWallsKey()) {
		s.MirroredWalls = cmp.Or(s.MirroredWalls, found.MirroredWalls)
	}

	s.fill(&s.Dialect2020, found.Dialect2020, key{"game", "dialect"})
	s.fill(&s.SwapNorthSouth, found.SwapNorthSouth, key{"game", "swap_north_south"})
	s.fill(&s.SwapWestEast, found.SwapWestEast, key{"game", "swap_west_east"})
	s.fill(&s.Rules.ExitPassable, found.Rules.ExitPassable, key{"rules", "exit_blocks"})
	s.fill(&s.Rules.HazardsPassable, found.Rules.HazardsPassable, key{"rules", "hazards_block"})
	s.fill(&s.Rules.SpaceIsFloor, found.Rules.SpaceIsFloor, key{"rules", "space_is_floor"})
	for _, code := range model.Codes() {
		if s.Rules.Severity(code) == code.Severity() && !s.states(key{"severity", string(code)}) {
			s.Rules, _ = s.Rules.WithSeverity(code, found.Rules.Severity(code)) // Rules can only hold a severity that is allowed.
		}
	}
	if found.Rules.Custom != nil {
		s.Rules.Custom = s.declaredOr(found.Rules.Declared())
	}
	scene := model.Scene{}
	maps.Copy(scene, usableScene(found.Scene, s.Rules))
	maps.Copy(scene, s.Scene)
	s.Scene = scene
	return s.withSpelling()
}

// states reports whether the file has a key whose value is the default.
func (s Settings) states(k key) bool { return s.statedDefaults.value(k) != "" }

func (s Settings) fill(flag *bool, found bool, k key) { *flag = *flag || found && !s.states(k) }

// withProgramsOf keeps each command together with its run folder, from which its path starts.
func (s Settings) withProgramsOf(found Settings) Settings {
	s.Build, s.Bonus.Build = cmp.Or(s.Build, found.Build), cmp.Or(s.Bonus.Build, found.Bonus.Build)
	fillProgram(&s.Run, &s.RunFolder, found.Run, found.RunFolder)
	bonusFolder := found.Bonus.RunFolder
	if found.Bonus.Run != "" && s.RunFolder != found.RunFolder {
		bonusFolder = cmp.Or(bonusFolder, found.RunFolder, ".")
	}
	fillProgram(&s.Bonus.Run, &s.Bonus.RunFolder, found.Bonus.Run, bonusFolder)
	return s
}

func fillProgram(run, folder *string, foundRun, foundFolder string) {
	if (*run == "" || *run == foundRun) && (*folder == "" || *folder == foundFolder) {
		*run, *folder = foundRun, foundFolder
	}
}

func (s Settings) declaredOr(found model.Custom) *model.Custom {
	own := s.Rules.Declared()
	both := own.With(model.Custom{Tiles: found.Tiles, Lives: found.Lives})
	s.fill(&both.Weapon, found.Weapon, key{"rules", "weapon"})
	s.fill(&both.NeedsEnemy, found.NeedsEnemy, key{"rules", "needs_enemy"})
	s.fill(&both.SurfaceTextures, found.SurfaceTextures, key{"rules", "surface_textures"})
	s.fill(&both.SurfaceTexturesOnly, found.SurfaceTexturesOnly && !s.states(key{"rules", "surface_textures"}), key{"rules", "surface_textures_only"})
	for _, other := range found.Headers {
		if i := slices.IndexFunc(both.Headers, func(h model.CustomHeader) bool { return h.ID == other.ID }); i >= 0 {
			s.fillHeader(&both.Headers[i], other)
		} else {
			both.Headers = append(both.Headers, other)
		}
	}
	rules := model.Rules{Custom: &both}
	for _, other := range found.Tiles {
		tile := &both.Tiles[slices.IndexFunc(both.Tiles, func(t model.CustomTile) bool { return t.Letter == other.Letter })]
		s.fillTile(tile, other)
		if !rules.Kind(tile.Header, "").HasPaths() {
			tile.Header, tile.NeedsHeader = "", false // The file says that the line holds something else.
		}
	}
	if both.IsZero() {
		return nil
	}
	return &both
}

func (s Settings) fillHeader(h *model.CustomHeader, found model.CustomHeader) {
	table := headerKey(*h)
	h.Name = cmp.Or(h.Name, found.Name)
	s.fill(&h.Repeats, found.Repeats, table.child("repeats"))
	s.fill(&h.Required, found.Required, table.child("required"))
	s.fill(&h.Mandatory, found.Mandatory, table.child("mandatory"))
}

func (s Settings) fillTile(tile *model.CustomTile, found model.CustomTile) {
	table := tileKey(*tile)
	s.fill(&tile.Mandatory, found.Mandatory, table.child("mandatory"))
	if tile.Role != found.Role {
		return // All else that was found belongs to the other role.
	}
	if len(tile.Frames) == 0 {
		tile.Frames = found.Frames
	}
	tile.Name, tile.Header = cmp.Or(tile.Name, found.Name), cmp.Or(tile.Header, found.Header)
	tile.Movement, tile.Between = cmp.Or(tile.Movement, found.Movement), cmp.Or(tile.Between, found.Between)
	tile.Hits, tile.Life, tile.Gives = cmp.Or(tile.Hits, found.Hits), cmp.Or(tile.Life, found.Life), cmp.Or(tile.Gives, found.Gives)
	s.fill(&tile.Walkable, found.Walkable, table.child("walkable"))
	s.fill(&tile.NeedsHeader, found.NeedsHeader && tile.Header == found.Header, table.child("needs_header"))
}
