package project

import (
	"slices"
	"strconv"
	"strings"

	"cubber/internal/spritename"
	"cubber/model"
)

// entry is a key with its value, spelled as TOML.
type entry struct {
	key   key
	value string
}

func (e entry) is(other entry) bool { return e.key.is(other.key) && e.value == other.value }

// entries are settings as a list of keys, in the order that a new file has them.
type entries []entry

func (e *entries) add(k key, value string) { *e = append(*e, entry{k, value}) }

func (e *entries) addText(k key, text string) {
	if text != "" {
		e.add(k, quote(text))
	}
}

func (e *entries) addNumber(k key, n int) {
	if n != 0 {
		e.add(k, strconv.Itoa(n))
	}
}

func (e *entries) addIfTrue(k key, on bool) {
	if on {
		e.add(k, "true")
	}
}

// addPaths writes one path as text, and several as a list.
func (e *entries) addPaths(one, several key, paths []string) {
	var quoted []string
	for _, path := range paths {
		quoted = append(quoted, quote(path))
	}
	if len(paths) == 1 {
		e.add(one, quoted[0])
	} else if len(paths) > 1 {
		e.add(several, "["+strings.Join(quoted, ", ")+"]")
	}
}

func (e *entries) addSprites(table key, sprites spriteSet) {
	for _, name := range spritename.All() {
		e.addPaths(table.child(name), table.child(name), sprites.paths(name))
	}
}

// value returns "" for a key that is not there.
func (e entries) value(k key) string {
	if i := slices.IndexFunc(e, func(have entry) bool { return have.key.is(k) }); i >= 0 {
		return e[i].value
	}
	return ""
}

// tables lists the tables of "tiles" or of "headers", in order.
func (e entries) tables(group string) (tables []key) {
	for _, have := range e {
		if have.key[0] == group {
			tables = append(tables, have.key.parent())
		}
	}
	return slices.CompactFunc(tables, key.is)
}

// entries always lists the true-or-false keys and the mirrored walls, so that one which is set back to its default keeps its line.
func (s Settings) entries() (e entries) {
	game, rules, declared := key{"game"}, key{"rules"}, s.Rules.Declared()
	e.addText(game.child("run"), s.Run)
	e.addText(game.child("build"), s.Build)
	e.addText(game.child("run_folder"), s.RunFolder)
	if s.Dialect2020 {
		e.addText(game.child("dialect"), "2020")
	}
	e.addText(game.child("maps_folder"), s.MapsFolder)
	e.addText(game.child("textures_folder"), s.TexturesFolder)
	e.addText(game.child("texture_format"), s.TextureFormat)
	e.addNumber(game.child("texture_size"), s.TextureSize)
	e.addNumber(game.child("tile_size"), s.Rules.TileSize)
	e.addText(game.child("colour_key"), string(s.ColourKey))
	e.addText(game.child("pattern"), s.Pattern)
	e.addText(game.child("line_ends"), string(s.LineEnds))
	if s.FinalNewline != nil {
		e.add(game.child("final_newline"), strconv.FormatBool(*s.FinalNewline))
	}
	e.add(game.child("swap_north_south"), strconv.FormatBool(s.SwapNorthSouth))
	e.add(game.child("swap_west_east"), strconv.FormatBool(s.SwapWestEast))
	e.add(mirroredWallsKey(), wallList(s.MirroredWalls))
	e.addNumber(game.child("field_of_view"), s.FieldOfView)
	e.add(rules.child("exit_blocks"), strconv.FormatBool(!s.Rules.ExitPassable))
	e.add(rules.child("hazards_block"), strconv.FormatBool(!s.Rules.HazardsPassable))
	e.add(rules.child("surface_textures"), strconv.FormatBool(declared.SurfaceTextures))
	e.add(rules.child("surface_textures_only"), strconv.FormatBool(declared.SurfaceTexturesOnly))
	e.add(rules.child("space_is_floor"), strconv.FormatBool(s.Rules.SpaceIsFloor))
	e.addNumber(rules.child("lives"), declared.Lives)
	e.add(rules.child("weapon"), strconv.FormatBool(declared.Weapon))
	e.add(rules.child("needs_enemy"), strconv.FormatBool(declared.NeedsEnemy))
	for _, code := range model.Codes() {
		if severity := s.Rules.Severity(code); severity != code.Severity() {
			e.addText(key{"severity", string(code)}, string(severity))
		}
	}
	for _, id := range model.Elements() {
		if sceneKey(id) != "" {
			e.addText(key{"scene", sceneKey(id)}, s.Scene[id])
		}
	}
	e.addSprites(key{"sprites"}, s.sprites())
	e.addSounds(s.Sounds)
	e.addBonus(s.Bonus)
	for _, tile := range declared.Tiles {
		e.addTile(tile)
	}
	for _, header := range declared.Headers {
		table := headerKey(header)
		e.addText(table.child("kind"), string(header.Kind))
		e.addText(table.child("name"), header.Name)
		e.addIfTrue(table.child("repeats"), header.Repeats)
		e.addIfTrue(table.child("required"), header.Required)
		e.addIfTrue(table.child("mandatory"), header.Mandatory)
	}
	return e
}

// defaultsIn lists the keys of a text that the settings read from it do not show, since they have their default value.
func (s Settings) defaultsIn(l layout) (stated entries) {
	changed := changesBetween(Settings{}.entries(), s.entries())
	for _, st := range l.statements {
		if st.isHeading || st.hasBraces {
			continue
		}
		value := string(l.text[st.value:st.end])
		canBeDefault := value == "true" || value == "false" || st.key.within(key{"severity"}) || st.key.is(key{"game", "dialect"}) || st.key.is(mirroredWallsKey())
		if canBeDefault && changed.value(st.key) == "" {
			stated.add(st.key, value)
		}
	}
	return stated
}

func (e *entries) addBonus(bonus Profile) {
	table := key{"bonus"}
	e.addText(table.child("run"), bonus.Run)
	e.addText(table.child("build"), bonus.Build)
	e.addText(table.child("run_folder"), bonus.RunFolder)
	e.addNumber(table.child("tile_size"), bonus.TileSize)
	e.addText(table.child("pattern"), bonus.Pattern)
	e.addText(table.child("line_ends"), string(bonus.LineEnds))
	e.addSprites(table.child("sprites"), bonus.sprites())
}

func (e *entries) addTile(tile model.CustomTile) {
	table := tileKey(tile)
	e.addText(table.child("role"), tile.Role.String())
	e.addText(table.child("name"), tile.Name)
	e.addPaths(table.child("texture"), table.child("frames"), tile.Frames)
	e.addText(table.child("header"), string(tile.Header))
	e.addText(table.child("movement"), string(tile.Movement))
	e.addText(table.child("between"), string(tile.Between))
	e.addNumber(table.child("hits"), tile.Hits)
	e.addNumber(table.child("life"), tile.Life)
	e.addText(table.child("gives"), string(tile.Gives))
	e.addIfTrue(table.child("walkable"), tile.Walkable)
	e.addIfTrue(table.child("needs_header"), tile.NeedsHeader)
	e.addIfTrue(table.child("mandatory"), tile.Mandatory)
}
