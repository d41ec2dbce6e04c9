package model

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Colour is a floor or ceiling colour.
type Colour struct{ R, G, B uint8 }

// String spells the colour as a .cub does.
func (c Colour) String() string { return fmt.Sprintf("%d,%d,%d", c.R, c.G, c.B) }

// RGBA makes Colour an opaque color.Color.
func (c Colour) RGBA() (r, g, b, a uint32) {
	return uint32(c.R) * 0x101, uint32(c.G) * 0x101, uint32(c.B) * 0x101, 0xFFFF
}

// colourRangeError holds a number of a colour that is too large.
type colourRangeError string

func (e colourRangeError) Error() string { return fmt.Sprintf("%s is more than 255", string(e)) }

// ParseColour reads R,G,B: three unsigned decimal numbers, each at most 255.
func ParseColour(text string) (Colour, error) {
	parts := strings.SplitN(text, ",", 4)
	if len(parts) != 3 {
		return Colour{}, errors.New("it must be three numbers with commas between them")
	}
	var channels [3]uint8
	var tooLarge error
	for i, part := range parts {
		part = strings.Trim(part, blanks)
		n, ok := parseNumber(part)
		switch {
		case part == "":
			return Colour{}, errors.New("one of its three numbers is missing")
		case !ok:
			return Colour{}, fmt.Errorf("%s is not a number from 0 to 255, written with digits only", quote(part))
		case n > 255 && tooLarge == nil:
			tooLarge = colourRangeError(shorten(part))
		}
		channels[i] = uint8(n)
	}
	if tooLarge != nil {
		return Colour{}, tooLarge
	}
	return Colour{channels[0], channels[1], channels[2]}, nil
}

// ParseResolution reads the value of an R line. Numbers too long for 32 bits read as the largest.
func ParseResolution(text string) (width, height int, err error) {
	var parts []string
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return Tile(r).isBlank() }) {
		parts = append(parts, part)
		if len(parts) > 2 {
			break // The line may have millions of parts.
		}
	}
	if len(parts) != 2 {
		return 0, 0, errors.New("it must be two numbers, the width and the height")
	}
	var size [2]int
	for i, part := range parts {
		size[i], _ = parseNumber(part)
		if size[i] == 0 {
			return 0, 0, fmt.Errorf("%s is not a whole number above 0", quote(part))
		}
	}
	return size[0], size[1], nil
}

// parseNumber reads decimal digits of any length. A number too large for 32 bits reads as the largest.
func parseNumber(text string) (n int, ok bool) {
	if text == "" || strings.Trim(text, "0123456789") != "" {
		return 0, false
	}
	value, _ := strconv.ParseInt(text, 10, 32) // A number out of range gives the largest.
	return int(value), true
}

// quote shows a piece of the user's file in a message, invisible characters included.
func quote(text string) string { return strconv.Quote(shorten(text)) }

func shorten(text string) string {
	const longest = 40
	count := 0
	for i := range text {
		count++
		if count > longest {
			return text[:i] + "…"
		}
	}
	return text
}
