package solong

import (
	"strings"

	"cubber/model"
)

// A course is a map of our own with a way through it.
//
// Each straight stretch of a way ends at a wall, so a key that is held too long or sent again does no harm.
// Each map has some floor and none is square, since some games refuse others. Little lies at the top left, where counters are drawn.
type course struct {
	name  string
	level *model.Level
	way   way
}

// A way is a row of moves.
type way []move

type move struct {
	to   model.Direction
	kind moveKind
}

type moveKind uint8

const (
	free     moveKind = iota // The player must move.
	doubtful                 // The player may move or stay.
	bump                     // A wall is in the way.
)

var directionWords = [4]string{model.North: "up", model.East: "right", model.South: "down", model.West: "left"}

// wayOf reads U, R, D and L. A move is doubtful if ? follows it, and a bump if ! does.
func wayOf(letters string) (w way) {
	for _, letter := range letters {
		switch letter {
		case ' ':
		case '?':
			w[len(w)-1].kind = doubtful
		case '!':
			w[len(w)-1].kind = bump
		default:
			w = append(w, move{to: model.Direction(strings.IndexRune("URDL", letter))})
		}
	}
	return w
}

func levelOf(rows ...string) *model.Level {
	return model.Build(model.Ber, len(rows[0]), len(rows), func(c model.Cell) model.Tile { return model.Tile(rows[c.Y][c.X]) })
}

func (c course) along(letters string) course {
	c.way = wayOf(letters)
	return c
}

// after returns where the player is after some moves, if nothing stops them.
func (c course) after(moves int) model.Cell {
	at, _, _ := c.level.Start()
	for _, m := range c.way[:moves] {
		at = at.Step(m.to)
	}
	return at
}

// first returns the first cell with a role.
func first(level *model.Level, role model.Role) model.Cell {
	for cell := range level.Find(role) {
		return cell
	}
	return model.Cell{}
}

// stairs goes in all four directions, and its way is par's. That has over ten moves, so a count needs two digits.
// The player's column and row have the same number, so a game that mixes up x and y still accepts the map.
var stairs = course{"stairs", levelOf(
	"111111111",
	"1111111C1",
	"111111C01",
	"111110011",
	"1111PC111",
	"1111E1111",
	"111111111",
), wayOf("RURURU DLDLDL D")}

// corridor has room for a key to move the player too far. It is as large as the stairs, so its tiles are too.
var corridor = course{"corridor", levelOf(
	"111111111",
	"111111111",
	"111111111",
	"111P00001",
	"111C11111",
	"111E11111",
	"111111111",
), wayOf("R")}

// twoSteps is the quickest win.
var twoSteps = course{"two_steps", levelOf(
	"1111111",
	"1111111",
	"1111111",
	"110PC11",
	"1111E11",
	"1111111",
), wayOf("RD")}

// exitFirst tries the exit with nothing collected, and again with one collectible left, too far to be touched.
var exitFirst = course{"exit_first", levelOf(
	"1111111",
	"11111C1",
	"1111001",
	"111PC11",
	"111E111",
	"1111111",
), wayOf("D?U? RL D?U? RURU DLDL D")}

// exitVisits try the closed exit from the other three sides, since many games have a function for each.
var exitVisits = []course{
	{"exit_up", levelOf(
		"1111111",
		"1111111",
		"111E111",
		"111PC11",
		"1111011",
		"1111111",
	), wayOf("U?D? RL U")},
	{"exit_right", levelOf(
		"1111111",
		"1111111",
		"1111111",
		"111PE11",
		"110C111",
		"1111111",
	), wayOf("R?L? DU R")},
	{"exit_left", levelOf(
		"1111111",
		"1111111",
		"1111111",
		"11EP111",
		"111C011",
		"1111111",
	), wayOf("L?R? DU L")},
}

// behindExit can be won only across the closed exit.
var behindExit = course{"behind_exit", levelOf(
	"1111111",
	"1111111",
	"110PE11",
	"1111C11",
	"1111111",
), wayOf("RDU")}

// besideExit is behindExit with a way round.
var besideExit = course{name: "beside_exit", level: levelOf(
	"1111111",
	"1111111",
	"110PE11",
	"1110C11",
	"1111111",
)}

// detours has a map for each direction, in which three moves straight through a wall would win.
// The way bumps into that wall and into the border, and goes round.
var detours = []course{
	{"wall_right", levelOf(
		"1111111",
		"1111111",
		"11P1CE1",
		"1100011",
		"1111111",
	), wayOf("R! D D! RR? U R")},
	{"wall_left", levelOf(
		"11111111",
		"11100011",
		"11EC1P11",
		"11111111",
	), wayOf("L! U U! LL? D L")},
	{"wall_up", levelOf(
		"1111111",
		"1111E11",
		"1111C01",
		"1111101",
		"1111P01",
		"1111111",
	), wayOf("U! R R! UU? L U")},
	{"wall_down", levelOf(
		"11111111",
		"11111111",
		"10P11111",
		"10111111",
		"10C11111",
		"11E11111",
		"11111111",
	), wayOf("D! L L! DD? R D")},
}

// showroom has floor around each tile, so that no sprite reaches into another's cell.
var showroom = course{name: "showroom", level: levelOf(
	"111111111111",
	"1000000C0001",
	"100000000001",
	"1000P010C001",
	"100000000011",
	"100C0E000011",
	"111111111111",
)}

// smallRoom has its collectibles so near the player that a camera shows them all.
var smallRoom = course{name: "small_room", level: levelOf(
	"1111111",
	"100C001",
	"100PC01",
	"1EC0001",
	"1111111",
)}

// These cells show each kind of tile. There are several, since games vary their floors and join their walls.
var (
	showroomFloors      = []model.Cell{{X: 2, Y: 4}, {X: 4, Y: 4}, {X: 6, Y: 4}, {X: 8, Y: 4}, {X: 5, Y: 2}, {X: 9, Y: 2}, {X: 7, Y: 5}}
	showroomWalls       = []model.Cell{{X: 6, Y: 3}, {X: 10, Y: 4}}
	showroomCollectible = []model.Cell{{X: 8, Y: 3}}
	stairsFloors        = []model.Cell{stairs.after(0), stairs.after(1), stairs.after(2), stairs.after(3)}
)
