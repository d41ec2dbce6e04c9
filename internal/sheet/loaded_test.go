package sheet

import (
	"image"
	"image/draw"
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
		if got := HoldsTiles(name, c.picture, 40); got != c.want {
			t.Errorf("%s is a sheet: %v", name, got)
		}
	}
	if HoldsTiles("row.xpm", frames(160, 40), 0) {
		t.Error("there is a sheet without a tile size")
	}
}
