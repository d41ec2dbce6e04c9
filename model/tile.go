package model

import (
	"fmt"
	"unicode/utf8"

	"cubber/model/internal/measure"
)

// Tile is the character that a file has in one cell. Its meaning depends on the
// format, so ask a Legend.
type Tile rune

// NoTile is what lies outside the grid, and past the end of a short .ber row.
const NoTile Tile = -1

// rawBytes is added to a byte that is not UTF-8 to make it a Tile.
// The result is a surrogate, which no valid text contains.
const rawBytes = 0xDC00

// ParseTiles reads a row of text. Bytes that are not UTF-8 survive AppendTiles.
func ParseTiles(text string) []Tile {
	tiles := make([]Tile, 0, utf8.RuneCountInString(text))
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 {
			r = rawBytes + rune(text[0])
		}
		tiles = append(tiles, Tile(r))
		text = text[size:]
	}
	return tiles
}

// AppendTiles appends the text of tiles to dst.
func AppendTiles(dst []byte, tiles []Tile) []byte {
	for _, t := range tiles {
		if t.isRawByte() {
			dst = append(dst, byte(t-rawBytes))
		} else {
			dst = utf8.AppendRune(dst, rune(t))
		}
	}
	return dst
}

func (t Tile) isRawByte() bool { return t >= rawBytes+0x80 && t <= rawBytes+0xFF }

func (t Tile) canBeDeclared() bool { return t > ' ' && t <= '~' }

func (t Tile) isBlank() bool { return t == ' ' || t == '\t' }

// String names the tile so that a reader can find it, even an invisible one.
func (t Tile) String() string {
	switch {
	case t == NoTile:
		return "nothing"
	case t == ' ':
		return "a space"
	case t == '\t':
		return "a tab"
	case t == 0xA0:
		return "a no-break space (U+00A0)"
	case t.isRawByte():
		return fmt.Sprintf("the byte 0x%02X", int(t-rawBytes))
	case measure.Invisible(t):
		return fmt.Sprintf("an invisible character (%U)", rune(t))
	case t >= utf8.RuneSelf:
		return fmt.Sprintf("'%c' (%U)", rune(t), rune(t))
	}
	return fmt.Sprintf("'%c'", rune(t))
}
