package solong

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

func TestAWidePanelOfTheFloorsColourIsNotTheFloor(t *testing.T) {
	const tile = 16
	grey := image.NewUniform(color.Gray{40})
	picture, shown := image.NewRGBA(image.Rect(0, 0, 5*tile, 3*tile)), newPalette()
	draw.Draw(picture, picture.Rect, grey, image.Point{}, draw.Src)
	shown.add(colourAt(picture, 0, 0))
	var candidates []candidate
	for path, width := range map[string]int{"floor.xpm": tile, "panel.xpm": 3 * tile} {
		file := imageFile{path, image.NewNRGBA(image.Rect(0, 0, width, tile))}
		draw.Draw(file.NRGBA, file.Rect, grey, image.Point{}, draw.Src)
		for _, p := range patternsOf(file, tile, shown) {
			candidates = append(candidates, candidate{path, p})
		}
	}
	floor := spot{picture: picture, area: image.Rect(2*tile, tile, 3*tile, 2*tile)}
	if got := floor.bestFile(candidates, []string{"floor.xpm"}); got != "floor.xpm" {
		t.Errorf("the floor is %q", got)
	}
}
