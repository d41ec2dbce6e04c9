package drawing

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const glyphHeight = 5

// glyph is the rows of one character, with # for a wall.
type glyph [glyphHeight]string

// fontText has blocks of a line of characters with their glyphs below them.
// The strokes of letters and digits join side by side, so that in 3D nobody sees through a corner.
//
//go:embed font.txt
var fontText string

var font = sync.OnceValue(func() map[rune]glyph {
	glyphs := map[rune]glyph{' ': {"..", "..", "..", "..", ".."}}
	for block := range strings.SplitSeq(strings.ReplaceAll(fontText, "\r", ""), "\n\n") {
		lines := strings.Split(block, "\n")
		for i, name := range strings.Fields(lines[0]) {
			var g glyph
			for y := range g {
				g[y] = strings.Fields(lines[1+y])[i]
			}
			glyphs[[]rune(name)[0]] = g
		}
	}
	return glyphs
})

// standIns spell the capitals and signs that Unicode does not take apart into a base and an accent.
var standIns = map[rune]string{
	'ß': "SS", 'ẞ': "SS", 'Æ': "AE", 'Œ': "OE", 'Ø': "O", 'Ł': "L", 'Đ': "D", 'Ð': "D", 'Þ': "TH", 'Ħ': "H",
	'‘': "'", '’': "'", '“': `"`, '”': `"`, '«': "<<", '»': ">>", '–': "-", '—': "-", '×': "X", '❤': "♥", '\t': " ",
}

// glyphsOf returns what a character is drawn as, which for an accent on its own is nothing.
func glyphsOf(character rune) (glyphs []glyph, known bool) {
	for _, part := range norm.NFKD.String(string(character)) {
		if unicode.In(part, unicode.Mn, unicode.Cf) {
			continue
		}
		part = unicode.ToUpper(part)
		spelling, replaced := standIns[part]
		if !replaced {
			spelling = string(part)
		}
		for _, letter := range spelling {
			g, found := font()[letter]
			if !found {
				return nil, false
			}
			glyphs = append(glyphs, g)
		}
	}
	return glyphs, true
}
