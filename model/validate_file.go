package model

import (
	"fmt"
	"strings"
)

func checkEmpty(c *checker) {
	if !content(c) {
		c.report(Problem{Code: Empty, Message: "the file is empty", Advice: "draw a map, or generate one"})
	}
}

func checkEncoding(c *checker) {
	if c.level.Encoding == UTF8 {
		return
	}
	p := Problem{Code: BadEncoding, Line: 1, Spelling: true,
		Message: "the file is saved as UTF-16, which your game cannot read", Advice: "save it as UTF-8 without BOM"}
	if c.level.Encoding == UTF8BOM {
		p.Message = "the file starts with an invisible mark (a BOM), which your game reads as three extra characters"
	}
	c.report(p)
}

func checkLineEnds(c *checker) {
	p := Problem{Code: LineEndings, Spelling: true, WantedEnd: c.level.Rules.Spelling.LineEnd(), Advice: "save the file with Linux line ends (LF)"}
	messages := map[LineEnd]string{
		CRLF: "the file has Windows line ends (CRLF), which most games refuse",
		CR:   "the file has old Mac line ends (CR), which most games refuse",
	}
	if p.WantedEnd == CRLF {
		p.Advice = "save the file with Windows line ends (CRLF)"
		messages[LF] = "the file has Linux line ends (LF), but your game needs Windows line ends"
	}
	for line := range c.level.FileLines() {
		if end := line.End(); end != UsualEnd && end != p.WantedEnd {
			p.Line, p.Message = line.Number, messages[end]
			c.report(p)
			return
		}
	}
}

func checkFinalNewline(c *checker) {
	wanted := c.level.Rules.Spelling
	if !wanted.FinalNewline && !wanted.NoFinalNewline {
		return
	}
	var last FileLine
	for line := range c.level.FileLines() {
		last = line
	}
	p := Problem{Code: FinalNewline, Line: last.Number, Spelling: true}
	switch has := !c.level.NoFinalNewline || last.Line != nil && last.Line.Text == ""; {
	case has && wanted.NoFinalNewline:
		p.Message, p.Advice = "the file ends in a newline, but your game's maps do not", "delete the newline after the last row"
		c.report(p)
	case !has && wanted.FinalNewline:
		p.Message, p.Advice = "the file does not end in a newline, but your game's maps do", "add a newline after the last row"
		c.report(p)
	}
}

// checkRowEnds reports the white space after rows that falls under one code.
// Spaces after a .cub's row are Spacing, and all else is BadChar.
func (c *checker) checkRowEnds(code Code) {
	for _, y := range c.rowAt {
		row := c.level.Rows[y]
		if row.Tail == "" {
			continue
		}
		p := Problem{Code: BadChar, Line: c.lineOfRow[y], Column: len(row.Tiles) + 1, Spelling: true,
			Advice: "delete the spaces and tabs after the last tile"}
		switch tab := strings.IndexByte(row.Tail, '\t'); {
		case c.level.Format == Ber:
			p.Message = fmt.Sprintf("the row ends in %v", Tile(row.Tail[0]))
		case tab >= 0:
			p.Column += tab
			p.Message = "the row ends in a tab"
		default:
			p.Code, p.Message = Spacing, "the row ends in a space, which some games refuse"
		}
		if p.Code == code {
			c.report(p)
		}
	}
}

// checkSpacing warns of white space that the subject allows and real games refuse.
func checkSpacing(c *checker) {
	c.checkRowEnds(Spacing)
	for _, h := range c.header.lines {
		if h.id == "" || h.isAccepted() {
			c.checkLineSpacing(h)
		}
	}
}

func (c *checker) checkLineSpacing(h headerLine) {
	warn := func(offset int, message, advice string) {
		p := h.problem(Spacing, offset, message, advice)
		p.Spelling = true
		c.report(p)
	}
	warnOfTab := func(offset int) {
		warn(offset, "the line has a tab, which some games refuse", "use one space instead")
	}
	if tab := strings.IndexByte(h.text[:h.valueAt], '\t'); tab >= 0 {
		warnOfTab(tab)
	}
	inValue := strings.IndexAny(h.value, blanks)
	switch _, badColour := ParseColour(h.value); {
	case inValue < 0, h.lacksPath:
	case h.kind == TextureValue && h.id.Known() && !c.level.Rules.namesSeveral(h.entry):
		c.report(h.problem(Spacing, h.valueAt+inValue, "the path has a space in it, which some games refuse",
			"rename the file, or export the level, which makes a copy with a simple name"))
	case h.kind == ColourValue && badColour == nil:
		warn(h.valueAt+inValue, "the colour has a space in it, which some games refuse", h.adviceByExample())
	case (h.id == Resolution || h.kind.HasPaths()) && strings.Contains(h.value, "\t"):
		warnOfTab(h.valueAt + inValue)
	}
	if end := h.valueAt + len(h.value); end < len(h.text) && (h.value != "" || h.id == "") {
		warn(end, "the line ends in a space or a tab, which some games refuse", "delete the spaces and tabs at the end of the line")
	}
}
