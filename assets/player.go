package assets

import (
	"fmt"
	"image"
)

// WalkFrames is the length of the player's walk cycle. Frame 0 is standing.
const WalkFrames = 4

// Player returns the player as a 64×64 picture on a transparent background.
// Facing is 0 for north (back to us), 1 east, 2 south and 3 west. Values out
// of range wrap around, so frame may be a count of steps.
func Player(facing int, frame int) *image.NRGBA {
	facings := [...]string{"north", "east", "south", "west"}
	name := fmt.Sprintf("player/%s-%d", facings[wrap(facing, len(facings))], wrap(frame, WalkFrames))
	return drawGrids(tileScale, name)
}

// wrap is n modulo count, and unlike n%count is never negative.
func wrap(n, count int) int {
	return (n%count + count) % count
}
