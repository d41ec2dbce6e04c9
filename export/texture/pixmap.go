package texture

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
)

// longestPortableKey is the most characters per pixel that suit both libraries.
const longestPortableKey = 2

// line is a piece of a file, and the number of the line that it stands on.
type line struct {
	number int
	text   []byte
}

// header is the four numbers that XPM and XPM42 both start with.
type header struct {
	line                                  int
	width, height, colourCount, keyLength int
}

// parseHeader also gives what follows the numbers.
func parseHeader(l line) (h header, rest []byte, err error) {
	h.line, rest = l.number, l.text
	for _, field := range []*int{&h.width, &h.height, &h.colourCount, &h.keyLength} {
		var word []byte
		word, rest = cutWord(rest)
		number, err := strconv.ParseInt(string(word), 10, 32)
		if err != nil || number < 1 {
			return h, nil, &FormatError{l.number, fmt.Sprintf("the header %s must start with four whole numbers from 1 up: width, height, colours and characters per pixel",
				quote(l.text))}
		}
		*field = int(number)
	}
	return h, rest, nil
}

// check refuses a header that is over a limit, or that asks for more than the file holds.
func (h header) check(fileLength int) error {
	if err := checkSides(h.width, h.height); err != nil {
		return LimitError(atLine(h.line, err.Error()))
	}
	const shortestColour = len(" #123\n")
	if int64(h.colourCount)*(int64(h.keyLength)+int64(shortestColour)) > int64(fileLength) {
		return &FormatError{h.line, fmt.Sprintf("the file is too short for what its header says (colours: %d, characters per pixel: %d): it was cut off, or the header is wrong",
			h.colourCount, h.keyLength)}
	}
	// A file that has lost up to half of its pixels is still worth showing.
	return checkPromisedSize(h.line, h.width, h.height, 2*int64(fileLength/h.keyLength))
}

func (h header) rowLength() int { return h.width * h.keyLength }

// pixmap builds a texture from what XPM and XPM42 have in common: a header,
// a colour for each key, and rows of keys.
type pixmap struct {
	header
	palette    *keyTable
	image      *image.NRGBA
	rowCount   int
	lastLine   int
	damage     notes
	unportable notes
	remarks    notes
}

// start takes the memory that h asks for, if it is reasonable.
func (p *pixmap) start(h header, fileLength int) error {
	if err := h.check(fileLength); err != nil {
		return err
	}
	p.header, p.lastLine = h, h.line
	p.palette = newKeyTable(h.colourCount, h.keyLength)
	return nil
}

// readPalette reads as many colours as the header promises. parse is given
// what follows the key, and reports whether that describes a colour.
func (p *pixmap) readPalette(next func() (line, bool), parse func(line) (color.NRGBA, bool), example string) error {
	for i := range p.colourCount {
		entry, ok := next()
		if !ok {
			return &FormatError{p.lastLine, fmt.Sprintf("the file ends after %d of the %d colours that its header asks for", i, p.colourCount)}
		}
		p.lastLine = entry.number
		key := entry.text[:min(p.keyLength, len(entry.text))]
		colour, ok := parse(line{entry.number, entry.text[len(key):]})
		if !ok {
			return &FormatError{entry.number, fmt.Sprintf("%s should be colour %d of %d: a %d-character key, then something like %q; correct it, or the numbers on line %d",
				quote(entry.text), i+1, p.colourCount, p.keyLength, example, p.line)}
		}
		p.define(entry.number, key, colour)
	}
	return nil
}

func (p *pixmap) define(lineNumber int, key []byte, colour color.NRGBA) {
	if earlier, ok := p.palette.get(key); ok && earlier != colour {
		p.damage.add("repeated key", lineNumber, func() string {
			return fmt.Sprintf("the key %s already has another colour; the later one is shown", quote(key))
		})
	}
	p.palette.set(key, colour)
}

func (p *pixmap) addRow(keys line) {
	y := p.rowCount
	p.rowCount++
	if y >= p.height {
		return
	}
	if y == 0 {
		p.image = image.NewNRGBA(image.Rect(0, 0, p.width, p.height))
	}
	p.lastLine = keys.number
	if len(keys.text) != p.rowLength() {
		p.damage.add("row length", keys.number, func() string {
			return fmt.Sprintf("row %d has %d characters, but the header on line %d asks for %d", y+1, len(keys.text), p.line, p.rowLength())
		})
	}
	for x := range min(p.width, len(keys.text)/p.keyLength) {
		key := keys.text[x*p.keyLength:][:p.keyLength]
		colour, ok := p.palette.get(key)
		if !ok {
			p.damage.add("unknown key", keys.number, func() string {
				return fmt.Sprintf("pixel %d has the key %s, which is not in the list of colours; it is shown transparent", x+1, quote(key))
			})
		}
		p.image.SetNRGBA(x, y, colour)
	}
}

func (p *pixmap) finish(format Format) (*Texture, error) {
	if p.rowCount == 0 {
		return nil, &FormatError{p.lastLine, "the file ends after its colours, without any rows of pixels"}
	}
	if p.rowCount != p.height {
		sentence := "the file has %d rows of pixels, but the header on line %d says %d; the missing ones are shown transparent"
		if p.rowCount > p.height {
			sentence = "the file has %d rows of pixels, but the header on line %d says %d; those after this line are left out"
		}
		p.damage.say(p.lastLine, fmt.Sprintf(sentence, p.rowCount, p.line, p.height))
	}
	return &Texture{Image: p.image, Format: format, Damage: p.damage.messages(), Unportable: p.unportable.messages(), Remarks: p.remarks.messages()}, nil
}
