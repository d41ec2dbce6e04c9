package model

import (
	"fmt"
	"slices"
	"unicode/utf8"
)

// A map with a million faults must give a short list, quickly.
const (
	maxListed = 10     // problems of one code; one more stands for the rest
	maxMarked = 20_000 // cells of one code
)

// Validate judges everything that can be told from the level itself. Its
// file's name and its textures are judged by the export package.
func Validate(l *Level) Verdict {
	j := newJudge(l)
	if len(j.rowAt) == 0 && !slices.ContainsFunc(l.Lines, func(line Line) bool { return !line.isBlank() }) {
		return Verdict{
			Problems:  []Problem{{Code: Empty, Message: "the file has no content", Advice: "draw a map, or generate one"}},
			Unchecked: slices.Concat(mapCodes(), headerCodes()),
		}
	}
	j.checkSpelling()
	if l.Format == Ber {
		j.checkBer()
	} else {
		j.checkHeader()
		j.checkCubMap()
	}
	return j.verdict()
}

// judge gathers the problems of one level.
type judge struct {
	*survey
	lineOfRow []int
	problems  []Problem
	unchecked []Code
	counts    map[tally]int
	rests     map[tally]int // where in problems the one that stands for the rest is
}

// tally keeps spelling apart, so that a summary of it never hides a fault of content.
type tally struct {
	code     Code
	spelling bool
}

func newJudge(l *Level) *judge {
	j := &judge{survey: newSurvey(l), lineOfRow: make([]int, l.Height()), counts: map[tally]int{}, rests: map[tally]int{}}
	for line := range l.FileLines() {
		if line.Row != nil {
			j.lineOfRow[line.Y] = line.Number
		}
	}
	return j
}

// report adds a problem, placed at its first cell unless it has a line.
func (j *judge) report(p Problem) {
	if p.Line == 0 && len(p.Cells) > 0 {
		p.Line, p.Column = j.lineOfRow[p.Cells[0].Y], p.Cells[0].X+1
	}
	kind := tally{p.Code, p.Spelling}
	j.counts[kind]++
	if at, summarised := j.rests[kind]; summarised {
		if rest := &j.problems[at]; len(rest.Cells) < maxMarked {
			rest.Cells = append(rest.Cells, p.Cells...)
		}
		return
	}
	if j.counts[kind] > maxListed {
		j.rests[kind] = len(j.problems)
		p.Cells = slices.Clone(p.Cells)
	}
	j.problems = append(j.problems, p)
}

// reportEach reports one problem for each group of touching cells.
func (j *judge) reportEach(cells cellList, describe func(group []Cell) Problem) {
	for _, group := range cells.groups() {
		p := describe(group)
		p.Cells = group
		j.report(p)
	}
}

// reportUnreached tells what is walled off from what only hazards block, by a flood that has since crossed those.
func (j *judge) reportUnreached(f *flood, cells cellList, role Role, code Code, name func([]Cell) string, advice string) {
	behindHazards, walledOff := f.sift(cells, role)
	j.reportEach(walledOff, func(group []Cell) Problem {
		return Problem{Code: code, Message: "the player cannot reach " + name(group), Advice: advice}
	})
	j.reportEach(behindHazards, func(group []Cell) Problem {
		return Problem{Code: code, Message: "every way to " + name(group) + " crosses an enemy or a trap",
			Advice: "open a way around; if the player can get past them in your game, set hazards_block = false in cubber.toml"}
	})
}

func (j *judge) skip(codes ...Code) { j.unchecked = append(j.unchecked, codes...) }

func (j *judge) verdict() Verdict {
	for kind, at := range j.rests {
		if more := j.counts[kind] - maxListed - 1; more > 0 {
			j.problems[at].Message += fmt.Sprintf(" (and at least %d more like this)", more)
		}
	}
	return Verdict{Unchecked: j.unchecked}.With(j.problems...)
}

func mapCodes() []Code {
	return []Code{BadChar, OpenBorder, NoPlayer, NoExit, NoCollectible, UnreachableCollectible,
		UnreachableExit, ExceedsScreen, NoSpawn, NotClosed, UnreachableFloor}
}

func headerCodes() []Code { return []Code{MissingElement, ColourSyntax, TextureMissing} }

// column turns a byte offset into a column.
func column(text string, offset int) int { return utf8.RuneCountInString(text[:offset]) + 1 }

// count spells "1 tile" or "3 tiles".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
