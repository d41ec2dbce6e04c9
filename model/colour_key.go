package model

import (
	"strconv"
	"strings"
)

// ColourKey is the colour that a game leaves out when it draws a sprite, written as "#RRGGBB".
// It is empty if that is not known.
type ColourKey string

// NoColourKey says that the game draws every colour.
const NoColourKey ColourKey = "none"

// Colour returns the colour, if the key is one.
func (k ColourKey) Colour() (Colour, bool) {
	digits, hasSign := strings.CutPrefix(string(k), "#")
	n, err := strconv.ParseUint(digits, 16, 32)
	if !hasSign || len(digits) != 6 || err != nil {
		return Colour{}, false
	}
	return Colour{uint8(n >> 16), uint8(n >> 8), uint8(n)}, true
}
