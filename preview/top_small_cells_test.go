package preview

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
)

func scattered(t *rapid.T, letters string) *model.Level {
	tiles := []model.Tile(letters)
	random, side := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), rapid.IntRange(1, 200)
	return model.Build(model.Ber, side.Draw(t, "width"), side.Draw(t, "height"), func(model.Cell) model.Tile {
		return tiles[random.IntN(len(tiles))]
	})
}

func smallViewport(t *rapid.T) Viewport {
	offset := rapid.IntRange(-150, 20)
	return Viewport{float64(offset.Draw(t, "x")), float64(offset.Draw(t, "y")), rapid.Float64Range(0.1, 4.99).Draw(t, "cell")}
}

// boxAverage is the mean of a value over a square of cells, by the area of each. The map's edge goes on beyond it.
func boxAverage(l *model.Level, left, top, side float64, value func(model.Tile) float64) (mean float64) {
	for y := math.Floor(top); y < top+side; y++ {
		for x := math.Floor(left); x < left+side; x++ {
			area := (min(x+1, left+side) - max(x, left)) * (min(y+1, top+side) - max(y, top))
			mean += area / (side * side) * value(l.At(model.Cell{X: max(0, min(int(x), l.Width-1)), Y: max(0, min(int(y), l.Height()-1))}))
		}
	}
	return mean
}

func TestSmallCellsAreAveragedByArea(t *testing.T) {
	art, green := telltaleArt(), map[model.Tile]float64{}
	for _, letter := range "01CXŐ" { // The last letter has the low byte of a P.
		alone := Top{Level: levelOf(model.Ber, string(letter)), Art: art, Viewport: Viewport{Cell: 4}}
		green[model.Tile(letter)] = float64(fromAbove(alone, 4, 4).RGBAAt(1, 1).G)
	}
	rapid.Check(t, func(t *rapid.T) {
		level, view := scattered(t, rapid.SampledFrom([]string{"01CX", "01Ő"}).Draw(t, "letters")), smallViewport(t)
		img := fromAbove(Top{Level: level, Art: art, Viewport: view}, 24, 24)
		shifts := []float64{0}
		if view.Cell < 2 && view.Cell != 1 {
			shifts = []float64{-0.5, 0.5}
		}
		recolour(img, view.extent(level), func(x, y int, p pixel) pixel {
			want := 0.0
			for _, dx := range shifts {
				for _, dy := range shifts {
					left, top := (float64(x)-view.X)/view.Cell+dx, (float64(y)-view.Y)/view.Cell+dy
					want += boxAverage(level, left, top, 1/view.Cell, func(t model.Tile) float64 { return green[t] }) / float64(len(shifts)*len(shifts))
				}
			}
			if got := float64(img.RGBAAt(x, y).G); math.Abs(got-want) > 3 {
				t.Fatalf("pixel %d,%d has %v of green, want %.1f", x, y, got, want)
			}
			return p
		})
	})
}

func TestAlternatingTinyCellsShowNoBands(t *testing.T) {
	art := telltaleArt()
	for name, isFloor := range map[string]func(model.Cell) int{
		"lattice":      func(c model.Cell) int { return c.X & c.Y & 1 },
		"checkerboard": func(c model.Cell) int { return (c.X + c.Y) & 1 },
		"columns":      func(c model.Cell) int { return c.X & 1 },
		"rows":         func(c model.Cell) int { return c.Y & 1 },
	} {
		level := model.Build(model.Ber, 400, 400, func(c model.Cell) model.Tile { return model.Tile('1' - isFloor(c)) })
		for _, cell := range []float64{0.11, 0.26, 0.47, 0.51, 0.69, 0.97, 1.08, 1.9} {
			for _, pan := range []float64{-3, -3.4, -4.7} {
				img := fromAbove(Top{Level: level, Art: art, Viewport: Viewport{pan, pan, cell}}, 36, 36)
				recolour(img, img.Rect, func(x, y int, p pixel) pixel {
					if p != pixelAt(img, 0, 0) {
						t.Fatalf("%s at %v pixels a cell: pixel %d,%d is %x, the first %x", name, cell, x, y, p, pixelAt(img, 0, 0))
					}
					return p
				})
			}
		}
	}
}

func TestAKeptPictureFollowsEditsAndPans(t *testing.T) {
	art := telltaleArt()
	rapid.Check(t, func(t *rapid.T) {
		var used TopView
		top := Top{Level: scattered(t, "01"), Art: art, Viewport: smallViewport(t)}
		near, step := rapid.IntRange(0, 60), rapid.IntRange(-12, 12)
		for range 6 {
			cell := model.Cell{X: near.Draw(t, "column"), Y: near.Draw(t, "row")}
			top.Level = top.Level.Paint(model.Change{Cell: cell, Tile: rapid.SampledFrom([]model.Tile("01PE")).Draw(t, "tile")})
			top.Viewport.X += float64(step.Draw(t, "dx"))
			top.Viewport.Y += float64(step.Draw(t, "dy"))
			dst := canvasOf(40, 30)
			used.Draw(dst, top)
			if !bytes.Equal(dst.Pix, fromAbove(top, 40, 30).Pix) {
				t.Fatal("something stale was drawn")
			}
		}
	})
}

func TestThePlayerAndTheExitShowInAHugeMap(t *testing.T) {
	art := telltaleArt()
	for _, letter := range "PE" {
		want := fromAbove(Top{Level: levelOf(model.Ber, string(letter)), Art: art, Viewport: Viewport{Cell: 4}}, 4, 4).RGBAAt(1, 1)
		hall, _ := model.New(model.Ber, 1000, 1000, true)
		level := hall.Paint(model.Change{Cell: model.Cell{X: 705, Y: 305}, Tile: model.Tile(letter)})
		img := fromAbove(Top{Level: level, Art: art, Viewport: Fit(level, image.Pt(100, 100))}, 100, 100)
		if got := img.RGBAAt(70, 30); got != want {
			t.Errorf("%c is drawn in %v, want %v", letter, got, want)
		}
	}
}
