package model

import (
	"fmt"

	"cubber/model/internal/measure"
)

func (j *judge) checkBer() {
	j.checkOuterBlankLines()
	if len(j.rowAt) == 0 {
		return
	}
	j.checkGaps(BlankLine, "delete the line, or fill it with tiles")
	j.checkLetters()
	width := j.usualWidth()
	j.checkRowLengths(width)
	j.checkBorder(width)
	j.checkExactlyOne(Spawn, j.spawns, NoPlayer, MultiplePlayers, "player", "P")
	j.checkExactlyOne(Exit, j.exits, NoExit, MultipleExits, "exit", "E")
	if j.lacks(Collectible, j.collectibles, NoCollectible) {
		j.report(Problem{Code: NoCollectible, Message: "the map has no collectible",
			Advice: "place at least one collectible (C) on the floor"})
	}
	j.checkPath()
	j.checkScreen(width)
}

func (j *judge) checkOuterBlankLines() {
	previous := -1
	for line := range j.level.FileLines() {
		if line.Line == nil || line.Line.Before == previous {
			continue
		}
		previous = line.Line.Before
		p := Problem{Code: BlankLine, Line: line.Number, Column: 1, Spelling: true,
			Message: "a blank line follows the map", Advice: "delete it; one final newline is fine"}
		if previous == 0 {
			p.Message, p.Advice = "a blank line comes before the map", "delete it, so that the map starts on line 1"
		}
		j.report(p)
	}
}

// visibleLength leaves out invisible characters, which have their own problem.
func (j *judge) visibleLength(y int) int {
	tiles := j.level.Rows[y].Tiles
	if j.unknown.total == 0 { // spares a sound map a pass over its cells
		return len(tiles)
	}
	return measure.Visible(tiles)
}

func (j *judge) usualWidth() int {
	var poll measure.Poll
	for y, row := range j.level.Rows {
		poll.Vote(len(row.Tiles), j.visibleLength(y))
	}
	return poll.Winner
}

func (j *judge) checkRowLengths(width int) {
	for _, y := range j.rowAt {
		length := len(j.level.Rows[y].Tiles)
		if length == width || j.visibleLength(y) == width {
			continue
		}
		from, to, verb := length, width, "add"
		if length > width {
			from, to, verb = width, length, "remove"
		}
		p := Problem{Code: NotRectangular, Line: j.lineOfRow[y], Column: from + 1, Surplus: length - width,
			Message: fmt.Sprintf("this row is %s long, but the map is %d wide", count(length, "tile"), width),
			Advice:  fmt.Sprintf("%s %s, so that all rows are equally long", verb, count(to-from, "tile"))}
		if j.counts[tally{code: NotRectangular}] > maxListed {
			to = from + 1 // enough to mark the row, when thousands are wrong
		}
		p.Cells = rowCells(y, from, to)
		j.report(p)
	}
}

func (j *judge) checkBorder(width int) {
	var open cellList
	for i, y := range j.rowAt {
		length := len(j.level.Rows[y].Tiles)
		check := func(x int) {
			if j.roles[j.index(x, i)].Walkable() {
				open.add(Cell{x, y})
			}
		}
		if i == 0 || i == len(j.rowAt)-1 {
			for x := range length {
				check(x)
			}
			continue
		}
		check(0)
		if length == width && length > 1 { // where a row of another length ends is not the border
			check(length - 1)
		}
	}
	j.reportEach(open, func([]Cell) Problem {
		return Problem{Code: OpenBorder, Message: "the border is open here",
			Advice: "make every cell around the map a wall (1), the corners too"}
	})
}

func (j *judge) checkPath() {
	if j.spawns.total == 0 || j.exits.total+j.collectibles == 0 {
		j.skip(UnreachableCollectible, UnreachableExit)
		return
	}
	f := j.floodFromSpawns()
	collectibles := f.missed(Collectible)
	f.crossExits()
	behindExit, collectibles := f.sift(collectibles, Collectible)
	exits := f.missed(Exit)
	f.crossHazards()

	these := func(group []Cell) string {
		if len(group) == 1 {
			return "this collectible"
		}
		return "these " + count(len(group), "collectible")
	}
	const advice = "open a way through the walls; the player does not move diagonally"
	j.reportUnreached(f, collectibles, Collectible, UnreachableCollectible, these, advice)
	switch {
	case j.level.Rules.ExitPassable || behindExit.total == 0:
	case j.exits.total > 1: // it depends on which exit stays
		j.skip(UnreachableCollectible)
	default:
		j.reportEach(behindExit, func(group []Cell) Problem {
			return Problem{Code: UnreachableCollectible,
				Message: "the only way to " + these(group) + " is through the exit, which is a wall until everything is collected",
				Advice:  "open a way around the exit; if your game lets the player cross it, set exit_blocks = false in cubber.toml"}
		})
	}
	j.reportUnreached(f, exits, Exit, UnreachableExit, func([]Cell) string { return "the exit" }, advice)
}

func (j *judge) checkScreen(width int) {
	rules, height := j.level.Rules, len(j.rowAt)
	if columns, rows := rules.Screen(); width > columns || height > rows {
		j.report(Problem{Code: ExceedsScreen,
			Message: fmt.Sprintf("at %d pixels a tile, this %d×%d map is larger than a 1920×1080 screen", rules.tileSize(), width, height),
			Advice:  fmt.Sprintf("keep it within %d×%d, unless your game scrolls", columns, rows)})
	}
}
