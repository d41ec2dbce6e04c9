package project

import (
	"slices"
	"strconv"
	"strings"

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

// entries always lists the true-or-false keys, so that one which is set back to its default keeps its line.
func (s Settings) entries() (e entries) {
	game, rules, declared := key{"game"}, key{"rules"}, s.Rules.Declared()
	e.addText(game.child("run"), s.Run)
	if s.Dialect2020 {
		e.addText(game.child("dialect"), "2020")
	}
	e.addText(game.child("maps_folder"), s.MapsFolder)
	e.addText(game.child("textures_folder"), s.TexturesFolder)
	e.addText(game.child("texture_format"), s.TextureFormat)
	if s.Rules.TileSize != 0 {
		e.add(game.child("tile_size"), strconv.Itoa(s.Rules.TileSize))
	}
	if s.FinalNewline != nil {
		e.add(game.child("final_newline"), strconv.FormatBool(*s.FinalNewline))
	}
	e.add(game.child("swap_north_south"), strconv.FormatBool(s.SwapNorthSouth))
	e.add(game.child("swap_west_east"), strconv.FormatBool(s.SwapWestEast))
	e.add(rules.child("exit_blocks"), strconv.FormatBool(!s.Rules.ExitPassable))
	e.add(rules.child("hazards_block"), strconv.FormatBool(!s.Rules.HazardsPassable))
	e.add(rules.child("surface_textures"), strconv.FormatBool(declared.SurfaceTextures))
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
	for _, name := range SpriteNames() {
		e.addText(key{"sprites", name}, s.Sprites[name])
	}
	for _, tile := range declared.Tiles {
		e.addTile(tile)
	}
	for _, header := range declared.Headers {
		table := headerKey(header)
		e.addText(table.child("kind"), string(header.Kind))
		e.addText(table.child("name"), header.Name)
		if header.Repeats {
			e.add(table.child("repeats"), "true")
		}
	}
	return e
}

func (e *entries) addTile(tile model.CustomTile) {
	table := tileKey(tile)
	e.addText(table.child("role"), tile.Role.String())
	e.addText(table.child("name"), tile.Name)
	var frames []string
	for _, path := range tile.Frames {
		frames = append(frames, quote(path))
	}
	if len(frames) == 1 {
		e.add(table.child("texture"), frames[0])
	} else if len(frames) > 1 {
		e.add(table.child("frames"), "["+strings.Join(frames, ", ")+"]")
	}
	e.addText(table.child("header"), string(tile.Header))
	e.addText(table.child("movement"), string(tile.Movement))
}
