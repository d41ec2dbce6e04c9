package play

import (
	"slices"

	"cubber/model"
)

// changedTile is a tile of the designed level that the run has replaced with floor, such as
// a collectible that was taken, a wall that was broken or an enemy that walked away.
// Game.Level is the designed level with these changes, and only the functions of this file alter it.
type changedTile struct {
	cell model.Cell
	tile model.Tile // as designed
	role model.Role
}

// removeTiles replaces tiles with floor for the rest of the run, or until they are restored.
func (g *Game) removeTiles(cells ...model.Cell) {
	if len(cells) == 0 {
		return
	}
	g.changed = slices.Clip(g.changed) // earlier games share the list
	known := len(g.changed)
	for _, c := range cells {
		g.changed = append(g.changed, changedTile{c, g.Level.At(c), g.roleAt(c)})
	}
	g.apply(g.changed[known:])
}

// restoreTiles puts back the designed tiles of enemies. What was taken cannot be restored.
func (g *Game) restoreTiles(cells ...model.Cell) {
	var changes []model.Change
	for _, c := range cells {
		changes = append(changes, model.Change{Cell: c, Tile: g.designed.At(c)})
	}
	g.Level = g.Level.Paint(changes...)
	if len(cells) > 0 {
		g.dropChanges(func(t changedTile) bool { return slices.Contains(cells, t.cell) })
	}
}

// setLevel carries the changes over to a level, except in cells that now have another tile.
func (g *Game) setLevel(level *model.Level) {
	level = level.WithSpacesAsFloor()
	g.designed, g.Level, g.legend = level, level, level.Legend()
	g.Left, g.Picked, g.scored = g.Has.Collectibles, 0, 0
	g.weapon.present = level.Rules.Declared().Weapon
	g.dropChanges(func(t changedTile) bool { return level.At(t.cell) != t.tile || g.roleAt(t.cell) != t.role })
	g.apply(g.changed)
}

// apply paints floor over the tiles, and counts those that were taken.
func (g *Game) apply(tiles []changedTile) {
	var changes []model.Change
	for _, t := range tiles {
		changes = append(changes, model.Change{Cell: t.cell, Tile: g.legend.Tile(model.Floor)})
		switch t.role {
		case model.Collectible:
			g.Left--
		case model.Pickup:
			g.Picked++
			if g.legend.Gives(t.tile) == model.GivesPoints {
				g.scored++
			}
		}
	}
	g.Level = g.Level.Paint(changes...)
}

// dropChanges filters a copy of the list, because earlier games share it.
func (g *Game) dropChanges(unwanted func(changedTile) bool) {
	g.changed = slices.DeleteFunc(slices.Clone(g.changed), unwanted)
}
