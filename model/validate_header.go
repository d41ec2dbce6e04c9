package model

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// header is the text of a .cub around its map, sorted out for the checks.
type header struct {
	lines    []headerLine
	accepted []headerLine           // those that are neither blank, unknown nor duplicates
	first    map[Element]headerLine // of the accepted lines
	misspelt map[Element]bool       // the absent elements that an unknown line seems to mean
}

type headerLine struct {
	entry
	number int
	text   string
	kind   ValueKind // empty for an identifier that neither subject nor the game has
	source *Line

	lacksPath   bool    // its kind needs a path, and it has none
	afterRow    bool    // it is the first text after a row
	unknown     bool    // the level may not have its identifier
	meant       Element // what an unknown identifier seems to mean
	duplicateOf int     // the number of the line that has set the element already
}

func readHeader(l *Level) header {
	all := header{first: map[Element]headerLine{}, misspelt: map[Element]bool{}}
	rules, is2020, afterRow := l.Rules, l.Is2020(), false
	for line := range l.FileLines() {
		if line.Line == nil {
			afterRow = true
			continue
		}
		e := line.Line.element()
		h := headerLine{entry: e, number: line.Number, text: line.Line.Text, kind: rules.Kind(e.id, e.value), source: line.Line}
		h.lacksPath = h.kind.HasPaths() && len(rules.paths(e)) == 0
		if h.id != "" {
			h.afterRow, afterRow = afterRow, false
			h.unknown = !rules.Allows(h.id, is2020)
		}
		if !rules.Repeats(h.id) {
			h.duplicateOf = all.first[h.id].number
		}
		if h.isAccepted() {
			all.accepted = append(all.accepted, h)
			if !all.has(h.id) {
				all.first[h.id] = h
			}
		}
		all.lines = append(all.lines, h)
	}
	for i, h := range all.lines {
		if meant := all.resembles(h.id); h.unknown && meant != "" && !all.misspelt[meant] {
			all.lines[i].meant, all.misspelt[meant] = meant, true
		}
	}
	return all
}

func (all header) has(id Element) bool { return all.first[id].id != "" }

// resembles returns the absent element that an identifier starts with, in small or capital letters.
func (all header) resembles(id Element) Element {
	for _, known := range requiredElements() {
		if len(id) >= len(known) && strings.EqualFold(string(id[:len(known)]), string(known)) && !all.has(known) {
			return known
		}
	}
	return ""
}

func requiredElements() []Element {
	return []Element{NorthTexture, SouthTexture, WestTexture, EastTexture, FloorColour, CeilingColour}
}

func (h headerLine) isAccepted() bool { return h.id != "" && !h.unknown && h.duplicateOf == 0 }

// problem points to a byte offset in the line.
func (h headerLine) problem(code Code, offset int, message, advice string) Problem {
	p := Problem{Code: code, Line: h.number, Column: column(h.text, offset), Message: message, Advice: advice}
	if h.kind != "" {
		p.Element = h.id
	}
	return p
}

// column turns a byte offset into a column.
func column(text string, offset int) int { return utf8.RuneCountInString(text[:offset]) + 1 }

func (h headerLine) adviceByExample() string {
	return fmt.Sprintf("write it like %s", exampleLine(h.id, h.kind))
}

func exampleLine(id Element, kind ValueKind) string {
	switch {
	case kind == ColourValue:
		return string(id) + " " + exampleColour
	case kind == MixedValue:
		return fmt.Sprintf("%s textures/%s.xpm 2.5 1.5", id, id.Name())
	case kind == TextValue && id != Resolution:
		return string(id) + " 1"
	case id == Resolution:
		return "R 1280 720"
	}
	return fmt.Sprintf("%s textures/%s.xpm", id, id.Name())
}

func checkMapIsLast(c *checker) {
	for _, h := range c.header.lines {
		if h.afterRow {
			c.report(h.problem(MapNotLast, h.idAt, "this line is below the start of the map",
				"move it above the map, which must be the last thing in the file"))
		}
	}
}

func checkDuplicates(c *checker) {
	for _, h := range c.header.lines {
		if h.duplicateOf != 0 {
			c.report(h.problem(DuplicateElement, h.idAt,
				fmt.Sprintf("%s is already set on line %d", h.id, h.duplicateOf), "keep one of the two lines"))
		}
	}
}

// checkIdentifiers reports all the lines of one bonus identifier as one problem.
func checkIdentifiers(c *checker) {
	scene, reported := Scene{}, map[Element]bool{}
	for id, h := range c.header.first {
		scene[id] = h.value
	}
	for _, h := range c.header.lines {
		if !h.unknown {
			continue
		}
		p := h.problem(UnknownIdentifier, h.idAt, fmt.Sprintf("a header line cannot start with %s", quote(string(h.id))),
			"delete the line, or start it with NO, SO, WE, EA, F or C and a space")
		switch _, isBonus := scene.BonusHeader(*h.source); {
		case isBonus && reported[h.id]:
			continue
		case isBonus:
			p.UndeclaredLine, reported[h.id] = h.id, true
			p.Advice = "if your game knows it, declare it as a bonus header line; if not, delete the line"
		case h.id == SpriteTexture:
			p.Advice = "delete the line; S is only for the 2020 subject, whose levels have an R line"
		case h.meant != "":
			p.Element = h.meant
			p.Advice = fmt.Sprintf("for the %s, start the line with %s and a space", h.meant.Meaning(), h.meant)
		}
		c.report(p)
	}
}

