package uses

import (
	"maps"
	"slices"
	"strings"

	"cubber/export"
	"cubber/export/project"
	"cubber/internal/spritename"
	"cubber/model"
)

// Settings returns settings of the whole project that name a plan's files, and reports whether that changed them.
func (g Game) Settings(s project.Settings, plan *Plan) (next project.Settings, changed bool) {
	for slot, paths := range plan.Paths {
		var values []string
		for _, path := range paths {
			value, _ := export.PathFrom(g.Whole.Folder(), path)
			values = append(values, value)
		}
		switch {
		case slot.Header != "":
		case slot.Sprite == "":
			changed = setLetter(&s.Rules, slot.Letter, values) || changed
		case g.bonusHasItsOwn(slot.Sprite):
			changed = setSprite(&s.Bonus.Sprites, &s.Bonus.SpriteFrames, slot.Sprite, values) || changed
		default:
			changed = setSprite(&s.Sprites, &s.SpriteFrames, slot.Sprite, values) || changed
		}
	}
	return s, changed
}

func (g Game) bonusHasItsOwn(sprite string) bool {
	has := func(bonus project.Profile) bool {
		return bonus.Sprites[sprite] != "" || bonus.Sprites[spritename.Base(sprite)] != ""
	}
	return g.Part == project.BonusPart && (has(g.Whole.Bonus) || g.Found != nil && has(g.Found.Settings.Bonus))
}

func setSprite(first *map[string]string, frames *map[string][]string, name string, values []string) (changed bool) {
	if slices.Equal(project.Settings{Sprites: *first, SpriteFrames: *frames}.Frames(name), values) {
		return false
	}
	spritename.SetPaths(first, frames, name, values)
	return true
}

func setLetter(rules *model.Rules, letter model.Tile, frames []string) (changed bool) {
	custom := rules.Declared()
	at := slices.IndexFunc(custom.Tiles, func(tile model.CustomTile) bool { return tile.Letter == letter })
	if at < 0 || slices.Equal(custom.Tiles[at].Frames, frames) {
		return false
	}
	custom.Tiles = slices.Clone(custom.Tiles)
	custom.Tiles[at].Frames = frames
	rules.Custom = &custom
	return true
}

// WithHeader returns a level whose header names a plan's files. It returns the same level if that does so already.
func (g Game) WithHeader(level *model.Level, plan *Plan) *model.Level {
	root := g.program().Root
	byLine := func(a, b Slot) int { return strings.Compare(string(a.Header), string(b.Header)) }
	for _, slot := range slices.SortedFunc(maps.Keys(plan.Paths), byLine) {
		old := level.Scene()[slot.Header]
		if slot.Header == "" || export.Resolve(old, root) == plan.Paths[slot][0] {
			continue
		}
		value, _ := export.PathFrom(root, plan.Paths[slot][0])
		if strings.HasPrefix(old, "./") { // Some parsers insist on it.
			value = "./" + value
		}
		level = level.WithValue(slot.Header, value)
	}
	return level
}
