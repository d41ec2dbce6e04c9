package model

import (
	"fmt"
	"slices"
)

// A map with a million problems must give a short list, quickly.
const (
	maxListed = 10     // problems of one code; one more stands for the rest
	maxMarked = 20_000 // cells of one code
)

// Validate checks everything that can be told from the level itself. Package
// export checks the file's name and the textures.
func Validate(l *Level) Verdict {
	c := newChecker(l)
	for _, r := range ruleTable {
		switch {
		case !r.holdsFor(l.Format), r.lacksExit(c):
		case r.waitsFor(c):
			r.check(c)
		default:
			c.skip(r.code)
		}
	}
	return c.verdict()
}

// checker gathers the problems of one level.
type checker struct {
	*roleGrid
	header    header // of a .cub
	width     int    // that the rows of a .ber should have
	leaking   []bool // by grid index, the floor that checkClosed found open; nil if there is none
	lineOfRow []int
	severity  func(Code) Severity // the level's Rules.Severity; a direct call would make ruleTable refer to itself

	problems  []Problem
	unchecked []Code
	counts    map[problemKind]int
	summaries map[problemKind]int // the index of the problem that stands for the rest of its kind
}

// problemKind counts spelling apart, so that a summary of it never hides a problem of content.
type problemKind struct {
	code     Code
	spelling bool
}

func newChecker(l *Level) *checker {
	c := &checker{roleGrid: newRoleGrid(l), lineOfRow: make([]int, l.Height()), severity: l.Rules.Severity,
		counts: map[problemKind]int{}, summaries: map[problemKind]int{}}
	for line := range l.FileLines() {
		if line.Row != nil {
			c.lineOfRow[line.Y] = line.Number
		}
	}
	if l.Format == Ber {
		c.width = c.usualWidth()
	} else {
		c.header = readHeader(l)
	}
	return c
}

// report adds a problem, placed at its first cell unless it has a line.
func (c *checker) report(p Problem) {
	if p.Line == 0 && len(p.Cells) > 0 {
		p.Line, p.Column = c.lineOfRow[p.Cells[0].Y], p.Cells[0].X+1
	}
	if p.UndeclaredLetter != 0 { // There are few such letters, and each is declared on its own.
		c.problems = append(c.problems, p)
		return
	}
	kind := problemKind{p.Code, p.Spelling}
	c.counts[kind]++
	if at, summarised := c.summaries[kind]; summarised {
		if summary := &c.problems[at]; len(summary.Cells) < maxMarked {
			summary.Cells = append(summary.Cells, p.Cells...)
		}
		return
	}
	if c.counts[kind] > maxListed {
		c.summaries[kind] = len(c.problems)
		p.Cells = slices.Clone(p.Cells)
	}
	c.problems = append(c.problems, p)
}

// reportEach reports the problem once for each group of touching cells.
func (c *checker) reportEach(cells cellList, p Problem) {
	for _, group := range cells.groups() {
		p.Cells = group
		c.report(p)
	}
}

// isFull reports whether further problems with the code only go into its summary.
func (c *checker) isFull(code Code) bool { return c.counts[problemKind{code: code}] > maxListed }

// skip notes that a rule cannot pass until another problem is fixed.
func (c *checker) skip(code Code) { c.unchecked = append(c.unchecked, code) }

func (c *checker) verdict() Verdict {
	for kind, at := range c.summaries {
		if more := c.counts[kind] - maxListed - 1; more > 0 {
			c.problems[at].Message = fmt.Sprintf("%s (and at least %d more like this)", c.problems[at].Message, more)
		}
	}
	unchecked := slices.DeleteFunc(c.unchecked, func(code Code) bool { return c.severity(code) == Off })
	return Verdict{Unchecked: unchecked}.With(c.level.Rules.Grade(c.problems...)...)
}

// plural chooses between two sentences. The second has a %d for n.
func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return fmt.Sprintf(many, n)
}
