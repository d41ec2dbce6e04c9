package preview

import (
	"image"
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
)

func firstPerson(v View, width, height int) *image.RGBA {
	dst := canvasOf(width, height)
	new(Raycaster).Draw(dst, v)
	return dst
}

func room(side int) *model.Level {
	level, _ := model.New(model.Cub, side, side, true)
	return level
}

func wallHeight(img *image.RGBA, x int) (height float64) {
	for y := range img.Rect.Dy() {
		if isWall(img.RGBAAt(x, y)) {
			height++
		}
	}
	return height
}

func TestAFlatWallIsFlatAndShrinksWithDistance(t *testing.T) {
	art := telltaleArt()
	for _, size := range []image.Point{{320, 200}, {201, 601}} {
		for _, distance := range []float64{1.5, 3, 7.25, 20} {
			img := firstPerson(View{Level: room(41), Art: art, Eye: model.Pose{X: 20.5, Y: 1 + distance}}, size.X, size.Y)
			want := float64(size.X) / (2 * distance * math.Tan(33*math.Pi/180)) // as wide as one cell: square pixels
			for x := range size.X {
				if got := wallHeight(img, x); math.Abs(got-want) > 1 {
					t.Fatalf("%v at distance %v: column %d is %v high, want %.1f", size, distance, x, got, want)
				}
			}
		}
	}
}

func TestEachDirectionShowsItsTextureUprightAndUnmirrored(t *testing.T) {
	art := telltaleArt()
	for _, d := range model.Directions() {
		img := firstPerson(View{Level: room(5), Art: art, Eye: model.PoseAt(model.Cell{X: 2, Y: 2}, d)}, 250, 200)
		// The wall ahead is 128 pixels a side, in the middle.
		for at, want := range map[image.Point]color.Color{
			{125 - 63, 100 - 63}: texelOf(d, 0, 0),
			{125 + 62, 100 - 63}: texelOf(d, 63, 0),
			{125 - 63, 100 + 62}: texelOf(d, 0, 63),
			{125, 0}:             ceilingColour,
			{125, 199}:           floorColour,
		} {
			if got := pixelAt(img, at.X, at.Y); got != pixelOf(want) {
				t.Errorf("looking %v, pixel %v is %08x, want %v", d, at, got, want)
			}
		}
	}
}

func TestAClosedRoomHasNoHoles(t *testing.T) {
	art := telltaleArt()
	rapid.Check(t, func(t *rapid.T) {
		place := rapid.Float64Range(1, 3.999)
		eye := model.Pose{X: place.Draw(t, "x"), Y: place.Draw(t, "y"), Angle: float64(rapid.IntRange(0, 23).Draw(t, "angle")) * math.Pi / 12}
		img := firstPerson(View{Level: room(5), Art: art, Eye: eye}, 65, 41)
		for x := range 65 {
			if !isWall(img.RGBAAt(x, 20)) {
				t.Fatalf("column %d shows no wall", x)
			}
		}
	})
}

func TestSpritesAreHiddenByWallsAndByEachOther(t *testing.T) {
	art := telltaleArt()
	near := color.RGBA{1, 2, 3, 255}
	art.standard[model.Exit], art.standard[model.Collectible] = newAnimation(plain(near)), art.standard[model.Sprite]
	for row, want := range map[string]color.RGBA{
		"P0C01": spriteColour,
		"P0EC1": near,
		"P0CE1": spriteColour,
		"P01C1": texelOf(model.East, 32, 32),
	} {
		view := View{Level: levelOf(model.Ber, row), Art: art, Eye: model.PoseAt(model.Cell{}, model.East)}
		if got := firstPerson(view, 300, 200).RGBAAt(150, 100); got != want {
			t.Errorf("%s shows %v, want %v", row, got, want)
		}
	}
}

func TestACornerHidesHalfASprite(t *testing.T) {
	level := levelOf(model.Cub, "00002", "00100", "00000").WithValue(model.Resolution, "640 480")
	count := func(level *model.Level) (pixels int) {
		img := firstPerson(View{Level: level, Art: telltaleArt(), Eye: model.Pose{X: 0.5, Y: 1.3, Angle: math.Pi / 2}}, 400, 200)
		for x := range 400 {
			if img.RGBAAt(x, 100) == spriteColour {
				pixels++
			}
		}
		return pixels
	}
	hidden, free := count(level), count(level.Paint(model.Change{Cell: model.Cell{X: 2, Y: 1}, Tile: '0'}))
	if free < 70 || hidden < free/2-2 || hidden > free/2+2 {
		t.Errorf("%d of the sprite's %d columns show, want half", hidden, free)
	}
}

