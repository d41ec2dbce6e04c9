package sheet

import (
	"image"
	"image/draw"
	"testing"
)

func TestOnlyASmallFigureOnALargeImageLosesItsMargin(t *testing.T) {
	for _, c := range []struct {
		side        int
		drawn, want image.Rectangle
	}{
		{200, image.Rect(90, 100, 110, 140), image.Rect(80, 100, 120, 140)},
		{200, image.Rect(90, 20, 110, 140), image.Rectangle{}},
		{200, image.Rectangle{}, image.Rectangle{}},
		{64, image.Rect(30, 30, 40, 40), image.Rectangle{}},
	} {
		picture := image.NewNRGBA(image.Rect(0, 0, c.side, c.side))
		draw.Draw(picture, c.drawn, image.White, image.Point{}, draw.Src)
		if got := FigureInMargin(picture, 64); !got.Eq(c.want) {
			t.Errorf("%v on %d pixels gives %v, want %v", c.drawn, c.side, got, c.want)
		}
	}
}
