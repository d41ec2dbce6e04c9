package playtest

import (
	"image"
	"math"

	"fyne.io/fyne/v2/theme"

	"cubber/assets"
	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/play"
	"cubber/preview"
)

// topOf returns a game as seen from above, still without a viewport and a player.
func topOf(game play.Game, options drawOptions) preview.Top {
	motion := preview.Motion{Time: options.time, Open: game.Open}
	for _, e := range game.Enemies() {
		motion.Figures = append(motion.Figures, preview.Figure{X: e.X, Y: e.Y, Tile: e.Tile, Facing: e.Facing})
	}
	return preview.Top{
		Level: game.Level, Art: options.art, Motion: motion,
		ExitOpen: game.ExitOpen(), HideSpawns: true, PlayerAtStart: game.Moves == 0 && !game.Gliding() && game.Level.Format == model.Ber,
		Backdrop: ui.RGBA(theme.ColorNameBackground),
	}
}

// playerOf returns the player as seen from above, or nil at times after a hit, so that the player blinks.
func playerOf(game play.Game) *preview.Actor {
	const blinks, hop = 5, 1.6
	if int(game.Hurt()*blinks*2)%2 == 1 {
		return nil
	}
	player := &preview.Actor{X: game.Pose.X, Y: game.Pose.Y - max(game.Lift(), 0)*hop, Facing: game.Pose.Facing()}
	if game.Gliding() {
		player.Frame = 1 + int(game.Strides()*assets.WalkFrames/2) // A cycle takes two strides.
	}
	return player
}

// viewportAround shows the whole level if that leaves it large enough to play, and
// otherwise keeps the player in the middle. Scale is the number of pixels in one of Fyne's units.
func viewportAround(level *model.Level, player model.Pose, size image.Point, scale float64) preview.Viewport {
	const smallest, scrolling, largest = 24, 48, 128 // These are sizes of a cell.
	cell := min(preview.Fit(level, size).Cell, math.Round(largest*scale))
	if cell < smallest*scale {
		cell = math.Round(scrolling * scale)
	}
	origin := func(pixels, cells int, at float64) float64 {
		spare := float64(pixels) - float64(cells)*cell
		if spare >= 0 {
			return math.Floor(spare / 2)
		}
		return math.Round(max(spare, min(0, float64(pixels)/2-at*cell)))
	}
	return preview.Viewport{X: origin(size.X, level.Width, player.X), Y: origin(size.Y, level.Height(), player.Y), Cell: cell}
}
