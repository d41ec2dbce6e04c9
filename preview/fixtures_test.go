package preview

import (
	"image"
	"image/color"
	"time"

	"pgregory.net/rapid"

	"cubber/model"
)

var (
	floorColour   = model.Colour{R: 60, G: 50, B: 40}
	ceilingColour = model.Colour{R: 10, G: 20, B: 30}
	spriteColour  = color.RGBA{250, 250, 250, 255}
)

func levelOf(format model.Format, rows ...string) *model.Level {
	return withBonus(model.Build(format, len(rows[0]), len(rows), func(c model.Cell) model.Tile { return model.Tile(rows[c.Y][c.X]) }))
}

// withBonus declares the letters of the bonus samples, but with Z for the enemy that chases.
func withBonus(level *model.Level) *model.Level {
	level.Rules.Custom = &model.Custom{Tiles: []model.CustomTile{
		{Letter: 'D', Role: model.Door}, {Letter: 'H', Role: model.Secret}, {Letter: 'K', Role: model.Pickup},
		{Letter: 'T', Role: model.Trap}, {Letter: 'B', Role: model.Decoration}, {Letter: 'G', Role: model.Enemy},
		{Letter: 'M', Role: model.Enemy, Movement: model.Patrols}, {Letter: 'Z', Role: model.Enemy, Movement: model.Chases},
		{Letter: '3', Role: model.Wall}, {Letter: '4', Role: model.Floor},
	}}
	return level
}

func openBy(share float64) func(model.Cell) float64 { return func(model.Cell) float64 { return share } }

func anyEffects(t *rapid.T) Effects {
	return Effects{Surfaces: rapid.Bool().Draw(t, "surfaces"), Sky: rapid.Bool().Draw(t, "sky")}
}

func anyMotion(t *rapid.T, number *rapid.Generator[float64]) Motion {
	return Motion{Time: time.Duration(rapid.Int64().Draw(t, "time")), Open: openBy(number.Draw(t, "open")), Figures: []Figure{{
		X: number.Draw(t, "figure x"), Y: number.Draw(t, "figure y"), Hurt: rapid.Bool().Draw(t, "hurt"),
		Tile: rapid.SampledFrom([]model.Tile{'M', '0', model.NoTile}).Draw(t, "figure"),
	}}}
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
	tiles := rapid.SampledFrom([]model.Tile{'0', '1', '0', '1', ' ', 'C', 'E', 'P', 'N', '2', '\t', '한',
		'D', 'H', 'K', 'T', 'G', '3', '4'})
	return withBonus(model.Build(format, rapid.IntRange(0, 7).Draw(t, "width"), rapid.IntRange(0, 7).Draw(t, "height"),
		func(model.Cell) model.Tile { return tiles.Draw(t, "tile") }))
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
