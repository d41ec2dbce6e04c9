// Package check says what the checks of a rehearsal are given, and what they answer.
package check

import (
	"slices"

	"cubber/model"
)

// ID names a check for programs. It stays once it is released.
type ID string

// The checks.
const (
	Parser    ID = "parser"
	OwnMaps   ID = "own-maps"
	Arguments ID = "arguments"
	Escape    ID = "escape"
	Close     ID = "close"
	Covered   ID = "covered"
	Keys      ID = "keys"
	Memory    ID = "memory"

	Route     ID = "route"
	Blocking  ID = "blocking"
	EarlyExit ID = "early-exit"
	MoveCount ID = "move-count"

	Spawns     ID = "spawns"
	Walls      ID = "walls"
	Colours    ID = "colours"
	Mirroring  ID = "mirroring"
	Cropping   ID = "cropping"
	Projection ID = "projection"
	Movement   ID = "movement"
)

type description struct {
	id          ID
	formats     []model.Format
	title, asks string
}

var (
	both   = []model.Format{model.Ber, model.Cub}
	soLong = []model.Format{model.Ber}
	cub3D  = []model.Format{model.Cub}
)

var descriptions = []description{
	{Parser, both, "Test maps", `For a wrong map, the game must print "Error", a new line and a message, and then exit cleanly. It must play every valid map.`},
	{OwnMaps, both, "Your own wrong maps", `For a wrong map, the game must print "Error", a new line and a message, and then exit cleanly.`},
	{Arguments, both, "Arguments", "The game takes one map file. Other arguments must do no harm."},
	{Escape, both, "The Esc key", "Esc must close the window and end the game cleanly."},
	{Close, both, "The close button", "The close button of the window must end the game cleanly."},
	{Covered, both, "Covering the window", "The picture must stay right after the window is covered or minimised."},
	{Keys, both, "Random keys", "No key may crash the game."},
	{Memory, both, "Memory", "The game must use only its own memory, free all that it allocates, and not use more and more as it is played."},
	{Route, soLong, "Winning", "The player must be able to move in all four directions, collect everything and leave by the exit."},
	{Blocking, soLong, "Walls stop the player", "The player must not be able to move into a wall."},
	{EarlyExit, soLong, "The exit waits", "The exit must end the game only after everything is collected."},
	{MoveCount, soLong, "Counting moves", "After each move, the game must show the number of moves."},
	{Spawns, cub3D, "Starting direction", "The player must start facing the way that N, S, E or W says."},
	{Walls, cub3D, "A texture for each side", "The north, south, east and west sides must each have their own texture."},
	{Colours, cub3D, "Floor and ceiling", "The floor and the ceiling must have the colours of the F and C lines."},
	{Mirroring, cub3D, "Mirrored textures", "Textures should look on the wall as they do in their files."},
	{Cropping, cub3D, "Whole textures", "Each wall should show the whole of its texture."},
	{Projection, cub3D, "Straight walls", "The game must draw a realistic 3D view, in which straight walls look straight."},
	{Movement, cub3D, "Moving and turning", "The left and right arrows must turn the view. W, A, S and D must move the player."},
}

// For lists the checks for one kind of game, in the order of a report.
func For(format model.Format) (ids []ID) {
	for _, d := range descriptions {
		if slices.Contains(d.formats, format) {
			ids = append(ids, d.id)
		}
	}
	return ids
}

func (id ID) describe() description {
	return descriptions[slices.IndexFunc(descriptions, func(d description) bool { return d.id == id })]
}

// Title names the check for a student.
func (id ID) Title() string { return id.describe().title }

// Asks says what the subject asks.
func (id ID) Asks() string { return id.describe().asks }
