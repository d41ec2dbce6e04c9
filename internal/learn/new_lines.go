package learn

import (
	"slices"
	"strings"

	"cubber/model"
)

// A lineStudy tells which header lines to add to a new level. It needs a study that is finished.
type lineStudy struct{ *study }

// letterLines finds the lines that no level with the letter does without. A line
// belongs to a letter if it is its texture, or is text that begins with it, as ANI for A.
func (s lineStudy) letterLines() map[model.Tile]model.Scene {
	lines := map[model.Tile]model.Scene{}
	for _, tile := range s.custom.Tiles {
		users := s.levelsLike(tile)
		lines[tile.Letter] = model.Scene{}
		for _, h := range s.custom.Headers {
			belongs := h.ID == tile.Header || h.Kind == model.TextValue && model.Tile(h.ID[0]) == tile.Letter
			if belongs && len(users) > 0 && !slices.ContainsFunc(users, lacks(h.ID)) {
				lines[tile.Letter][h.ID], _ = users[0].Value(h.ID)
			}
		}
	}
	return lines
}

// usualLines may hold a texture that only goes with a letter which all levels have too. It does no harm in a level without
// that letter. Other text is left out, since it may speak of the map.
func (s lineStudy) usualLines() model.Scene {
	lines, levels := model.Scene{}, s.fullestLevels()
	for _, h := range s.custom.Headers {
		if len(levels) > 0 && !h.Repeats && (h.Kind == model.TextureValue || h.Kind == model.ColourValue) && !slices.ContainsFunc(levels, lacks(h.ID)) {
			lines[h.ID], _ = levels[0].Value(h.ID)
		}
	}
	return lines
}

// linesAbout finds the lines of which a letter needs several: those that begin with it, in a game
// that gives its letters walls of their own, or all of its texture's line if that repeats.
func (s lineStudy) linesAbout() map[model.Tile][]model.Line {
	lines := map[model.Tile][]model.Line{}
	for _, tile := range s.custom.Tiles {
		hasFrames := tile.NeedsHeader && !tile.Header.Known() && model.Rules{Custom: &s.custom}.Repeats(tile.Header)
		for _, l := range slices.Backward(s.levelsLike(tile)) { // The best level comes last, and counts.
			hasWalls := givesLetterWalls(l)
			about := filter(l.Portable().Lines, func(line model.Line) bool {
				id, value := line.Split()
				return hasWalls && strings.HasPrefix(value, string(rune(tile.Letter))+" ") || hasFrames && id == tile.Header
			})
			if len(about) > 0 {
				lines[tile.Letter] = about
			}
		}
	}
	return lines
}
