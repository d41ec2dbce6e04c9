package playtest

import (
	"image"
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
	"cubber/model/play"
	"cubber/preview"
)

// animationStep is how long the preview shows each frame of a sprite.
const animationStep = 150 * time.Millisecond

// gameView shows the game, and holds the keyboard.
type gameView struct {
	widget.BaseWidget
	run    *run
	screen *frames.Screen
	flash  *canvas.Rectangle // It turns red when the player is hurt.

	// The last picture was drawn from these. While they look the same, no new one is drawn.
	game    play.Game
	options drawOptions

	raycaster preview.Raycaster
	topView   preview.TopView
	minimap   minimap
}

// drawOptions are what a picture depends on besides the game.
type drawOptions struct {
	art      *preview.Art
	settings Settings
	time     time.Duration
}

func newGameView(r *run) *gameView {
	v := &gameView{run: r, flash: canvas.NewRectangle(color.Transparent)}
	v.screen = frames.NewScreen(v.draw)
	v.screen.Raster.SetMinSize(fyne.NewSize(480, 400))
	v.ExtendBaseWidget(v)
	return v
}

func (v *gameView) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(v.screen.Raster, v.flash))
}

func (v *gameView) show(game play.Game) {
	next := drawOptions{art: v.run.art, settings: v.run.settings}
	if v.run.animated() {
		next.time = v.run.clock.Truncate(animationStep)
	}
	if next == v.options && game.LooksLike(v.game) {
		return
	}
	v.game, v.options = game, next
	const strongest = 0x70
	fading := game.Hurt() * game.Hurt() * game.Hurt()
	v.flash.FillColor = color.NRGBA{R: 0xE0, G: 0x10, B: 0x20, A: uint8(strongest * fading)}
	ui.SetVisible(v.flash, fading > 0)
	v.screen.Raster.Refresh()
}

func (v *gameView) draw(dst *image.RGBA) {
	game, settings := v.game, v.options.settings
	scale := float64(dst.Rect.Dx()) / float64(max(v.Size().Width, 1))
	top := topOf(game, v.options)
	if game.View == play.TopDown {
		top.Viewport, top.Player = viewportAround(game.Level, game.Pose, dst.Rect.Size(), scale), playerOf(game)
		v.topView.Draw(dst, top)
		return
	}
	v.raycaster.Draw(dst, preview.View{
		Level: game.Level, Art: top.Art, Motion: top.Motion, ExitOpen: top.ExitOpen,
		Eye: game.Pose, Pitch: game.Pitch, Lift: game.Lift(), FieldOfView: settings.radians(top.Art),
		Shaded: !settings.NoShading, Effects: preview.Effects{Surfaces: !settings.FlatSurfaces, Sky: settings.Sky},
	})
	if !settings.NoMinimap {
		v.minimap.draw(dst, top, game.Pose, settings.radians(top.Art), scale)
	}
}
