// Package preset has settings of the generator that suit a kind of game.
package preset

import (
	"image"

	"cubber/model"
	"cubber/model/generate"
)

// Preset is a style of level.
type Preset struct {
	Name, Description string

	algorithm       generate.Algorithm
	loops, corridor int
	symmetry        generate.Symmetry

	cellsPerDoor, cellsPerEnemy int         // 0 means none.
	least                       image.Point // A smaller level may have no room for them.
}

// All lists the presets. The first has the generator's defaults.
func All() []Preset {
	return []Preset{
		{Name: "Maze", Description: "A classic maze, with only one way to each place.",
			algorithm: generate.Sidewinder, corridor: 1, least: image.Pt(generate.MinSide, generate.MinSide)},
		{Name: "Arena", Description: "An open field with enemies, and walls to hide behind.",
			algorithm: generate.Kruskal, loops: 100, corridor: 3, symmetry: generate.Across, cellsPerEnemy: 60, least: image.Pt(17, 9)},
		{Name: "Chase", Description: "Enemies in corridors that have no dead ends.",
			algorithm: generate.Kruskal, loops: 100, corridor: 1, symmetry: generate.Across, cellsPerEnemy: 100, least: image.Pt(15, 9)},
		{Name: "Dungeon", Description: "Rooms with doors between them, and a few enemies.",
			algorithm: generate.Rooms, loops: 30, corridor: 1, cellsPerDoor: 100, cellsPerEnemy: 150, least: image.Pt(17, 13)},
	}
}

// Apply returns the options in the preset's style, for a level of base's game. The seed stays, and so does
// a size that is large enough. What the game has no letter for is left out.
func (p Preset) Apply(o generate.Options, base *model.Level) generate.Options {
	next := generate.Defaults()
	next.Seed, next.Width, next.Height = o.Seed, max(o.Width, p.least.X), max(o.Height, p.least.Y)
	next.Algorithm, next.Loops, next.Corridor, next.Symmetry = p.algorithm, p.loops, p.corridor, p.symmetry
	count := func(role model.Role, cellsPer int) int {
		const most = 12 // Games keep their doors and enemies in small arrays.
		if cellsPer == 0 || !hasLetter(base, role) {
			return 0
		}
		return min(most, next.Width*next.Height/cellsPer)
	}
	next.Doors, next.Enemies = count(model.Door, p.cellsPerDoor), count(model.Enemy, p.cellsPerEnemy)
	return next
}

// Matches reports whether options carve as the preset does, whatever their size and what they place.
func (p Preset) Matches(o generate.Options) bool {
	return o.Algorithm == p.algorithm && o.Loops == p.loops && max(1, o.Corridor) == p.corridor && o.Symmetry == p.symmetry
}

// Lacks says what the preset leaves out because base's game has no letter for it, or returns "".
func (p Preset) Lacks(base *model.Level) string {
	doors, enemies := p.cellsPerDoor > 0 && !hasLetter(base, model.Door), p.cellsPerEnemy > 0 && !hasLetter(base, model.Enemy)
	switch {
	case doors && enemies:
		return "Your game has no letters for doors and enemies, so this level has none."
	case doors:
		return "Your game has no letter for doors, so this level has none."
	case enemies:
		return "Your game has no letter for enemies, so this level has none."
	}
	return ""
}

func hasLetter(level *model.Level, role model.Role) bool {
	return level.Legend().Tile(role) != model.NoTile
}
