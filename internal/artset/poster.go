package artset

import (
	"image"
	"image/draw"

	"cubber/model"
)

const posterTiles = 8 // along each side

// Poster shows a set in one square picture: a small so_long level, or the four walls of a cub3D.
func (s Set) Poster(format model.Format) *image.NRGBA {
	const side = posterTiles * gridSide
	poster := image.NewNRGBA(image.Rect(0, 0, side, side))
	put := func(picture *image.NRGBA, x, y int) {
		draw.Draw(poster, picture.Rect.Add(image.Pt(x, y)), picture, image.Point{}, draw.Src)
	}
	if format == model.Cub {
		for i, id := range wallElements {
			put(scaled(s.wall(id), side/2), i%2*side/2, i/2*side/2)
		}
		return poster
	}
	rows := [posterTiles]string{
		"11111111",
		"1P0C01C1",
		"101000X1",
		"1C100001",
		"10001101",
		"101C0001",
		"100X0E01",
		"11111111",
	}
	roles := map[rune]model.Role{'1': model.Wall, '0': model.Floor, 'P': model.Spawn, 'C': model.Collectible, 'E': model.Exit, 'X': model.Enemy}
	tile := canvas{size: image.Pt(gridSide, gridSide), overFloor: true}
	for y, row := range rows {
		for x, letter := range row {
			put(s.draw(subject{role: roles[letter], facing: model.South}, tile), x*gridSide, y*gridSide)
		}
	}
	return poster
}
