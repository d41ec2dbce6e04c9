package preview

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
)

var backdrop = color.RGBA{20, 22, 28, 255}

func fromAbove(top Top, width, height int) *image.RGBA {
	dst := canvasOf(width, height)
	new(TopView).Draw(dst, top)
	return dst
}

func anyViewport(t *rapid.T) Viewport {
	offset := rapid.Float64Range(-60, 60)
	cell := rapid.OneOf(rapid.Float64Range(0.05, 40), rapid.SampledFrom([]float64{0.1, 4.9, 12.5, 700}))
	return Viewport{offset.Draw(t, "x"), offset.Draw(t, "y"), cell.Draw(t, "cell")}
}

func TestEveryPixelLiesInTheBoundsOfItsCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view := anyViewport(t)
		for i := -50; i < 50; i++ {
			if cell := view.CellAt(float64(i)+0.9, float64(-i)); !image.Pt(i, -i).In(view.Bounds(cell)) {
				t.Fatalf("pixel %d,%d is in cell %v, whose bounds are %v", i, -i, cell, view.Bounds(cell))
			}
		}
	})
}

func TestFitCentresTheLevel(t *testing.T) {
	for level, want := range map[*model.Level]Viewport{room(7): {51, 1, 14}, room(400): {50, 0, 0.25}} {
		if got := Fit(level, image.Pt(200, 100)); got != want {
			t.Errorf("%d cells a side: got %v, want %v", level.Width, got, want)
		}
	}
	if got := Fit(room(0), image.Point{}); got.Cell <= 0 {
		t.Errorf("nothing in nothing: %v", got)
	}
}

func TestACellIsDrawnExactlyInItsBounds(t *testing.T) {
	art, cell := telltaleArt(), model.Cell{X: 2, Y: 1}
	level := levelOf(model.Ber, "0000", "0000", "0000")
	rapid.Check(t, func(t *rapid.T) {
		top := Top{Level: level, Art: art, Viewport: anyViewport(t), Backdrop: backdrop}
		if top.Viewport.Cell < smallestTile { // There, cells that are not whole pixels are mixed with their neighbours.
			top.Viewport.Cell = math.Ceil(top.Viewport.Cell)
		}
		before := fromAbove(top, 80, 60)
		top.Level = level.Paint(model.Change{Cell: cell, Tile: 'X'})
		recolour(fromAbove(top, 80, 60), before.Rect, func(x, y int, p pixel) pixel {
			if changed := p != pixelAt(before, x, y); changed != image.Pt(x, y).In(top.Viewport.Bounds(cell)) {
				t.Fatalf("pixel %d,%d changed: %v, but the bounds are %v", x, y, changed, top.Viewport.Bounds(cell))
			}
			return p
		})
	})
}

func TestAUsedTopViewDrawsLikeANewOne(t *testing.T) {
	arts := []*Art{telltaleArt(), NewArt(Look{})}
	var used TopView
	rapid.Check(t, func(t *rapid.T) {
		flag := rapid.Bool()
		top := Top{Level: anyLevel(t), Art: arts[rapid.IntRange(0, 1).Draw(t, "art")], Viewport: anyViewport(t),
			Backdrop: color.RGBA{rapid.SampledFrom([]uint8{0, 255}).Draw(t, "red"), 200, 200, 255},
			Player:   &Actor{1.3, 0.5, model.West, rapid.IntRange(-9, 9).Draw(t, "frame")}}
		for range 3 {
			top.GridLines, top.ExitOpen, top.HideSpawns = flag.Draw(t, "lines"), flag.Draw(t, "open"), flag.Draw(t, "hide")
			top.Reveal, top.Motion = flag.Draw(t, "reveal"), anyMotion(t, rapid.Float64Range(-1, 3))
			dst := canvasOf(80, 60)
			used.Draw(dst, top)
			if !bytes.Equal(dst.Pix, fromAbove(top, 80, 60).Pix) {
				t.Fatal("something stale was drawn")
			}
		}
		checkFillsExactly(t, func(dst *image.RGBA) { used.Draw(dst, top) })
	})
}

func TestCubWallsStandOutFromAnyFloor(t *testing.T) {
	for _, c := range []model.Colour{{}, {R: 255, G: 255, B: 255}, {R: 128, G: 128, B: 128}, {R: 220, G: 100}, {B: 255}, {G: 255}} {
		art := NewArt(Look{Floor: c, Walls: [4]image.Image{plain(c), plain(c), plain(c), plain(c)}})
		for _, cell := range []int{1, 32} {
			luma := func(row string) int {
				top := Top{Level: levelOf(model.Cub, row, row, row), Art: art, Viewport: Viewport{-float64(cell), -float64(cell), float64(cell)}}
				return meanColour(fromAbove(top, cell, cell)).luma()
			}
			if wall, floor := luma("111"), luma("000"); max(wall-floor, floor-wall) < 50 {
				t.Errorf("all in %v at %d pixels: wall %d, floor %d", c, cell, wall, floor)
			}
		}
	}
}

