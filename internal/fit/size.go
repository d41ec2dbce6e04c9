package fit

import (
	"image"

	"cubber/export/project"
	"cubber/internal/load"
	"cubber/model"
)

// leastSide is the smallest side that the generators take.
const leastSide = 5

// Size shrinks the usual size of a new level until its map fits the screen at the game's
// real tile size. An odd side stays odd, as mazes need. It may read one of the game's sprites.
func Size(format model.Format, game project.Project, usual image.Point) image.Point {
	if format != model.Ber {
		return usual
	}
	columns, rows := model.Rules{TileSize: load.NewCache().TileSize(game)}.Screen()
	return image.Pt(shrink(usual.X, columns), shrink(usual.Y, rows))
}

func shrink(side, most int) int {
	if side <= most {
		return side
	}
	return min(side, max(leastSide, most-(side-most)%2))
}
