package texture

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"image/color"
	"slices"
)

const xpm42Magic = "!XPM42"

type xpm42Reader struct {
	pixmap
	rest      []byte
	linesRead int
	grey      bool
}

func readXPM42(text []byte, spelled spelling) (*Texture, error) {
	r := xpm42Reader{rest: text}
	spelled.noteEncoding(&r.unportable, "MLX42")
	if spelled.carriageReturns {
		r.unportable.say(0, "lines end in CRLF or CR, and MLX42 reads only LF")
	}
	if err := r.readHeader(len(text)); err != nil {
		return nil, err
	}
	if err := r.readPalette(r.nextFilledLine, r.parseColour, " #FF8000FF"); err != nil {
		return nil, err
	}
	r.readRows()
	return r.finish(XPM42)
}

func (r *xpm42Reader) readHeader(fileLength int) error {
	magic, _ := r.nextFilledLine()
	if string(magic.text) != xpm42Magic {
		r.unportable.say(magic.number, "MLX42 needs a first line that is exactly !XPM42")
	}
	numbers, ok := r.nextFilledLine()
	if !ok {
		return &FormatError{magic.number, `the file ends here, without a header such as "64 64 2 1 c"`}
	}
	h, rest, err := parseHeader(numbers)
	if err != nil {
		return err
	}
	mode, _ := cutWord(rest)
	r.grey = string(mode) == "m"
	if !r.grey && string(mode) != "c" {
		return &FormatError{h.line, fmt.Sprintf(`the header %s must end in "c" for colour or "m" for grey`, quote(numbers.text))}
	}
	if h.keyLength > longestPortableKey {
		r.unportable.say(h.line, fmt.Sprintf("keys have %d characters; with more than %d, MLX42 mixes up colours", h.keyLength, longestPortableKey))
	}
	return r.start(h, fileLength)
}

func (r *xpm42Reader) parseColour(l line) (color.NRGBA, bool) {
	word, rest := cutWord(l.text)
	digits, isHex := bytes.CutPrefix(word, []byte("#"))
	if !isHex || !isBlank(rest) || len(digits) < 6 || len(digits) > 8 {
		return color.NRGBA{}, false
	}
	if len(digits) == 7 { // MLX42 takes the last digit alone for the alpha.
		r.unportable.say(l.number, "the colour has seven hex digits, which MLX42 loads as nearly transparent: write eight")
		digits = slices.Concat(digits[:6], []byte("0"), digits[6:])
	}
	rgba := [4]byte{3: 0xFF}
	if _, err := hex.Decode(rgba[:], digits); err != nil {
		return color.NRGBA{}, false
	}
	if len(digits) == 6 {
		r.unportable.say(l.number, "the colour has six hex digits, which MLX42 loads as transparent: add FF")
	}
	if len(l.text) != len(word)+1 || l.text[0] != ' ' {
		r.unportable.say(l.number, "MLX42 needs exactly one space before the colour, and none after it")
	}
	if r.grey {
		level := uint8((299*int(rgba[0]) + 587*int(rgba[1]) + 114*int(rgba[2])) / 1000)
		return color.NRGBA{level, level, level, rgba[3]}, true
	}
	return color.NRGBA{rgba[0], rgba[1], rgba[2], rgba[3]}, true
}

func (r *xpm42Reader) readRows() {
	// Where spaces are a key, a blank line is a row, though perhaps a trimmed one.
	next := r.nextFilledLine
	if _, spacesAreKey := r.palette.get(bytes.Repeat([]byte(" "), r.keyLength)); spacesAreKey {
		next = r.nextLine
	}
	for r.rowCount < r.height {
		keys, ok := next()
		if !ok {
			return
		}
		if len(keys.text) > r.rowLength() && isBlank(keys.text[r.rowLength():]) {
			r.unportable.say(keys.number, "the row has spaces after its last pixel, which MLX42 refuses")
			keys.text = keys.text[:r.rowLength()]
		}
		r.addRow(keys)
	}
	for surplus, ok := r.nextLine(); ok; surplus, ok = r.nextLine() {
		if !isBlank(surplus.text) {
			r.addRow(surplus)
		}
	}
}

func (r *xpm42Reader) nextLine() (line, bool) {
	if len(r.rest) == 0 {
		return line{}, false
	}
	var text []byte
	text, r.rest, _ = bytes.Cut(r.rest, []byte("\n"))
	r.linesRead++
	return line{r.linesRead, text}, true
}

func (r *xpm42Reader) nextFilledLine() (line, bool) {
	for {
		l, ok := r.nextLine()
		if !ok || !isBlank(l.text) {
			return l, ok
		}
		r.unportable.say(l.number, "the line is blank, which MLX42 refuses")
	}
}
