package preview_test

import (
	"fmt"
	"image"

	"cubber/model"
	"cubber/preview"
)

func ExampleRaycaster() {
	level, _ := model.New(model.Cub, 9, 9, true)
	view := preview.View{
		Level: level,
		Art:   preview.NewArt(preview.Look{Floor: model.Colour{R: 90, G: 60, B: 30}, Ceiling: model.Colour{B: 200}}),
		Eye:   model.PoseAt(model.Cell{X: 4, Y: 4}, model.North),
	}
	frame := image.NewRGBA(image.Rect(0, 0, 320, 200))
	new(preview.Raycaster).Draw(frame, view)
	wall, _, _ := preview.Pick(view, frame.Rect.Size(), image.Pt(160, 100))
	fmt.Println("ceiling", frame.At(160, 0), "floor", frame.At(160, 199), "wall ahead", wall)
	// Output: ceiling {0 0 200 255} floor {90 60 30 255} wall ahead 4,0
}

func ExampleFit() {
	level, _ := model.New(model.Ber, 10, 5, true)
	viewport := preview.Fit(level, image.Pt(320, 200))
	fmt.Println(viewport.Cell, "pixels a cell; the middle is", viewport.CellAt(160, 100))
	// Output: 32 pixels a cell; the middle is 5,2
}
