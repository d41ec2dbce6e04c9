package drawing

import (
	"image"
	"slices"

	"cubber/model"
)

// WithWallsBehind returns an edited level with a wall behind each outer wall that the edit has made floor.
// At its edge the map grows, unless it would be too large, and shift says how far its cells have moved.
func WithWallsBehind(before, edited *model.Level) (closed *model.Level, shift image.Point) {
	outside := outsideOfRemovedWalls(before, edited)
	whole := image.Rect(0, 0, edited.Width, edited.Height())
	needed := whole
	for _, c := range outside {
		needed = needed.Union(image.Rect(c.X, c.Y, c.X+1, c.Y+1))
	}
	legend := edited.Legend()
	wall := legend.Tile(model.Wall)
	if needed != whole && model.CheckSize(needed.Dx(), needed.Dy()) == nil {
		fill := legend.Tile(model.Void)
		if edited.Format == model.Ber {
			fill = wall
		}
		edited, shift = edited.Reframe(model.Cell(needed.Min), needed.Dx(), needed.Dy(), fill), needed.Min.Mul(-1)
	}
	var walls []model.Change
	for _, c := range outside {
		walls = append(walls, model.Change{Cell: model.Cell(image.Point(c).Add(shift)), Tile: wall})
	}
	return edited.Paint(walls...), shift
}

// outsideOfRemovedWalls lists the empty space around those walls, corners included.
func outsideOfRemovedWalls(before, edited *model.Level) (outside []model.Cell) {
	legend, played := before.Legend(), before.WithSpacesAsFloor()
	for y, row := range edited.Rows {
		if slices.Equal(row.Tiles, before.Rows[y].Tiles) {
			continue
		}
		for x, tile := range row.Tiles {
			if legend.Role(before.At(model.Cell{X: x, Y: y})) != model.Wall || !legend.Role(tile).Walkable() {
				continue
			}
			for i := range 9 {
				if near := (model.Cell{X: x + i%3 - 1, Y: y + i/3 - 1}); legend.Role(played.At(near)) == model.Void {
					outside = append(outside, near)
				}
			}
		}
	}
	return outside
}
