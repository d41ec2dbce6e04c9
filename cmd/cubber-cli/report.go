package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/width"

	"cubber/model"
)

// reporter prints problems the way a compiler does.
type reporter struct {
	out    io.Writer
	colour bool
}

// stream is standard output or standard error.
type stream interface {
	io.Writer
	Fd() uintptr
}

func newReporter(out stream) reporter {
	return reporter{out, term.IsTerminal(int(out.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

const (
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
)

func (r reporter) paint(colour, text string) string {
	if !r.colour {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}

func (r reporter) problems(path string, level *model.Level, problems []model.Problem) {
	for _, p := range problems {
		colour := yellow
		if p.Severity() == model.Error {
			colour = red
		}
		fmt.Fprintf(r.out, "%s:%d:%d: %s: %s [%s]\n", printable(path), max(p.Line, 1), max(p.Column, 1),
			r.paint(colour, string(p.Severity())), printable(p.Message), p.Code)
		if text := lineText(level, p.Line); p.Column > 0 && text != "" {
			shown, indent := excerpt(text, p.Column)
			fmt.Fprintf(r.out, "    %s\n    %s%s\n", shown, strings.Repeat(" ", indent), r.paint(colour, "^"))
		}
		fmt.Fprintf(r.out, "    to fix: %s\n", printable(p.Advice))
	}
}

// reportErrors is for a command that goes on with an invalid map. It leaves out warnings and errors of spelling.
func reportErrors(path string, level *model.Level, problems []model.Problem) {
	errs := slices.DeleteFunc(problems, func(p model.Problem) bool { return p.Spelling || p.Severity() != model.Error })
	newReporter(os.Stderr).problems(path, level, errs)
}

// withInitAdvice names the init command where a letter or a line could be the game's own. The level
// has all the game's letters, so that nothing is said of one that only the bonus program knows.
func withInitAdvice(level *model.Level, problems []model.Problem) []model.Problem {
	for i, p := range problems {
		id := p.UndeclaredLine
		isNewLine := id != "" && !level.Rules.Knows(id) || id.IsColour() && !level.Rules.Declared().SurfaceTextures
		if isNewLine || p.UndeclaredLetter != 0 && level.Legend().Role(p.UndeclaredLetter) == model.Unknown {
			problems[i].Advice += "; to declare what your game knows, run cubber-cli init in the game folder"
		}
	}
	return problems
}

func lineText(level *model.Level, number int) string {
	for line := range level.FileLines() {
		if line.Number == number {
			return string(line.AppendText(nil))
		}
	}
	return ""
}

// excerpt cuts a long line down to the part around a column, and returns where that column is on screen.
func excerpt(text string, column int) (shown string, indent int) {
	const margin = 50
	runes := []rune(text)
	at := min(column-1, len(runes))
	before, after := string(runes[:at]), string(runes[at:])
	if at > margin {
		before = "..." + string(runes[at-margin:at])
	}
	if len(runes) > at+margin {
		after = string(runes[at:at+margin]) + "..."
	}
	for _, r := range printable(before) {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			indent += 2
		case !unicode.Is(unicode.Mn, r):
			indent++
		}
	}
	return printable(before + after), indent + column - 1 - at
}

// printable keeps a file's control characters from acting on the terminal, and makes them visible.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return '→'
		case r == '\n' || unicode.IsGraphic(r):
			return r
		}
		return '·'
	}, text)
}
