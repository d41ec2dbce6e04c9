package model

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// headerLine is a line being judged, with the means to point into it.
type headerLine struct {
	entry
	number int
	text   string
	kind   ValueKind // empty for an unknown identifier
}

func (h headerLine) problem(code Code, offset int, message, advice string) Problem {
	p := Problem{Code: code, Line: h.number, Column: column(h.text, offset), Message: message, Advice: advice}
	if h.kind != "" {
		p.Element = h.id
	}
	return p
}

func (j *judge) checkHeader() {
	rules, is2020 := j.level.Rules, j.level.Is2020()
	first := map[Element]headerLine{}
	var strangers []headerLine
	afterRow := false
	for line := range j.level.FileLines() {
		if line.Line == nil {
			afterRow = true
			continue
		}
		e := line.Line.element()
		h := headerLine{e, line.Number, line.Line.Text, rules.Kind(e.id, e.value)}
		if h.id == "" {
			j.checkSpacing(h)
			continue
		}
		if afterRow {
			afterRow = false
			j.report(h.problem(MapNotLast, h.idAt, "this line comes after the map has started",
				"the map must be the last thing in the file: move all other lines above it"))
		}
		earlier, repeated := first[h.id]
		switch {
		case !rules.Allows(h.id, is2020):
			strangers = append(strangers, h)
		case repeated && !rules.Repeats(h.id):
			j.report(h.problem(DuplicateElement, h.idAt,
				fmt.Sprintf("%s is already set on line %d", h.id, earlier.number), "keep one of the two lines"))
		default:
			if !repeated {
				first[h.id] = h
			}
			j.checkValue(h)
			j.checkSpacing(h)
		}
	}
	j.checkPresence(first, j.checkStrangers(strangers, first), is2020)
	j.checkColoursDiffer(first[FloorColour], first[CeilingColour])
}

// checkStrangers reports unknown identifiers, and returns the missing elements that they misspell.
func (j *judge) checkStrangers(strangers []headerLine, present map[Element]headerLine) map[Element]bool {
	misspelt := map[Element]bool{}
	for _, h := range strangers {
		p := h.problem(UnknownIdentifier, h.idAt, quote(string(h.id))+" is not an identifier of a .cub header",
			"delete the line, or start it with NO, SO, WE, EA, F or C and a space")
		if h.id == SpriteTexture {
			p.Advice = "delete the line; only the 2020 subject, which an R line selects, has a sprite texture"
		} else if meant, ok := resembles(h.id, present); ok && !misspelt[meant] {
			misspelt[meant] = true
			p.Element = meant
			p.Advice = fmt.Sprintf("for the %s, start the line with %s and a space", meant.Meaning(), meant)
		}
		j.report(p)
	}
	return misspelt
}

// resembles finds the absent element that an identifier starts with, in any case.
func resembles(id Element, present map[Element]headerLine) (Element, bool) {
	for _, known := range required() {
		if _, has := present[known]; !has && len(id) >= len(known) && strings.EqualFold(string(id[:len(known)]), string(known)) {
			return known, true
		}
	}
	return "", false
}

func required() []Element {
	return []Element{NorthTexture, SouthTexture, WestTexture, EastTexture, FloorColour, CeilingColour}
}

func (j *judge) checkPresence(present map[Element]headerLine, misspelt map[Element]bool, is2020 bool) {
	for _, id := range required() {
		if _, has := present[id]; has {
			continue
		}
		if id.IsColour() {
			j.skip(ColourSyntax)
		} else {
			j.skip(TextureMissing)
		}
		if !misspelt[id] {
			j.report(Problem{Code: MissingElement, Element: id, Advice: "add a line such as " + id.example(),
				Message: fmt.Sprintf("the %s (%s) is missing", id.Meaning(), id)})
		}
	}
	if !is2020 {
		return
	}
	j.report(present[Resolution].problem(Dialect2020, present[Resolution].idAt,
		"the R line makes this a map of the 2020 subject, which current games refuse",
		"for a current game, export it without the 2020 dialect"))
	if _, has := present[SpriteTexture]; !has {
		j.report(Problem{Code: MissingSprite, Element: SpriteTexture, Advice: "add a line such as " + SpriteTexture.example(),
			Message: "the sprite texture (S) is missing, which most 2020 games need"})
	}
}

