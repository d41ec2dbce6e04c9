package preview

import (
	"image"
	"image/color"

	"pgregory.net/rapid"

	"cubber/model"
)

var (
	floorColour   = model.Colour{R: 60, G: 50, B: 40}
	ceilingColour = model.Colour{R: 10, G: 20, B: 30}
	spriteColour  = color.RGBA{250, 250, 250, 255}
)

func levelOf(format model.Format, rows ...string) *model.Level {
	return model.Build(format, len(rows[0]), len(rows), func(c model.Cell) model.Tile { return model.Tile(rows[c.Y][c.X]) })
}

// texelOf tells in its channels which wall it is of, and where in it.
func texelOf(d model.Direction, x, y int) color.RGBA {
	return color.RGBA{100 + uint8(d), uint8(x), uint8(y), 255}
}

func isWall(c color.RGBA) bool { return c.R >= 100 && c.R < 104 }

// telltaleArt has walls of texelOf, 64 pixels a side, and a sprite of one colour.
func telltaleArt() *Art {
	look := Look{Floor: floorColour, Ceiling: ceilingColour, Sprite: plain(spriteColour)}
	for _, d := range model.Directions() {
		wall := canvasOf(64, 64)
		recolour(wall, wall.Rect, func(x, y int, _ pixel) pixel { return pixelOf(texelOf(d, x, y)) })
		look.Walls[d] = wall
	}
	return NewArt(look)
}

func canvasOf(width, height int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, width, height)) }

func plain(c color.Color) *image.RGBA { return checker(8, 1, pixelOf(c), pixelOf(c)) }

// anyLevel draws small levels that are seldom valid, down to no cells at all.
func anyLevel(t *rapid.T) *model.Level {
	format := rapid.SampledFrom([]model.Format{model.Ber, model.Cub}).Draw(t, "format")
	tiles := rapid.SampledFrom([]model.Tile{'0', '1', '0', '1', ' ', 'C', 'E', 'P', 'N', '2', '\t', '한'})
	return model.Build(format, rapid.IntRange(0, 7).Draw(t, "width"), rapid.IntRange(0, 7).Draw(t, "height"),
		func(model.Cell) model.Tile { return tiles.Draw(t, "tile") })
}

// checkFillsExactly draws into a part of a blank picture, all of which and no more must become opaque.
func checkFillsExactly(t *rapid.T, draw func(*image.RGBA)) {
	page := canvasOf(80, 60)
	part := image.Rect(0, 0, rapid.IntRange(0, 70).Draw(t, "across"), rapid.IntRange(0, 50).Draw(t, "down")).Add(image.Pt(3, 5))
	draw(page.SubImage(part).(*image.RGBA))
	recolour(page, page.Rect, func(x, y int, p pixel) pixel {
		if inside := image.Pt(x, y).In(part); inside && p.alpha() != 255 || !inside && p != 0 {
			t.Fatalf("pixel %d,%d is %08x after drawing into %v", x, y, p, part)
		}
		return p
	})
}