func checkRequiredLines(c *checker) {
	// A misspelt line has its own error, unless the project allows unknown lines.
	explained := c.severity(UnknownIdentifier) == Error
	rules := c.level.Rules
	for _, id := range c.level.MissingElements() {
		if explained && c.header.misspelt[id] {
			continue
		}
		p := c.absent(MissingElement, id, fmt.Sprintf("the %s (%s) is missing", rules.Meaning(id, ""), id))
		if at, needed := c.level.cellThatNeeds(id); needed {
			p.Message, p.Cells = fmt.Sprintf("the map has %v, but the %s line that this letter needs is missing", c.level.At(at), id), []Cell{at}
		}
		c.report(p)
	}
}

func checkSpriteLine(c *checker) {
	if c.header.has(Resolution) && !c.header.has(SpriteTexture) {
		c.report(c.absent(MissingSprite, SpriteTexture, "the sprite texture (S) is missing, and most games of the 2020 subject need it"))
	}
}

func (c *checker) absent(code Code, id Element, message string) Problem {
	return Problem{Code: code, Element: id, Message: message,
		Advice: fmt.Sprintf("add a line such as %s", exampleLine(id, c.level.Rules.Kind(id, "")))}
}

func checkDialect(c *checker) {
	if h, has := c.header.first[Resolution]; has {
		c.report(h.problem(Dialect2020, h.idAt, "the R line is from the 2020 subject, and newer games refuse it",
			"if your game follows today's subject, export the level for that subject"))
	}
}

func (c *checker) reportValue(h headerLine, code Code, reason error) {
	c.report(h.problem(code, h.valueAt,
		fmt.Sprintf("the %s is wrong: %v", c.level.Rules.Meaning(h.id, h.value), reason), h.adviceByExample()))
}

func checkResolution(c *checker) {
	for _, h := range c.header.accepted {
		if h.id != Resolution {
			continue
		}
		if _, _, err := ParseResolution(h.value); err != nil {
			c.reportValue(h, BadResolution, err)
		}
	}
}

func checkColours(c *checker) {
	if !bothColours(c) {
		c.skip(ColourSyntax)
	}
	for _, h := range c.header.accepted {
		if h.kind != ColourValue {
			continue
		}
		_, err := ParseColour(h.value)
		if _, tooLarge := errors.AsType[colourRangeError](err); tooLarge {
			c.reportValue(h, ColourRange, err)
		} else if h.id.IsColour() && LooksLikePath(h.value) {
			p := h.problem(ColourSyntax, h.valueAt, fmt.Sprintf("the %s line has a path, but the subject wants a colour there", h.id),
				fmt.Sprintf("if your game draws textures on the floor and the ceiling, allow them; if not, write it like %s", exampleLine(h.id, h.kind)))
			p.UndeclaredLine = h.id
			c.report(p)
		} else if err != nil {
			c.reportValue(h, ColourSyntax, err)
		}
	}
}

func checkColoursDiffer(c *checker) {
	ceiling := c.header.first[CeilingColour]
	below, floorErr := ParseColour(c.header.first[FloorColour].value)
	above, ceilingErr := ParseColour(ceiling.value)
	if ceiling.kind == ColourValue && floorErr == nil && ceilingErr == nil && below == above {
		c.report(ceiling.problem(SameColours, ceiling.valueAt,
			"the floor and the ceiling have the same colour", "change one of them, so that the player can tell them apart"))
	}
}

func checkPaths(c *checker) {
	for _, h := range c.header.accepted {
		if !h.lacksPath {
			continue
		}
		message := fmt.Sprintf("the %s has no path", c.level.Rules.Meaning(h.id, h.value))
		if h.id.IsColour() && h.value != "" {
			message = fmt.Sprintf("the %s line has a colour, but your game needs the path of a texture there", h.id)
		}
		c.report(h.problem(MissingPath, h.valueAt, message, h.adviceByExample()))
	}
}

// checkPathCharacters finds control characters, which no editor shows and no file's name should have.
func (c *checker) checkPathCharacters() {
	for _, h := range c.header.accepted {
		i := strings.IndexFunc(h.value, func(r rune) bool { return unicode.IsControl(r) && r != '\t' })
		if h.kind.HasPaths() && i >= 0 {
			r, _ := utf8.DecodeRuneInString(h.value[i:])
			c.report(h.problem(BadChar, h.valueAt+i, fmt.Sprintf("the path has %v in it", Tile(r)), "type the path again"))
		}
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