func TestTilesThatDifferLookDifferent(t *testing.T) {
	var view TopView
	art := telltaleArt()
	for _, level := range []*model.Level{levelOf(model.Ber, "0"), withBonus(room(3)).WithValue(model.Resolution, "1 1")} {
		seen := map[string]model.Tile{}
		for _, tile := range append(level.Legend().Letters(), 'X', 'é', '\t', 0xA0, 0x200B, '한') {
			picture := string(view.Swatch(level, art, tile, 32).Pix)
			if other, ok := seen[picture]; ok {
				t.Errorf("in %s, %v looks like %v", level.Format, tile, other)
			}
			seen[picture] = tile
		}
	}
}

func TestSwitchesChangeThePicture(t *testing.T) {
	base := Top{Level: levelOf(model.Ber, "P0EDHG"), Art: telltaleArt(), Viewport: Viewport{Cell: 32}}
	seen := map[string]string{}
	for name, change := range map[string]func(*Top){
		"nothing":    func(*Top) {},
		"lines":      func(top *Top) { top.GridLines = true },
		"open":       func(top *Top) { top.ExitOpen = true },
		"hidden":     func(top *Top) { top.HideSpawns = true },
		"player":     func(top *Top) { top.Player = &Actor{X: 1.5, Y: 0.5} },
		"further on": func(top *Top) { top.Player = &Actor{X: 1.6, Y: 0.5} },
		"turned":     func(top *Top) { top.Player = &Actor{X: 1.5, Y: 0.5, Facing: model.East} },
		"revealed":   func(top *Top) { top.Reveal = true },
		"later":      func(top *Top) { top.Motion.Time = frameTime },
		"ajar":       func(top *Top) { top.Motion.Open = openBy(0.5) },
		"figure":     func(top *Top) { top.Motion.Figures = []Figure{{X: 1.5, Y: 0.5, Tile: 'M'}} },
		"westward":   func(top *Top) { top.Motion.Figures = []Figure{{X: 1.5, Y: 0.5, Tile: 'M', Facing: model.West}} },
		"hurt":       func(top *Top) { top.Motion.Figures = []Figure{{X: 1.5, Y: 0.5, Tile: 'M', Hurt: true}} },
		"mid-stride": func(top *Top) { top.Player = &Actor{X: 1.5, Y: 0.5, Frame: 1} },
	} {
		top := base
		change(&top)
		picture := string(fromAbove(top, 192, 32).Pix)
		if other, ok := seen[picture]; ok {
			t.Errorf("%q looks like %q", name, other)
		}
		seen[picture] = name
	}
}

func TestTheVoidIsQuietButShows(t *testing.T) {
	for _, grey := range []uint8{0, 255} {
		top := Top{Level: levelOf(model.Cub, " "), Art: telltaleArt(), Viewport: Viewport{Cell: 20}, Backdrop: color.RGBA{grey, grey, grey, 255}}
		img := fromAbove(top, 30, 20)
		if off := pixelAt(img, 3, 3).luma() - int(grey); max(off, -off) < 4 || max(off, -off) > 30 || img.RGBAAt(25, 3) != top.Backdrop {
			t.Errorf("on %d the void is %v and its surroundings %v", grey, img.RGBAAt(3, 3), img.RGBAAt(25, 3))
		}
	}
}

func TestScalingAveragesDownAndStaysCrispUp(t *testing.T) {
	board := checker(4, 1, black, white)
	if got := scaled(board, 2, 1).RGBAAt(1, 0); got != (color.RGBA{128, 128, 128, 255}) {
		t.Errorf("shrunk to %v", got)
	}
	if !bytes.Equal(scaled(board, 12, 12).Pix, checker(12, 3, black, white).Pix) {
		t.Error("enlarging blurred the squares")
	}
}

func BenchmarkTopView1080p(b *testing.B) {
	for _, cell := range []float64{1.08, 5.5, 32} {
		b.Run(fmt.Sprint("cell=", cell), func(b *testing.B) {
			var view TopView
			dst, top := canvasOf(1920, 1080), Top{Level: rooms(1000), Art: telltaleArt(), Viewport: Viewport{Cell: cell}, GridLines: true}
			b.ReportAllocs()
			for b.Loop() {
				top.Viewport.X = -3.3 - top.Viewport.X
				view.Draw(dst, top)
			}
		})
	}
}
