package model

import (
	"fmt"
	"slices"
	"unicode"
)

// checkCharacters reports the characters that have no place in a path or in the map.
func checkCharacters(c *checker) {
	c.checkRowEnds(BadChar)
	c.checkPathCharacters()
	if !aMap(c) {
		c.skip(BadChar)
	}
	var order []Tile
	places := map[Tile][]Cell{}
	for _, at := range c.unknown.cells {
		t := c.level.At(at)
		if places[t] == nil {
			order = append(order, t)
		}
		places[t] = append(places[t], at)
	}
	for _, t := range order {
		p := Problem{Code: BadChar, Cells: places[t], Message: fmt.Sprintf("%v is not a tile of a %s map", t, c.level.Format.Extension())}
		if t.canBeDeclared() {
			p.UndeclaredLetter, p.Advice = t, c.adviceOnLetter(t, p.Cells)
		} else {
			p.Advice = c.adviceOnCharacter(t)
		}
		c.report(p)
	}
}

func capital(t Tile) Tile { return Tile(unicode.ToUpper(rune(t))) }

// adviceOnLetter never names a letter that would open the map, or add a second player or exit.
func (c *checker) adviceOnLetter(t Tile, cells []Cell) string {
	role := c.legend.Role(capital(t))
	isSurplus := role == Spawn && c.players.total+len(cells) > 1 || role == Exit && c.exits.total+len(cells) > 1
	switch {
	case slices.ContainsFunc(cells, c.isAtEdge):
		return "if your game knows it, declare it as a bonus letter; if not, use a wall (1) at the border and floor (0) inside"
	case capital(t) == 'O':
		return "if your game knows it, declare it as a bonus letter; if not, write the digit 0 for floor, not the letter O"
	case role != Unknown && !isSurplus:
		return fmt.Sprintf("if your game knows it, declare it as a bonus letter; if not, write the capital letter %v", capital(t))
	case t == '2' && c.level.Format == Cub:
		return "if your game knows it, declare it as a bonus letter; if not, replace it with 0, because the sprite 2 is only for the 2020 subject"
	}
	return "if your game knows it, declare it as a bonus letter; if not, replace it with floor (0)"
}

// adviceOnCharacter is for what cannot be a bonus letter.
func (c *checker) adviceOnCharacter(t Tile) string {
	switch {
	case c.level.Format == Ber:
		return "use only 0 (floor), 1 (wall), C (collectible), E (exit) and P (player)"
	case t == '\t':
		return "use spaces instead of tabs"
	}
	return "use only 0 (floor), 1 (wall), spaces, and one of N, S, E or W (player)"
}

// reportNone reports that the map has no tile of a role. If one is there as
// a small letter, checkCharacters has said so, and the rule only waits.
func (c *checker) reportNone(role Role, found int, p Problem) {
	switch {
	case found > 0:
	case slices.ContainsFunc(c.unknown.cells, func(at Cell) bool { return c.legend.Role(capital(c.level.At(at))) == role }):
		c.skip(p.Code)
	default:
		c.report(p)
	}
}

// reportSeveral reports a role that a map may have only once. The extra cells come first in the problem.
func (c *checker) reportSeveral(found cellList, code Code, message string) {
	if found.total > 1 {
		c.report(Problem{Code: code, Cells: append(found.cells[1:], found.cells[0]),
			Message: fmt.Sprintf(message, found.total), Advice: "keep one, and change the others to floor (0)"})
	}
}

// reportGaps reports each run of blank rows inside the map.
func (c *checker) reportGaps(code Code, advice string) {
	for i := 1; i < len(c.rowAt); i++ {
		first, end := c.rowAt[i-1]+1, c.rowAt[i]
		if first == end {
			continue
		}
		p := Problem{Code: code, Line: c.lineOfRow[first], Column: 1, Message: "there is a blank line inside the map", Advice: advice}
		if !c.isFull(code) {
			p.Cells = rowCells(first, 0, c.level.Width)
		}
		c.report(p)
	}
}

// adviceOnHazards is for what the player can reach only through an enemy or a trap.
const adviceOnHazards = "open a way around it; if your game lets the player pass, set hazards_block = false in cubber.toml"

// rowCells lists the cells of row y from column from up to to.
func rowCells(y, from, to int) []Cell {
	var list cellList
	for x := from; x < to; x++ {
		list.add(Cell{x, y})
	}
	return list.cells
}
