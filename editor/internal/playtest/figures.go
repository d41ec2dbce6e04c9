package playtest

import (
	"cubber/model"
	"cubber/model/play"
	"cubber/preview"
)

var stances = map[play.Action]preview.Stance{
	play.WindingUp: preview.WindingUp, play.Hitting: preview.Hitting, play.Flinching: preview.Flinching, play.Dying: preview.Falling,
}

// appendFigures appends the rubble and then the enemies, so that from above they walk over it.
func appendFigures(figures []preview.Figure, game *play.Game) []preview.Figure {
	for _, r := range game.Rubble() {
		at := model.PoseAt(r.Cell, model.North)
		figures = append(figures, preview.Figure{X: at.X, Y: at.Y, Tile: r.Tile, Stance: preview.Crumbling, Progress: r.Fallen})
	}
	for _, e := range game.Enemies() {
		figures = append(figures, preview.Figure{
			X: e.X, Y: e.Y, Tile: e.Tile, Facing: e.Facing,
			Hurt: e.Action == play.Flinching, Stance: stances[e.Action], Progress: e.Progress,
		})
	}
	return figures
}
