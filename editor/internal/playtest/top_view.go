package playtest

import (
	"image"
	"math"

	"cubber/assets"
	"cubber/model"
	"cubber/preview"
)

// The sizes of a cell from above, in Fyne's units.
const (
	smallestCell  = 24 // A level that would have smaller ones scrolls.
	scrollingCell = 48
	largestCell   = 128
	locatedCell   = 14 // Below this, the player and the exit get a frame.
)

func (p *painter) paintFromAbove(dst *image.RGBA, scale float64) {
	game, top := &p.game, p.top()
	top.Viewport, top.Player = viewportAround(game.Level, game.Pose, dst.Rect.Size(), scale), p.actor()
	if p.options.settings.WholeLevel && scrolls(game.Level, dst.Rect.Size(), scale) {
		top.Viewport = preview.Fit(game.Level, dst.Rect.Size())
	}
	p.topView.Draw(dst, top)
	drawSlash(dst, top.Viewport, game.Pose, game.Weapon())
	player := pixelAt(top.Viewport, game.Pose.X, game.Pose.Y)
	if top.Viewport.Cell < locatedCell*scale {
		if marks := p.options.landmarks; marks.hasExit {
			drawLocator(dst, middleOf(top.Viewport, marks.exit), scale, exitColour)
		}
		drawLocator(dst, player, scale, markLight)
	}
	if angle, hit := game.HitFrom(); hit {
		const radius, radiusInCells = 16, 0.6
		pixel := max(math.Round(top.Viewport.Cell*radiusInCells/radius), math.Round(2*scale), 1)
		drawHitArc(dst, player, int(pixel), radius, game.Pose.Angle+angle, game.Hurt())
	}
}

// actor returns the player as seen from above, or nil at times after a hit, so that the player blinks.
func (p *painter) actor() *preview.Actor {
	const blinks, hop = 5, 1.6
	game := &p.game
	if int(game.Hurt()*blinks*2)%2 == 1 {
		return nil
	}
	p.player = preview.Actor{X: game.Pose.X, Y: game.Pose.Y - max(game.Lift(), 0)*hop, Facing: game.Pose.Facing()}
	if game.Gliding() {
		p.player.Frame = 1 + int(game.Strides()*assets.WalkFrames/2) // A cycle takes two strides.
	}
	return &p.player
}

// pixelAt returns where a viewport shows a place of the level.
func pixelAt(v preview.Viewport, x, y float64) image.Point {
	return rounded(v.X+x*v.Cell, v.Y+y*v.Cell)
}

func middleOf(v preview.Viewport, c model.Cell) image.Point {
	return pixelAt(v, float64(c.X)+0.5, float64(c.Y)+0.5)
}

// scrolls reports whether a level is too large to be played whole. Scale is the number of pixels in one of Fyne's units.
func scrolls(level *model.Level, size image.Point, scale float64) bool {
	return preview.Fit(level, size).Cell < smallestCell*scale
}

// viewportAround shows the whole level unless it scrolls, and then keeps the player in the middle.
func viewportAround(level *model.Level, player model.Pose, size image.Point, scale float64) preview.Viewport {
	cell := min(preview.Fit(level, size).Cell, math.Round(largestCell*scale))
	if scrolls(level, size, scale) {
		cell = math.Round(scrollingCell * scale)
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
