package model

import (
	"fmt"
	"slices"

	"cubber/model/internal/measure"
)

func checkBerBlankLines(c *checker) {
	previous := -1
	for line := range c.level.FileLines() {
		if line.Line == nil || line.Line.Before == previous {
			continue
		}
		previous = line.Line.Before
		p := Problem{Code: BlankLine, Line: line.Number, Column: 1, Spelling: true,
			Message: "there is a blank line after the map", Advice: "delete it; one newline after the last row is fine"}
		if previous == 0 {
			p.Message, p.Advice = "there is a blank line before the map", "delete it, so that the map starts on line 1"
		}
		c.report(p)
	}
	c.reportGaps(BlankLine, "delete the line, or fill it with tiles")
}

// visibleLength leaves out invisible characters, which have their own problem.
func (c *checker) visibleLength(y int) int {
	tiles := c.level.Rows[y].Tiles
	if c.unknown.total == 0 { // This saves a valid map a pass over its cells.
		return len(tiles)
	}
	return measure.Visible(tiles)
}

func (c *checker) usualWidth() int {
	var poll measure.Poll
	for y, row := range c.level.Rows {
		poll.Vote(len(row.Tiles), c.visibleLength(y))
	}
	return poll.Winner
}

func checkRowLengths(c *checker) {
	for _, y := range c.rowAt {
		length := len(c.level.Rows[y].Tiles)
		if length == c.width || c.visibleLength(y) == c.width {
			continue
		}
		from, to := min(length, c.width), max(length, c.width)
		p := Problem{Code: NotRectangular, Line: c.lineOfRow[y], Column: from + 1, Surplus: length - c.width,
			Message: fmt.Sprintf("the length of this row is %d, but the width of the map is %d", length, c.width),
			Advice:  plural(to-from, "add 1 tile to the row", "add %d tiles to the row")}
		if length > c.width {
			p.Advice = plural(to-from, "remove 1 tile from the row", "remove %d tiles from the row")
		}
		if c.isFull(NotRectangular) {
			to = from + 1 // When thousands of rows are wrong, one cell is enough to mark each.
		}
		p.Cells = rowCells(y, from, to)
		c.report(p)
	}
}

func checkBorder(c *checker) {
	c.reportEach(c.onBorder(Role.Walkable), Problem{Code: OpenBorder, Message: "the border is open here",
		Advice: "put walls (1) all around the map, also in the corners"})
}

// onBorder lists the cells in the border of a .ber whose role is wanted.
func (c *checker) onBorder(wanted func(Role) bool) (found cellList) {
	for i, y := range c.rowAt {
		length := len(c.level.Rows[y].Tiles)
		check := func(x int) {
			if wanted(c.roles[c.index(x, i)]) {
				found.add(Cell{x, y})
			}
		}
		if i == 0 || i == len(c.rowAt)-1 {
			for x := range length {
				check(x)
			}
			continue
		}
		check(0)
		if length == c.width && length > 1 { // A row of the wrong length does not end at the border.
			check(length - 1)
		}
	}
	return found
}

func checkHasPlayer(c *checker) {
	c.reportNone(Spawn, c.players.total, Problem{Code: NoPlayer, Message: "the map has no player",
		Advice: "put one player (P) on the floor"})
}

func checkOnePlayer(c *checker) {
	c.reportSeveral(c.players, MultiplePlayers, "the map has %d players")
}

func checkHasExit(c *checker) {
	c.reportNone(Exit, c.exits.total, Problem{Code: NoExit, Message: "the map has no exit",
		Advice: "put one exit (E) on the floor"})
}

func checkOneExit(c *checker) { c.reportSeveral(c.exits, MultipleExits, "the map has %d exits") }

func checkHasCollectible(c *checker) {
	c.reportNone(Collectible, c.collectibles, Problem{Code: NoCollectible, Message: "the map has no collectible",
		Advice: "put at least one collectible (C) on the floor"})
}

// checkHasEnemy takes a trap for an enemy, since students call both that.
func checkHasEnemy(c *checker) {
	first := slices.IndexFunc(c.legend.custom, func(t CustomTile) bool { return t.Role.Hurts() })
	if !c.level.Rules.Declared().NeedsEnemy || first < 0 || !aMap(c) {
		return
	}
	if !slices.ContainsFunc(c.legend.custom, func(t CustomTile) bool { return t.Role.Hurts() && c.cellsWith(t.Letter).total > 0 }) {
		kind := "enemy"
		if c.legend.custom[first].Role == Trap {
			kind = "trap"
		}
		c.report(Problem{Code: NoEnemy, Message: fmt.Sprintf("the map has no %s, but your game needs one", kind),
			Advice: fmt.Sprintf("put at least one %v on the floor", c.legend.custom[first].Letter)})
	}
}

