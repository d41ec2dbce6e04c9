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
)

// animationStep is how long the preview shows each frame of a sprite.
const animationStep = 150 * time.Millisecond

// gameView shows the game, and holds the keyboard.
type gameView struct {
	widget.BaseWidget
	painter
	run    *run
	screen *frames.Screen
	flash  *canvas.Rectangle // It turns red when the player is hurt.
	red    color.NRGBA
}

func newGameView(r *run) *gameView {
	v := &gameView{run: r, red: color.NRGBA{R: 0xE0, G: 0x10, B: 0x20}}
	v.flash = canvas.NewRectangle(&v.red)
	v.screen = frames.NewScreen(v.draw)
	v.screen.Raster.SetMinSize(fyne.NewSize(480, 400))
	v.ExtendBaseWidget(v)
	return v
}

func (v *gameView) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(v.screen.Raster, v.flash))
}

// Resize brings the hints up to date, since the level may now fit, or no longer.
func (v *gameView) Resize(size fyne.Size) {
	changed := size != v.Size()
	v.BaseWidget.Resize(size)
	if changed && v.run.game.Level != nil {
		v.run.show(v.run.game)
	}
}

// show asks for a new picture, unless it would look like the last.
func (v *gameView) show(game play.Game) {
	next := drawOptions{art: v.run.art, settings: v.run.settings, landmarks: v.run.landmarks, feedback: v.run.feedback}
	if v.run.animated() {
		next.time = v.run.clock.Truncate(animationStep)
	}
	if next == v.options && game.LooksLike(v.game) {
		return
	}
	v.game, v.options = game, next
	const strongest = 0x70
	fading := game.Hurt() * game.Hurt() * game.Hurt()
	v.red.A = uint8(strongest * fading)
	ui.SetVisible(v.flash, fading > 0)
	v.screen.Raster.Refresh()
}

func (v *gameView) draw(dst *image.RGBA) {
	v.paint(dst, float64(dst.Rect.Dx())/float64(max(v.Size().Width, 1)))
}
