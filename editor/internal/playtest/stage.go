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

// stage shows the game, and holds the keyboard.
type stage struct {
	widget.BaseWidget
	run    *run
	screen *frames.Screen
	flash  *canvas.Rectangle // of a hit

	// While these look the same, nothing is drawn.
	game    play.Game
	staging staging

	raycaster preview.Raycaster
	topView   preview.TopView
	minimap   minimap
}

// staging is what a picture depends on besides the game.
type staging struct {
	art      *preview.Art
	settings Settings
	time     time.Duration
}

func newStage(r *run) *stage {
	s := &stage{run: r, flash: canvas.NewRectangle(color.Transparent)}
	s.screen = frames.NewScreen(s.draw)
	s.screen.Raster.SetMinSize(fyne.NewSize(480, 400))
	s.ExtendBaseWidget(s)
	return s
}

func (s *stage) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(s.screen.Raster, s.flash))
}

func (s *stage) show(game play.Game) {
	next := staging{art: s.run.art, settings: s.run.settings}
	if s.run.animated() {
		next.time = s.run.clock.Truncate(animationStep)
	}
	if next == s.staging && game.LooksLike(s.game) {
		return
	}
	s.game, s.staging = game, next
	const strongest = 0x70
	fading := game.Hurt() * game.Hurt() * game.Hurt()
	s.flash.FillColor = color.NRGBA{R: 0xE0, G: 0x10, B: 0x20, A: uint8(strongest * fading)}
	ui.SetVisible(s.flash, fading > 0)
	s.screen.Raster.Refresh()
}

func (s *stage) draw(dst *image.RGBA) {
	game, settings := s.game, s.staging.settings
	scale := float64(dst.Rect.Dx()) / float64(max(s.Size().Width, 1))
	top := topOf(game, s.staging)
	if game.View == play.TopDown {
		top.Viewport, top.Player = follow(game.Level, game.Pose, dst.Rect.Size(), scale), heroOf(game)
		s.topView.Draw(dst, top)
		return
	}
	s.raycaster.Draw(dst, preview.View{
		Level: game.Level, Art: top.Art, Motion: top.Motion, ExitOpen: top.ExitOpen,
		Eye: game.Pose, Pitch: game.Pitch, Lift: game.Lift(), FieldOfView: settings.radians(),
		Shaded: !settings.NoShading, Effects: preview.Effects{Surfaces: !settings.FlatSurfaces, Sky: settings.Sky},
	})
	if !settings.NoMinimap {
		s.minimap.draw(dst, top, game.Pose, settings.radians(), scale)
	}
}
