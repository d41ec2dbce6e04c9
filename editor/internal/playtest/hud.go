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
	"cubber/model"
	"cubber/model/play"
)

const iconSide = 32

// hud is the bar above the stage. It shows only what the level has.
type hud struct {
	bar  fyne.CanvasObject
	tips *ui.Hints

	life               *fyne.Container
	hearts             [play.FullLife]*canvas.Image
	moves, score, goal *gauge
	badge              *ui.Text // says that the player is not in control

	view, pause, effects *ui.Button
}

// hudArt is drawn once for all runs.
var hudArt = sync.OnceValue(func() (art struct{ hero, gem, coin, heart image.Image }) {
	art.hero, art.gem = assets.Player(int(model.South), 0), assets.Animation(assets.Gem)[0]
	art.coin, art.heart = assets.Sprite(assets.Collectible), assets.Heart()
	return art
})

func newHUD(r *run, post background.Post) *hud {
	art := hudArt()
	h := &hud{
		tips:  ui.NewHints(post),
		life:  ui.Row(0),
		moves: newGauge(art.hero, 72),
		score: newGauge(art.gem, 72),
		goal:  newGauge(art.coin, 0),
		badge: ui.NewText("").Bold().In(ui.Accent).Cut(),
	}
	for i := range h.hearts {
		h.hearts[i] = picture(art.heart, 26)
		h.life.Add(h.hearts[i])
	}
	button := func(icon fyne.Resource, hint string, onTap func()) *ui.Button {
		return h.tips.Button(ui.ButtonProps{Icon: icon, Hint: hint}, onTap)
	}
	h.view = button(theme.VisibilityIcon(), "Switch the view (Tab)", r.switchView)
	h.pause = button(theme.MediaPauseIcon(), "Pause (Enter)", r.togglePause)
	h.effects = button(theme.SettingsIcon(), "Effects (O)", r.toggleEffects)
	buttons := ui.Row(2, h.view, h.pause, button(theme.MediaReplayIcon(), "Restart (R)", r.restart))
	if r.hasNext {
		buttons.Add(button(theme.MediaSkipNextIcon(), "Next level (N)", r.next))
	}
	buttons.Add(h.effects)
	buttons.Add(button(theme.ViewFullScreenIcon(), "Full screen (F)", r.toggleFullScreen))
	h.bar = ui.Pad(12, 5, ui.Sides(ui.Row(16, h.life, h.moves.box, h.score.box, h.goal.box), ui.Pad(12, 0, h.badge), buttons))
	return h
}

func (h *hud) show(now moment) {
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
	h.badge.Set(now.badge())
	h.pause.SetSelected(now.paused)
	h.view.Change(func(f *ui.ButtonProps) {
		if f.Label = "First person"; game.View == play.FirstPerson {
			f.Label = "From above"
		}
	})
}

// gauge is a picture with a few words, and is hidden while it has none.
type gauge struct {
	box  *fyne.Container
	text *ui.Text
}

// newGauge keeps some width for the words, so that the rest of the bar stays put as they count.
func newGauge(art image.Image, width float32) *gauge {
	text := ui.NewText("").Bold().Larger(1)
	return &gauge{ui.Row(4, picture(art, iconSide), ui.AtLeast(width, 0, text)), text}
}

func (g *gauge) say(text string) {
	g.text.Set(text)
	ui.SetVisible(g.box, text != "")
}

func picture(art image.Image, side float32) *canvas.Image {
	img := canvas.NewImageFromImage(art)
	img.FillMode, img.ScaleMode = canvas.ImageFillContain, canvas.ImageScalePixels
	img.SetMinSize(fyne.NewSquareSize(side))
	return img
}
