package texture

import (
	"bytes"
	"fmt"
	"slices"
	"unicode/utf8"
)

// pageSize matters because MiniLibX maps a file into memory and counts on a
// zero byte after it, which a file that fills its last page does not have.
const pageSize = 4096

// longestWholeKey is how many characters of a key fit in the int that MiniLibX keeps it in.
const longestWholeKey = 4

// looksLikeXPM does not insist on "/* XPM */", which many converters leave out.
func looksLikeXPM(text []byte) bool {
	start := text[:min(len(text), 256)]
	if bytes.Contains(start, []byte("/* XPM */")) || bytes.Contains(start, []byte("static char")) {
		return true
	}
	scanner := xpmScanner{rest: text, damage: new(notes)}
	first, _ := scanner.next()
	_, _, err := parseHeader(first)
	return err == nil
}

type xpmReader struct{ pixmap }

func readXPM(text []byte, spelled spelling) (*Texture, error) {
	var r xpmReader
	scanner := xpmScanner{rest: text, damage: &r.damage}
	first, ok := scanner.next()
	if !ok {
		return nil, &FormatError{Problem: `the XPM file has no header: add a line such as "64 64 2 1", in straight double quotes`}
	}
	h, options, err := parseHeader(first)
	if err != nil {
		return nil, err
	}
	if err := r.start(h, len(text)); err != nil {
		return nil, err
	}
	if err := r.readPalette(scanner.next, r.parseColour, " c #FF8000"); err != nil {
		return nil, err
	}
	hasExtensions := bytes.Contains(options, []byte("XPMEXT"))
	for keys, ok := scanner.next(); ok; keys, ok = scanner.next() {
		if hasExtensions && r.rowCount == r.height {
			break
		}
		r.addRow(keys)
	}
	r.noteMiniLibXProblems(spelled)
	t, err := r.finish(XPM)
	if err == nil {
		t.OnlySlow = len(t.Unportable) == 1 && r.keyLength > longestPortableKey && r.keyLength <= longestWholeKey
	}
	return t, err
}

func (r *xpmReader) noteMiniLibXProblems(spelled spelling) {
	spelled.noteEncoding(&r.unportable, "MiniLibX")
	if slices.Max(r.palette.keys) >= utf8.RuneSelf {
		r.unportable.say(0, "some keys are not ASCII characters, which crashes MiniLibX")
	}
	if spelled.length%pageSize == 0 {
		r.unportable.say(0, fmt.Sprintf("the file's length is a multiple of %d bytes, so MiniLibX reads past its end and sometimes crashes", pageSize))
	}
	switch { // This comes last, since slowness is the least of these.
	case r.keyLength > longestWholeKey:
		r.unportable.say(r.line, fmt.Sprintf("keys have %d characters; MiniLibX looks only at the last %d, and may mix up colours", r.keyLength, longestWholeKey))
	case r.keyLength > longestPortableKey:
		r.unportable.say(r.line, fmt.Sprintf("keys have %d characters; with more than %d, MiniLibX searches the whole list of colours for every pixel",
			r.keyLength, longestPortableKey))
	}
}
