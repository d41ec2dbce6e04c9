package texture

import (
	"bytes"
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"golang.org/x/image/colornames"
)

// pureWhite has the value of None in the MiniLibX of 2025, so nearWhite is written for it.
var pureWhite, nearWhite = color.NRGBA{0xFF, 0xFF, 0xFF, 0xFF}, color.NRGBA{0xFF, 0xFF, 0xFE, 0xFF}

// visual is the kind of screen that an XPM colour is meant for, worst first.
type visual int

const (
	notAVisual visual = iota
	symbolic
	monochrome
	fourGreys
	greyscale
	fullColour
)

func visualOf(word []byte) visual {
	return visual(slices.Index([]string{"s", "m", "g4", "g", "c"}, string(word)) + 1)
}

// colourChoice is one of the alternatives in a line like "m white c light blue".
type colourChoice struct {
	visual visual
	value  []byte
	isLast bool
}

// bestChoice picks the value for the best screen; none if text is no such line.
func bestChoice(text []byte) colourChoice {
	var best colourChoice
	for !isBlank(text) {
		var word []byte
		word, text = cutWord(text)
		choice := colourChoice{visual: visualOf(word)}
		choice.value, text = cutValue(text)
		if choice.visual == notAVisual || len(choice.value) == 0 {
			return colourChoice{}
		}
		choice.isLast = isBlank(text)
		if choice.visual > best.visual {
			best = choice
		}
	}
	return best
}

// cutValue splits off one word, and those after it up to the next visual.
func cutValue(text []byte) (value, rest []byte) {
	_, rest = cutWord(text)
	for {
		word, after := cutWord(rest)
		if len(word) == 0 || visualOf(word) != notAVisual {
			return bytes.TrimSpace(text[:len(text)-len(rest)]), rest
		}
		rest = after
	}
}

func (r *xpmReader) parseColour(l line) (color.NRGBA, bool) {
	choice := bestChoice(l.text)
	if choice.visual == notAVisual {
		return color.NRGBA{}, false
	}
	if choice.visual != fullColour {
		r.unportable.say(l.number, `the colour has no "c" value, the only kind that MiniLibX reads`)
	}
	colour, ok := r.resolve(l.number, choice)
	if !ok {
		r.damage.add("unknown colour", l.number, func() string {
			return fmt.Sprintf("%s is not a colour like #FF8000, red or None; it is shown black", quote(choice.value))
		})
		return color.NRGBA{A: 0xFF}, true
	}
	if colour == pureWhite {
		r.remarks.say(l.number, "the MiniLibX of 2025 loads pure white as transparent")
	}
	return colour, true
}

func (r *xpmReader) resolve(lineNumber int, choice colourChoice) (color.NRGBA, bool) {
	warn := func(sentence string) {
		r.unportable.add(topic(sentence), lineNumber, func() string { return fmt.Sprintf(sentence, quote(choice.value)) })
	}
	if digits, isHex := bytes.CutPrefix(choice.value, []byte("#")); isHex {
		if colour, ok := parseARGB(digits); ok {
			r.remarks.say(lineNumber, "the colour has eight hex digits, and each version of MiniLibX treats the first two in its own way")
			return colour, true
		}
		colour, ok := parseXPMHex(digits)
		if ok && len(digits) != 6 {
			warn("MiniLibX misreads the colour %s, because it understands only six hex digits")
		}
		return colour, ok
	}
	const longestName = 64
	if len(choice.value) > longestName {
		return color.NRGBA{}, false
	}
	words := bytes.Fields(bytes.ToLower(choice.value))
	name := string(bytes.Join(words, []byte(" ")))
	colour, ok := x11Colour(name)
	switch {
	case !ok:
		if colour, ok = nonX11Colour(string(bytes.Join(words, nil))); ok {
			warn("MiniLibX misreads the colour %s, because it does not know that name")
		}
	case len(words) > 2:
		warn("MiniLibX misreads the colour %s, because it reads only two words of a name")
	case len(words) == 1 && !choice.isLast:
		warn("MiniLibX misreads the colour %s, because it takes the next word for a part of the name")
	}
	return colour, ok
}

// nonX11Colour knows the names that other programs write and X11 lacks.
func nonX11Colour(name string) (color.NRGBA, bool) {
	if colour, ok := x11Colour(name); ok {
		return colour, true
	}
	switch name {
	case "transparent":
		return color.NRGBA{}, true
	case "opaque":
		return color.NRGBA{A: 0xFF}, true
	case "fractal":
		return color.NRGBA{0x80, 0x80, 0x80, 0xFF}, true
	}
	colour, ok := colornames.Map[name]
	return color.NRGBA(colour), ok
}

// parseARGB reads eight digits as MiniLibX does: the first two say how transparent the colour is, not how opaque.
func parseARGB(digits []byte) (color.NRGBA, bool) {
	number, err := strconv.ParseUint(string(digits), 16, 32)
	if err != nil || len(digits) != 8 {
		return color.NRGBA{}, false
	}
	if number>>24 == 0xFF {
		return color.NRGBA{}, true
	}
	return color.NRGBA{uint8(number >> 16), uint8(number >> 8), uint8(number), ^uint8(number >> 24)}, true
}

// parseXPMHex reads red, green and blue of one to four digits each.
func parseXPMHex(digits []byte) (color.NRGBA, bool) {
	if len(digits)%3 != 0 || len(digits) > 12 {
		return color.NRGBA{}, false
	}
	number, err := strconv.ParseUint(string(digits), 16, 64)
	if err != nil {
		return color.NRGBA{}, false
	}
	bits := 4 * len(digits) / 3
	channel := func(place int) uint8 {
		value := number >> (place * bits) & (1<<bits - 1)
		if bits == 4 {
			return uint8(value * 0x11)
		}
		return uint8(value >> (bits - 8))
	}
	return color.NRGBA{channel(2), channel(1), channel(0), 0xFF}, true
}
