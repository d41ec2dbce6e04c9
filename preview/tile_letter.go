package preview

import (
	"image"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"cubber/model"
)

// letterTile shows a letter that the rules do not know, in a colour that stands out.
func letterTile(letter model.Tile) *image.RGBA {
	tile := image.NewRGBA(image.Rect(0, 0, tileSide, tileSide))
	fill(tile, tile.Rect, unknownColour.dimmed(full/2))
	fill(tile, tile.Rect.Inset(3), unknownColour)

	face := letterFace()
	symbol := symbolFor(rune(letter))
	box, _, ok := face.GlyphBounds(symbol)
	if !ok || box.Empty() {
		symbol = '?'
		box, _, _ = face.GlyphBounds(symbol)
	}
	middle := box.Min.Add(box.Max).Div(fixed.I(2))
	pen := font.Drawer{Dst: tile, Src: image.White, Face: face, Dot: fixed.P(tileSide/2, tileSide/2).Sub(middle)}
	pen.DrawString(string(symbol))
	return tile
}

// symbolFor gives invisible characters the marks that text editors use.
func symbolFor(letter rune) rune {
	switch {
	case letter == '\t':
		return '→'
	case unicode.IsSpace(letter):
		return '·'
	case !unicode.IsGraphic(letter):
		return '¤'
	}
	return letter
}

func letterFace() font.Face {
	typeface, err := opentype.Parse(gomonobold.TTF)
	if err != nil {
		panic(err) // The font is compiled in, so this cannot happen.
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 50, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}
