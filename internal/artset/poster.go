package artset

import (
	"image"
	"image/draw"

	"cubber/model"
)

// Poster shows a set in one square picture: a small so_long level, and below it the four cub3D walls.
func (s Set) Poster() *image.NRGBA {
	rows := []string{
		"11111111",
		"1P0C01C1",
		"101000X1",
		"1C100001",
		"100X0E01",
		"11111111",
	}
	roles := map[rune]model.Role{'1': model.Wall, '0': model.Floor, 'P': model.Spawn, 'C': model.Collectible, 'E': model.Exit, 'X': model.Enemy}
	side := len(rows[0]) * gridSide
	poster := image.NewNRGBA(image.Rect(0, 0, side, side))
	put := func(picture *image.NRGBA, x, y int) {
		draw.Draw(poster, picture.Rect.Add(image.Pt(x, y)), picture, image.Point{}, draw.Src)
	}
	tile := canvas{size: image.Pt(gridSide, gridSide), overFloor: true}
	for y, row := range rows {
		for x, letter := range row {
			put(s.draw(subject{role: roles[letter], facing: model.South}, tile), x*gridSide, y*gridSide)
		}
	}
	for i, id := range wallElements {
		put(s.wall(id), i*side/len(wallElements), len(rows)*gridSide)
	}
	return poster
}
