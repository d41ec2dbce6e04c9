package preview

import (
	"image"
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
)

// fightRoom has one tile in the middle, and own pictures of one colour for an enemy (G) and what breaks (5 and V).
func fightRoom(tile model.Tile) (*model.Level, *Art) {
	level := levelOf(model.Cub, "11111", "10"+string(rune(tile))+"01", "11111")
	custom := level.Rules.Custom.With(model.Custom{Weapon: true, Tiles: []model.CustomTile{
		{Letter: '5', Role: model.Wall, Hits: 4}, {Letter: 'V', Role: model.Decoration, Hits: 4}, {Letter: 'O', Role: model.Exit},
		{Letter: 'L', Role: model.Pickup, Gives: model.GivesLife}, {Letter: 'A', Role: model.Pickup, Gives: model.GivesAmmunition},
	}})
	own := []image.Image{plain(color.RGBA{40, 160, 90, 255})}
	return level.WithRules(model.Rules{Custom: &custom}), NewArt(Look{Tiles: map[model.Tile][]image.Image{'G': own, '5': own, 'V': own}})
}

// bothViews returns the room in first person and from above.
func bothViews(tile model.Tile, motion Motion, reveal bool) [2]*image.RGBA {
	level, art := fightRoom(tile)
	above := canvasOf(320, 192)
	new(TopView).Draw(above, Top{Level: level, Art: art, Motion: motion, Reveal: reveal, Viewport: Viewport{Cell: 64}})
	eye := model.Pose{X: 1.1, Y: 1.5, Angle: math.Pi / 2}
	return [2]*image.RGBA{firstPerson(View{Level: level, Art: art, Eye: eye, Motion: motion, Reveal: reveal}, 160, 160), above}
}

func differentPixels(a, b *image.RGBA) (count int) {
	recolour(a, a.Rect, func(x, y int, p pixel) pixel {
		if p != pixelAt(b, x, y) {
			count++
		}
		return p
	})
	return count
}

func TestCracksGrowOnAGamesOwnPicture(t *testing.T) {
	for _, tile := range []model.Tile{'5', 'V'} {
		whole, last := bothViews(tile, Motion{}, false), [2]int{}
		for _, share := range []float64{0.25, 0.5, 0.75} {
			for view, picture := range bothViews(tile, Motion{Cracked: openBy(share)}, false) {
				changed := differentPixels(picture, whole[view])
				if changed <= last[view] {
					t.Errorf("%v in view %d: %d pixels of cracks at %v, after %d", tile, view, changed, share, last[view])
				}
				last[view] = changed
			}
		}
	}
}

func TestEveryPictureOfAFightIsItsOwn(t *testing.T) {
	pictures := map[string][2]*image.RGBA{"marked wall": bothViews('5', Motion{}, true), "marked decoration": bothViews('V', Motion{}, true)}
	for _, tile := range "05VKLAO" {
		pictures[string(tile)] = bothViews(model.Tile(tile), Motion{}, false)
	}
	for name, stance := range map[string]Stance{
		"upright": Upright, "winding up": WindingUp, "hitting": Hitting, "flinching": Flinching, "falling": Falling, "crumbling": Crumbling,
	} {
		pictures[name] = bothViews('0', Motion{Figures: []Figure{{X: 2.5, Y: 1.5, Tile: 'G', Stance: stance, Progress: 0.3}}}, false)
	}
	for view := range 2 {
		seen := map[string]string{}
		for name, both := range pictures {
			if other, ok := seen[string(both[view].Pix)]; ok {
				t.Errorf("in view %d, %q looks like %q", view, name, other)
			}
			seen[string(both[view].Pix)] = name
		}
	}
}

func TestAPictureOfAnySizeHasEveryVariantAndKeepsIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.SampledFrom([]int{1, 2, 7, 64, 300})
		picture := canvasOf(side.Draw(t, "width"), side.Draw(t, "height"))
		fill(picture, picture.Rect, gold)
		f, v := newFrame(picture), variant(rapid.IntRange(0, int(variantCount)-1).Draw(t, "variant"))
		if made := f.variant(v); made == f || made != f.variant(v) {
			t.Fatal("it is made again, or not at all")
		}
	})
}
