package forms

import (
	"testing"

	"cubber/model"
)

func TestThePickerKeepsAColour(t *testing.T) {
	if green := (hsv{1.0 / 3, 1, 1}).rgb(); green != (model.Colour{G: 255}) {
		t.Errorf("a third of the way round is %v", green)
	}
	for rgb := 0; rgb < 1<<24; rgb += 251 {
		colour := model.Colour{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)}
		if back := toHSV(colour).rgb(); back != colour {
			t.Fatalf("%v comes back as %v", colour, back)
		}
	}
}
