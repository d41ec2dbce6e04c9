package solong

import (
	"fmt"
	"slices"

	"cubber/internal/screen"
	"cubber/model"
)

// A layout is the keys for the four directions, by model.Direction.
type layout [4]screen.Key

var (
	wasd   = layout{'w', 'd', 's', 'a'}
	zqsd   = layout{'z', 'd', 's', 'q'}
	arrows = layout{screen.Up, screen.Right, screen.Down, screen.Left}
)

// A touch is how a key is sent.
type touch uint8

const (
	tap    touch = iota // It goes down and up at once.
	hold                // It stays down until the player has moved.
	repeat              // It stays down for long and repeats, for a player that moves by pixels.
)

// controls are how a game is played.
type controls struct {
	keys      layout
	touch     touch
	menuPages int
}

// menuKeys lead from the game's first picture to its level.
func (c controls) menuKeys() []screen.Key {
	return slices.Repeat([]screen.Key{screen.Enter, ' '}, c.menuPages)
}

// usualControls are tried in this order. Taps become holds by themselves where a game needs that.
// Q comes late, since it ends many games.
var usualControls = []controls{
	{keys: wasd},
	{keys: arrows},
	{keys: wasd, menuPages: 1},
	{keys: zqsd},
	{keys: wasd, touch: repeat},
	{keys: arrows, menuPages: 1},
	{keys: arrows, touch: repeat},
	{keys: wasd, menuPages: 3},
	{keys: arrows, menuPages: 3},
}

// trying says what Cubber is doing, since on a slow game each try takes a while.
func (c controls) trying() string {
	keys := map[layout]string{wasd: "W, A, S and D", zqsd: "Z, Q, S and D", arrows: "the arrow keys"}[c.keys]
	switch {
	case c.menuPages > 1:
		return fmt.Sprintf("Trying to leave a menu of several pages, and to move with %s…", keys)
	case c.menuPages == 1:
		return fmt.Sprintf("Trying to leave a menu, and to move with %s…", keys)
	case c.touch == repeat:
		return fmt.Sprintf("Trying to move by holding %s down…", keys)
	}
	return fmt.Sprintf("Trying to move with %s…", keys)
}

// startsLike reports whether two controls do the same up to the first move, which is to the right.
func (c controls) startsLike(other controls) bool {
	return c.menuPages == other.menuPages && c.keys[model.East] == other.keys[model.East]
}