func (e Element) example() string { return e.exampleOf(Rules{}.Kind(e, "")) }

func (e Element) exampleOf(kind ValueKind) string {
	switch {
	case kind == ColourValue:
		return string(e) + " 90,60,30"
	case e == Resolution:
		return "R 1280 720"
	}
	return fmt.Sprintf("%s textures/%s.xpm", e, strings.Fields(e.Meaning())[0])
}

func (j *judge) checkValue(h headerLine) {
	var code Code
	var err error
	switch {
	case h.kind == ColourValue:
		code = ColourSyntax
		if _, err = ParseColour(h.value); errors.Is(err, errColourRange) {
			code = ColourRange
		}
	case h.id == Resolution:
		code = BadResolution
		_, _, err = ParseResolution(h.value)
	case h.kind == TextValue: // only the game knows what is right
	case h.value == "":
		j.skip(TextureMissing)
		code, err = MissingPath, errors.New("it has no path")
	default:
		j.checkPathLetters(h)
	}
	if err != nil {
		j.report(h.problem(code, h.valueAt, fmt.Sprintf("the %s is wrong: %v", j.level.Rules.Meaning(h.id, h.value), err),
			"write it like "+h.id.exampleOf(h.kind)))
	}
}

// checkPathLetters finds control characters, which no editor shows and no file's name should have.
func (j *judge) checkPathLetters(h headerLine) {
	for i, r := range h.value {
		if unicode.IsControl(r) && r != '\t' {
			j.report(h.problem(BadChar, h.valueAt+i, fmt.Sprintf("the path has %v in it", Tile(r)), "type the path again"))
			return
		}
	}
}

// checkSpacing warns of white space that the subject allows and real games refuse.
func (j *judge) checkSpacing(h headerLine) {
	warn := func(offset int, what, advice string, spelling bool) {
		p := h.problem(Spacing, offset, what+", which some games refuse", advice)
		p.Spelling = spelling
		j.report(p)
	}
	end := h.valueAt + len(h.value)
	inValue := strings.IndexAny(h.value, blanks)
	_, badColour := ParseColour(h.value)
	if tab := strings.IndexByte(h.text[:h.valueAt], '\t'); tab >= 0 {
		warn(tab, "the line has a tab", "use one space instead", true)
	}
	switch {
	case inValue < 0:
	case h.kind == TextureValue && h.id.Known():
		warn(h.valueAt+inValue, "the path has a space in it", "rename the file, or export the level, which copies it under a plain name", false)
	case h.kind == ColourValue && badColour == nil:
		warn(h.valueAt+inValue, "the colour has a space in it", "write it like "+h.id.exampleOf(h.kind), true)
	case (h.id == Resolution || h.kind == TextureValue) && strings.Contains(h.value, "\t"):
		warn(h.valueAt+inValue, "the line has a tab", "use one space instead", true)
	}
	if end < len(h.text) && (h.value != "" || h.id == "") {
		warn(end, "the line ends in white space", "delete the white space", true)
	}
}

func (j *judge) checkColoursDiffer(floor, ceiling headerLine) {
	below, err1 := ParseColour(floor.value)
	above, err2 := ParseColour(ceiling.value)
	if err1 == nil && err2 == nil && below == above {
		j.report(ceiling.problem(SameColours, ceiling.valueAt,
			"the floor and the ceiling are the same colour, but the subject asks for two", "change one of them"))
	}
}

// Place returns a problem with the line and column of the element's value filled in.
func (l *Level) Place(p Problem) Problem {
	for line := range l.FileLines() {
		if line.Line != nil && line.Line.element().id == p.Element {
			p.Line, p.Column = line.Number, column(line.Line.Text, line.Line.element().valueAt)
			break
		}
	}
	return p
}
