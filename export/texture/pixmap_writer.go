package texture

import (
	"fmt"
	"image"
	"image/color"
	"io"
)

const (
	keyAlphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	mostKeys    = len(keyAlphabet) * len(keyAlphabet)
)

// pixmapSyntax is where writing XPM and writing XPM42 differ.
type pixmapSyntax struct {
	opening, closing   string
	lineStart, lineEnd string
	headerEnd          string
	storable           func(color.NRGBA) color.NRGBA
	spell              func(color.NRGBA) string
}

func xpmSyntax() pixmapSyntax {
	return pixmapSyntax{
		opening:   "/* XPM */\nstatic char *texture[] = {\n",
		closing:   "};\n",
		lineStart: `"`,
		lineEnd:   "\",\n",
		storable: func(c color.NRGBA) color.NRGBA {
			if c.A < 0x80 {
				return color.NRGBA{}
			}
			return color.NRGBA{c.R, c.G, c.B, 0xFF}
		},
		spell: func(c color.NRGBA) string {
			if c.A == 0 {
				return "c None"
			}
			if c == pureWhite {
				c = nearWhite
			}
			return fmt.Sprintf("c #%02X%02X%02X", c.R, c.G, c.B)
		},
	}
}

func xpm42Syntax() pixmapSyntax {
	return pixmapSyntax{
		opening:   xpm42Magic + "\n",
		lineEnd:   "\n",
		headerEnd: " c",
		storable:  func(c color.NRGBA) color.NRGBA { return c },
		spell: func(c color.NRGBA) string {
			return fmt.Sprintf("#%02X%02X%02X%02X", c.R, c.G, c.B, c.A)
		},
	}
}

func writePixmap(w io.Writer, img image.Image, syntax pixmapSyntax) error {
	if err := checkSides(img.Bounds().Dx(), img.Bounds().Dy()); err != nil {
		return err
	}
	text := syntax.render(asNRGBA(img))
	if len(text)%pageSize == 0 {
		text = append(text, '\n')
	}
	if len(text) > MaxBytes {
		return LimitError("the file would be larger than 64 MiB, the limit for a texture: scale the image down, or choose PNG")
	}
	_, err := w.Write(text)
	return err
}

func (s pixmapSyntax) render(img *image.NRGBA) []byte {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	palette := choosePalette(func(yield func(color.NRGBA) bool) {
		pixels(img, img.Rect)(func(c color.NRGBA) bool { return yield(s.storable(c)) })
	}, mostKeys)
	keys := makeKeys(len(palette.colours))
	keyLength := len(keys[0])

	text := make([]byte, 0, (width*keyLength+4)*height+20*len(keys)+128)
	text = fmt.Appendf(text, "%s%s%d %d %d %d%s%s", s.opening, s.lineStart, width, height, len(keys), keyLength, s.headerEnd, s.lineEnd)
	for i, colour := range palette.colours {
		text = fmt.Appendf(text, "%s%s %s%s", s.lineStart, keys[i], s.spell(colour), s.lineEnd)
	}
	for y := range height {
		text = append(text, s.lineStart...)
		for x := range width {
			text = append(text, keys[palette.indexOf(s.storable(img.NRGBAAt(x, y)))]...)
		}
		text = append(text, s.lineEnd...)
	}
	return append(text, s.closing...)
}

// makeKeys gives count different keys, of one character if that is enough.
func makeKeys(count int) []string {
	const base = len(keyAlphabet)
	keys := make([]string, count)
	for i := range keys {
		keys[i] = string(keyAlphabet[i%base])
		if count > base {
			keys[i] = string(keyAlphabet[i/base]) + keys[i]
		}
	}
	return keys
}
