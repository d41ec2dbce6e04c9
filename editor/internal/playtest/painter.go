package playtest

import (
	"image"
	"time"

	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/play"
	"cubber/preview"
)

// painter draws a game in either view. It keeps its buffers, so that a frame allocates nothing.
type painter struct {
	game    play.Game
	options drawOptions
	killed  []model.Cell // Enemies have died there in this run.

	raycaster preview.Raycaster
	topView   preview.TopView
	minimap   minimap
	motion    preview.Motion
	player    preview.Actor
}

// drawOptions are what a picture depends on besides the game.
type drawOptions struct {
	art       *preview.Art
	settings  Settings
	landmarks landmarks
	feedback  feedback
	time      time.Duration
}

// landmarks are what the maps point out. They are looked up once for each edit of the level.
type landmarks struct {
	legend  *model.Legend
	exit    model.Cell
	hasExit bool
}

func landmarksOf(level *model.Level) landmarks {
	found := landmarks{legend: level.Legend()}
	found.exit, found.hasExit = firstOf(level, model.Exit)
	return found
}

// paint fills a picture. Scale is the number of pixels in one of Fyne's units.
func (p *painter) paint(dst *image.RGBA, scale float64) {
	if p.game.View == play.TopDown {
		p.paintFromAbove(dst, scale)
	} else {
		p.paintFirstPerson(dst, scale)
	}
}

func (p *painter) paintFirstPerson(dst *image.RGBA, scale float64) {
	game, settings, top := &p.game, p.options.settings, p.top()
	p.raycaster.Draw(dst, preview.View{
		Level: game.Level, Art: top.Art, Motion: top.Motion, ExitOpen: top.ExitOpen,
		Eye: game.Pose, Pitch: game.Pitch, Lift: game.Lift(), FieldOfView: settings.radians(top.Art),
		Shaded: !settings.NoShading, Effects: preview.Effects{Surfaces: !settings.FlatSurfaces, Sky: settings.Sky},
	})
	if weapon := game.Weapon(); weapon.Present {
		drawWeapon(dst, weapon, p.options.feedback.sway)
		drawCrosshair(dst, weapon, p.options.feedback.hitMarker)
	}
	if angle, hit := game.HitFrom(); hit {
		drawHitArc(dst, dst.Rect.Size().Div(2), artPixel(dst), artRows/4, angle, game.Hurt())
	}
	if !settings.NoMinimap {
		p.minimap.draw(dst, top, p.options.landmarks, p.killed, game.Pose, settings.radians(top.Art), scale)
	}
}

// top returns the game as seen from above, still without a viewport and a player.
func (p *painter) top() preview.Top {
	game := &p.game
	if p.motion.Open == nil {
		p.motion.Open = func(c model.Cell) float64 { return p.game.Open(c) }
		p.motion.Cracked = func(c model.Cell) float64 { return p.game.Cracked(c) }
	}
	p.motion.Time, p.motion.Figures = p.options.time, appendFigures(p.motion.Figures[:0], game)
	return preview.Top{
		Level: game.Level, Art: p.options.art, Motion: p.motion,
		ExitOpen: game.ExitOpen(), HideSpawns: true, PlayerAtStart: game.Moves == 0 && !game.Gliding() && game.Level.Format == model.Ber,
		Backdrop: ui.RGBA(theme.ColorNameBackground),
	}
}