// checkRoutes floods the map in three stages, to tell what stops the player: the exit, a hazard or walls.
func checkRoutes(c *checker) {
	f := c.floodFromPlayers()
	collectibles := f.missed(Collectible)
	f.crossExits()
	behindExit, collectibles := f.reachedSince(collectibles, Collectible)
	exits := f.missed(Exit)
	f.crossHazards()

	const adviceOnWalls = "open a way through the walls; the player cannot move diagonally"
	report := func(cells cellList, one, many, advice string) {
		for _, group := range cells.groups() {
			c.report(Problem{Code: UnreachableCollectible, Cells: group, Message: plural(len(group), one, many), Advice: advice})
		}
	}
	behindHazards, behindWalls := f.reachedSince(collectibles, Collectible)
	report(behindWalls, "the player cannot reach this collectible", "the player cannot reach these %d collectibles", adviceOnWalls)
	report(behindHazards, "an enemy or a trap blocks the way to this collectible",
		"an enemy or a trap blocks the way to these %d collectibles", adviceOnHazards)
	switch {
	case c.level.Rules.ExitPassable || behindExit.total == 0:
	case c.exits.total > 1 && c.severity(MultipleExits) == Error: // It depends on which exit stays.
		c.skip(UnreachableCollectible)
	default:
		report(behindExit, "the closed exit blocks the way to this collectible", "the closed exit blocks the way to these %d collectibles",
			"open a way around the exit; if your game lets the player walk over it, say so in the game's settings, or set exit_blocks = false in cubber.toml")
	}

	if exits.total < c.exits.total && c.severity(MultipleExits) != Error { // Any exit wins.
		return
	}
	behindHazards, behindWalls = f.reachedSince(exits, Exit)
	c.reportEach(behindWalls, Problem{Code: UnreachableExit, Message: "the player cannot reach the exit", Advice: adviceOnWalls})
	c.reportEach(behindHazards, Problem{Code: UnreachableExit, Message: "an enemy or a trap blocks the way to the exit", Advice: adviceOnHazards})
}

// checkFirstPlayer reports what stops the play-test and the shortest route, which move only the first player.
// It is no error, because in some games all players move at once.
func checkFirstPlayer(c *checker) {
	if c.players.total < 2 || c.severity(MultiplePlayers) == Error {
		return
	}
	f := newRoleGrid(c.level).newFlood() // The checker's own grid has been flooded.
	spreadFrom := func(players []Cell) {
		for _, at := range players {
			f.spreadFrom(f.indexOf(at))
		}
		if c.level.Rules.ExitPassable {
			f.crossExits()
		}
	}
	spreadFrom(c.players.cells[:1])
	collectibles, exits := f.missed(Collectible), f.missed(Exit)
	spreadFrom(c.players.cells[1:])

	const advice = "open a way from the first player in the file, where the play-test starts; if your game moves all players, you can leave it"
	collectibles, _ = f.reachedSince(collectibles, Collectible)
	for _, group := range collectibles.groups() {
		c.report(Problem{Code: NeedsOtherPlayer, Cells: group, Advice: advice, Message: plural(len(group),
			"the first player cannot reach this collectible", "the first player cannot reach these %d collectibles")})
	}
	if exits.total == c.exits.total {
		exits, _ = f.reachedSince(exits, Exit)
		c.reportEach(exits, Problem{Code: NeedsOtherPlayer, Message: "the first player cannot reach the exit", Advice: advice})
	}
}

func checkScreen(c *checker) {
	rules, height := c.level.Rules, len(c.rowAt)
	if columns, rows := rules.Screen(); c.width > columns || height > rows {
		c.report(Problem{Code: ExceedsScreen,
			Message: fmt.Sprintf("this %d×%d map does not fit on a 1920×1080 screen with tiles of %d pixels", c.width, height, rules.tileSize()),
			Advice:  fmt.Sprintf("make it %d×%d or smaller, unless your game scrolls", columns, rows)})
	}
}
