package sheet

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"
)

func TestASheetIsToldFromALargePicture(t *testing.T) {
	figure := func(width, height int) *image.NRGBA {
		picture := image.NewNRGBA(image.Rect(0, 0, width, height))
		draw.Draw(picture, picture.Rect.Inset(min(width, height)/4), image.White, image.Point{}, draw.Src)
		return picture
	}
	frames := func(width, height int) *image.NRGBA { return Repeated(figure(40, 40), image.Pt(width, height)) }
	for name, c := range map[string]struct {
		picture *image.NRGBA
		want    bool
	}{
		"one.xpm":                   {figure(40, 40), false},
		"one_sprites.xpm":           {figure(42, 41), false},
		"small.xpm":                 {figure(80, 8), false},
		"tall.xpm":                  {figure(40, 80), false},
		"wide.xpm":                  {figure(100, 40), false},
		"sprites/large.xpm":         {figure(160, 160), false},
		"row.xpm":                   {frames(170, 42), true},
		"column.xpm":                {frames(40, 120), true},
		"rows.xpm":                  {frames(161, 401), true},
		"square.xpm":                {frames(160, 160), true},
		"unlike_tiles_in_sheet.xpm": {figure(160, 80), true},
	} {
		if got := FrameSize(name, c.picture, 40) == image.Pt(40, 40); got != c.want {
			t.Errorf("%s is a sheet: %v", name, got)
		}
	}
}

// figures returns a sheet of frames with a figure in each, which is a third of its size. The figures sway a little.
func figures(frame, count image.Point, background color.Color) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, frame.X*count.X, frame.Y*count.Y))
	draw.Draw(picture, picture.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	for row := range count.Y {
		for column := range count.X {
			corner := image.Pt(column*frame.X+frame.X/3+column%3, row*frame.Y+frame.Y/3)
			draw.Draw(picture, image.Rectangle{corner, corner.Add(frame.Div(3))}, image.White, image.Point{}, draw.Src)
		}
	}
	return picture
}

func TestFramesOfAnySizeAreFoundByTheRoomBetweenThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		side := 24 + random.IntN(120)
		frame, count := image.Pt(side, side+random.IntN(side/2)), image.Pt(3+random.IntN(6), 1+random.IntN(5))
		background := []color.Color{color.Transparent, color.NRGBA{B: 0xff, A: 0xff}}[random.IntN(2)]
		for _, tile := range []int{0, 32} {
			if got := FrameSize("a.png", figures(frame, count, background), tile); got != frame {
				t.Fatalf("%v frames of %v on %v, with tiles of %d: got %v", count, frame, background, tile, got)
			}
		}
	}
}

func TestAFewThingsInOnePictureAreNoFrames(t *testing.T) {
	for name, picture := range map[string]*image.NRGBA{
		"four coins on a tile": figures(image.Pt(32, 32), image.Pt(2, 2), color.Transparent),
		"two eyes":             figures(image.Pt(70, 90), image.Pt(2, 1), color.Transparent),
		"the bars of a gate":   figures(image.Pt(25, 200), image.Pt(8, 1), color.Transparent),
		"nothing":              image.NewNRGBA(image.Rect(0, 0, 300, 100)),
	} {
		for _, tile := range []int{0, 64} {
			if got := FrameSize("a.png", picture, tile); got != (image.Point{}) {
				t.Errorf("%s has frames of %v, with tiles of %d", name, got, tile)
			}
		}
	}
}