func TestAMissingTextureIsAChecker(t *testing.T) {
	img := firstPerson(View{Level: room(5), Art: NewArt(Look{}), Eye: model.Pose{X: 2.5, Y: 2.5}}, 250, 200)
	if a, b := pixelAt(img, 120, 95), pixelAt(img, 130, 95); a == b || a != missingColour && b != missingColour {
		t.Errorf("the squares are %08x and %08x", a, b)
	}
}

func TestShadingDarkensWithDistance(t *testing.T) {
	red := func(distance float64) uint8 {
		view := View{Level: room(41), Art: telltaleArt(), Eye: model.Pose{X: 20.5, Y: 1 + distance}, Shaded: true}
		return firstPerson(view, 200, 100).RGBAAt(100, 50).R
	}
	if near, far := red(1), red(15); far == 0 || far > near/2 {
		t.Errorf("near %d, far %d", near, far)
	}
}

func TestNothingStopsTheRaycaster(t *testing.T) {
	odd := NewArt(Look{Walls: [4]image.Image{canvasOf(1, 1), canvasOf(3, 1500), canvasOf(0, 0), canvasOf(70, 9).SubImage(image.Rect(5, 2, 60, 7))}})
	var r Raycaster
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.OneOf(rapid.Float64Range(-2, 9), rapid.SampledFrom([]float64{0, 1, 2, 1e300, math.Inf(-1), math.NaN()}))
		view := View{Level: anyLevel(t), Art: odd, Shaded: rapid.Bool().Draw(t, "shaded"), Highlight: &model.Cell{X: 1, Y: 1},
			Eye:         model.Pose{X: number.Draw(t, "x"), Y: number.Draw(t, "y"), Angle: number.Draw(t, "angle")},
			FieldOfView: number.Draw(t, "field"), Pitch: number.Draw(t, "pitch"), Lift: number.Draw(t, "lift"),
			Effects: anyEffects(t), Reveal: true, Motion: anyMotion(t, number)}
		checkFillsExactly(t, func(dst *image.RGBA) { r.Draw(dst, view) })
		if hit, _, ok := Pick(view, image.Pt(40, 30), image.Pt(20, 22)); ok && !view.Level.Contains(hit) {
			t.Fatalf("picked %v, outside the level", hit)
		}
	})
}

func TestPickNamesWhatIsUnderThePixel(t *testing.T) {
	view := View{Level: levelOf(model.Ber, "0000C1"), Art: telltaleArt(), Eye: model.PoseAt(model.Cell{}, model.East)}
	for _, c := range []struct {
		what           string
		y, hit, before int
		ok             bool
	}{{"ceiling", 10, 0, 0, false}, {"wall", 140, 5, 4, true}, {"collectible", 160, 4, 4, true}, {"floor", 227, 2, 2, true}} {
		hit, before, ok := Pick(view, image.Pt(400, 300), image.Pt(200, c.y))
		if hit != (model.Cell{X: c.hit}) || before != (model.Cell{X: c.before}) || ok != c.ok {
			t.Errorf("%s: got %v, %v, %v", c.what, hit, before, ok)
		}
	}
}

func TestTheHighlightCoversWhatPickFinds(t *testing.T) {
	view := View{Level: levelOf(model.Cub, "00001", "00101", "00001"), Art: telltaleArt(), Eye: model.Pose{X: 0.3, Y: 0.6, Angle: 1.8}}
	checkHighlights(t, view)
	view.Pitch, view.Lift, view.FieldOfView, view.Effects = -0.2, 0.3, 1.5, Effects{Surfaces: true, Sky: true}
	checkHighlights(t, view)
}

func checkHighlights(t *testing.T, view View) {
	before := firstPerson(view, 90, 70)
	for _, cell := range []model.Cell{{X: 2, Y: 1}, {X: 2, Y: 0}, {X: 3, Y: 0}} {
		view.Highlight = &cell
		after, tinted := firstPerson(view, 90, 70), 0
		recolour(after, after.Rect, func(x, y int, p pixel) pixel {
			hit, _, ok := Pick(view, after.Rect.Size(), image.Pt(x, y))
			if changed := p != pixelAt(before, x, y); changed != (ok && hit == cell) {
				t.Fatalf("highlighting %v: pixel %d,%d picks %v, tinted %v", cell, x, y, hit, changed)
			} else if changed {
				tinted++
			}
			return p
		})
		if tinted == 0 {
			t.Errorf("%v is not highlighted", cell)
		}
	}
}
