package solong

import (
	"image"
	"slices"

	"cubber/model"
)

// A tracker finds the player by the colours that nothing else has. These outlast a turn and an animation.
type tracker struct {
	grid    // of the map on which it was made
	colours palette
	pixels  int // how many had them at first
}

const fewestPlayerPixels = 4

// newTracker returns nil unless the picture shows the level, with a player that has colours of its own.
func newTracker(picture *image.RGBA, level *model.Level) *tracker {
	g, found := findGrid(picture, level)
	if !found {
		return nil
	}
	start := g.area(first(level, model.Spawn))
	near, others := start.Inset(-g.tile/2), newPalette()
	for p, c := range pixelsOf(picture, picture.Rect) {
		if !p.In(near) {
			others.add(c)
		}
	}
	t := &tracker{grid: g, colours: newPalette()}
	for _, c := range pixelsOf(picture, start.Inset(g.tile/8)) {
		if !others.has(c) {
			t.colours.add(c)
			t.pixels++
		}
	}
	if t.pixels < fewestPlayerPixels {
		return nil
	}
	return t
}

// A view is one picture of the game, with the player's place in it.
type view struct {
	picture  *image.RGBA // It is nil if the window has gone.
	player   image.Point
	isPlaced bool
}

// look takes the median of the player's pixels, which a few strays do not move. A nil tracker places no player.
func (t *tracker) look(picture *image.RGBA) view {
	if t == nil || picture == nil {
		return view{picture: picture}
	}
	var xs, ys []int
	for p, c := range pixelsOf(picture, picture.Rect) {
		if t.colours.has(c) {
			xs, ys = append(xs, p.X), append(ys, p.Y)
		}
	}
	if len(xs) < max(fewestPlayerPixels, t.pixels/16) {
		return view{picture: picture}
	}
	slices.Sort(xs)
	return view{picture, image.Pt(xs[len(xs)/2], ys[len(ys)/2]), true}
}

// showsMove reports whether the player has gone most of a tile in a direction.
func (t *tracker) showsMove(before, after view, to model.Direction) bool {
	dx, dy := to.Delta()
	gone := after.player.Sub(before.player)
	return before.isPlaced && after.isPlaced && 5*(gone.X*dx+gone.Y*dy) >= 3*t.tile
}

// showsHalt reports whether the player is at the very same place.
func (t *tracker) showsHalt(before, after view) bool {
	gone := after.player.Sub(before.player)
	return max(gone.X, -gone.X, gone.Y, -gone.Y) <= t.tile/32
}

// showsRest reports whether the player has surely stayed. It may have turned, and other things may be animated.
func (t *tracker) showsRest(before, after view) bool {
	if before.picture == nil || after.picture == nil {
		return false
	}
	changed := changedPixels(before.picture, after.picture, after.picture.Rect)
	if !before.isPlaced || !after.isPlaced {
		return changed == 0
	}
	const mostAnimatedTiles = 3 // More change than this may be a camera that follows the player.
	near := image.Rectangle{before.player, before.player}.Inset(-t.tile / 2)
	return after.player.In(near) && changed < mostAnimatedTiles*t.tile*t.tile
}
