package drawing_test

import (
	"image"
	"testing"

	"cubber/assets"
	"cubber/export"
	"cubber/internal/drawing"
	"cubber/model"
)

func TestNoRemovedWallOpensAMap(t *testing.T) {
	for format, text := range map[model.Format][]byte{model.Ber: assets.SampleBer(), model.Cub: assets.SampleCub()} {
		level, err := export.Decode(text, format)
		if err != nil {
			t.Fatal(err)
		}
		start, _, _ := level.Start()
		for wall := range level.Find(model.Wall) {
			edited := level.Paint(model.Change{Cell: wall, Tile: '0'})
			closed, shift := drawing.WithWallsBehind(level, edited)
			moved := func(c model.Cell) model.Cell { return model.Cell(image.Point(c).Add(shift)) }
			if closed.At(moved(wall)) != '0' || closed.At(moved(start)) != level.At(start) {
				t.Fatalf("without the wall at %v, the cells have not moved by %v:\n%s", wall, shift, export.Encode(closed))
			}
			if isOpen(closed) || !isOpen(edited) && closed != edited {
				t.Fatalf("without the wall at %v, the map is\n%s", wall, export.Encode(closed))
			}
		}
	}
}

func isOpen(level *model.Level) bool {
	for _, p := range model.Validate(level).Problems {
		if p.Code == model.OpenBorder || p.Code == model.NotClosed || p.Code == model.OpenCorner {
			return true
		}
	}
	return false
}
