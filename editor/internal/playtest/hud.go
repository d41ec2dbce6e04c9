package playtest

import (
	"image"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"cubber/assets"
	"cubber/editor/internal/background"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model/play"
)

const iconSide = 32

// hud is the bar above the game. It shows only what the level has.
type hud struct {
	bar      fyne.CanvasObject
	tooltips *ui.Hints

	life               *fyne.Container
	hearts             [play.FullLife]*canvas.Image
	moves, score, goal *counter
	notice             *ui.Text // It says why the player is not in control, or cannot win.

	view, pause, effects *ui.Button
}

// heartArt is drawn once for all runs.
var heartArt = sync.OnceValue(assets.Heart)

func newHUD(r *run, post background.Post) *hud {
	h := &hud{
		tooltips: ui.NewHints(post),
		life:     ui.Row(0),
		moves:    newCounter(72),
		score:    newCounter(72),
		goal:     newCounter(0),
		notice:   ui.NewText("").Bold().In(ui.Accent).Cut(),
	}
	for i := range h.hearts {
		h.hearts[i] = picture(heartArt(), 26)
		h.life.Add(h.hearts[i])
	}
	button := func(icon fyne.Resource, hint string, onTap func()) *ui.Button {
		return h.tooltips.Button(ui.ButtonProps{Icon: icon, Hint: hint}, onTap)
	}
	h.view = button(theme.VisibilityIcon(), "Change the view (Tab)", r.switchView)
	h.pause = button(theme.MediaPauseIcon(), "Pause (Enter)", r.togglePause)
	h.effects = button(theme.SettingsIcon(), "Effects (O)", r.toggleEffects)
	buttons := ui.Row(2, h.view, h.pause, button(theme.MediaReplayIcon(), "Restart (R)", r.restart))
	if r.hasNext {
		buttons.Add(button(theme.MediaSkipNextIcon(), "Next level (N)", r.next))
	}
	buttons.Add(h.effects)
	buttons.Add(button(theme.ViewFullScreenIcon(), "Full screen (F)", r.toggleFullScreen))
	h.bar = ui.Pad(12, 5, ui.Sides(ui.Row(16, h.life, h.moves.box, h.score.box, h.goal.box), ui.Pad(12, 0, h.notice), buttons))
	return h
}

func (h *hud) showPortraits(p portraits) {
	h.moves.showIcon(p.player)
	h.score.showIcon(p.pickup)
	h.goal.showIcon(p.collectible)
}

func (h *hud) show(now status) {
	game := now.game
	ui.SetVisible(h.life, game.Has.Traps+game.Has.Enemies > 0)
	for i, heart := range h.hearts {
		faded := 0.0
		if i >= game.Life {
			faded = 0.82
		}
		if heart.Translucency != faded {
			heart.Translucency = faded
			heart.Refresh()
		}
	}
	h.moves.say(words.Counted(game.Moves, "move"))
	h.score.say(now.score())
	h.goal.say(now.goal())
	h.notice.Set(now.notice())
	h.pause.SetSelected(now.paused)
	h.view.Change(func(f *ui.ButtonProps) {
		f.Label = "First person"
		if game.View == play.FirstPerson {
			f.Label = "From above"
		}
	})
}

// counter is a picture with a few words, and is hidden while it has none.
type counter struct {
	box  *fyne.Container
	icon *canvas.Image
	text *ui.Text
}

// newCounter keeps some width for the words, so that the rest of the bar does not move as a number grows.
func newCounter(width float32) *counter {
	icon, text := picture(nil, iconSide), ui.NewText("").Bold().Larger(1)
	return &counter{ui.Row(4, icon, ui.AtLeast(width, 0, text)), icon, text}
}

func (g *counter) showIcon(art image.Image) {
	if g.icon.Image != art {
		g.icon.Image = art
		g.icon.Refresh()
	}
}

func (g *counter) say(text string) {
	g.text.Set(text)
	ui.SetVisible(g.box, text != "")
}

func picture(art image.Image, side float32) *canvas.Image {
	img := canvas.NewImageFromImage(art)
	img.FillMode, img.ScaleMode = canvas.ImageFillContain, canvas.ImageScalePixels
	img.SetMinSize(fyne.NewSquareSize(side))
	return img
}
