package playtest

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/assets"
	"cubber/editor/internal/frames"
	"cubber/editor/internal/heldkeys"
	"cubber/model"
	"cubber/model/play"
	"cubber/preview"
)

// stage shows the game, and holds the keyboard.
type stage struct {
	widget.BaseWidget
	run     *run
	art     *preview.Art
	surface *canvas.Raster
	shot    shot

	raycaster preview.Raycaster
	topView   preview.TopView
}

// shot is all of a game that can be seen. While it stays the same, nothing is drawn.
type shot struct {
	level    *model.Level
	view     play.View
	pose     model.Pose
	frame    int
	exitOpen bool
}

func newStage(r *run, art *preview.Art) *stage {
	s := &stage{run: r, art: art}
	s.surface = frames.NewSurface(s.draw)
	s.surface.SetMinSize(fyne.NewSize(480, 340))
	s.ExtendBaseWidget(s)
	return s
}

func (s *stage) show(game play.Game) {
	next := shot{level: game.Level, view: game.View, pose: game.Pose, exitOpen: game.ExitOpen()}
	if game.Gliding() {
		next.frame = 1 + int(game.Strides()*assets.WalkFrames/2) // a cycle takes two strides
	}
	if next != s.shot {
		s.shot = next
		s.surface.Refresh()
	}
}

func (s *stage) draw(dst *image.RGBA) {
	level, pose := s.shot.level, s.shot.pose
	if s.shot.view == play.FirstPerson {
		s.raycaster.Draw(dst, preview.View{Level: level, Art: s.art, Eye: pose, Shaded: true, ExitOpen: s.shot.exitOpen})
		return
	}
	scale := float64(dst.Rect.Dx()) / float64(max(s.Size().Width, 1))
	s.topView.Draw(dst, preview.Top{
		Level: level, Art: s.art, ExitOpen: s.shot.exitOpen, HideSpawns: true,
		Viewport: follow(level, pose, dst.Rect.Size(), scale),
		Backdrop: color.RGBAModel.Convert(theme.Color(theme.ColorNameBackground)).(color.RGBA),
		Player:   &preview.Actor{X: pose.X, Y: pose.Y, Facing: pose.Facing(), Frame: s.shot.frame},
	})
}

// follow shows the whole level if that leaves it large enough to play, and
// otherwise keeps the player in the middle. Scale is pixels to a unit of Fyne.
func follow(level *model.Level, player model.Pose, size image.Point, scale float64) preview.Viewport {
	const smallest, scrolling, largest = 24, 48, 128 // cell sizes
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

func (s *stage) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.surface) }

func (s *stage) KeyDown(event *fyne.KeyEvent) { s.run.keyDown(event) }
func (s *stage) KeyUp(event *fyne.KeyEvent)   { s.run.keys.Release(event) }
func (s *stage) FocusLost()                   { s.run.keys.ReleaseAll() }
func (s *stage) FocusGained()                 {}
func (s *stage) TypedRune(rune)               {}
func (s *stage) TypedKey(*fyne.KeyEvent)      {}
func (s *stage) AcceptsTab() bool             { return true }

func (s *stage) Dragged(drag *fyne.DragEvent) { s.run.turn(heldkeys.DragTurn(drag)) }
func (s *stage) DragEnd()                     {}
