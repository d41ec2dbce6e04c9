package playtest

import (
	"fmt"
	"image"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/assets"
	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/play"
)

const iconSide = 32

// hud is the bar above the game. It shows only what the level has.
type hud struct {
	bar      fyne.CanvasObject
	tooltips *ui.Hints

	life                           *fyne.Container
	hearts                         []*canvas.Image
	ammunition, moves, score, goal *counter
	speedControl                   *fyne.Container
	speed                          *ui.Text
	notice                         *ui.Text // It says why the player is not in control, or cannot win.

	view, pause, effects *ui.Button
}

// heartArt is drawn once for all runs.
var heartArt = sync.OnceValue(assets.Heart)

func newHUD(r *run, post background.Post) *hud {
	h := &hud{
		tooltips:   ui.NewHints(post),
		life:       ui.Row(0),
		ammunition: newCounter(64),
		speed:      ui.NewText("").Centred(),
		moves:      newCounter(72),
		score:      newCounter(72),
		goal:       newCounter(0),
		notice:     ui.NewText("").Bold().In(ui.Accent).Cut(),
	}
	button := func(icon fyne.Resource, hint string, action command.ID) *ui.Button {
		made := h.tooltips.Button(ui.ButtonProps{Icon: icon}, func() { r.do(action) })
		r.labelKeys(func() { made.Change(func(p *ui.ButtonProps) { p.Hint = r.keymap.WithKey(hint, action) }) })
		return made
	}
	h.view = button(theme.VisibilityIcon(), "Change the view", command.SwitchView)
	h.pause = button(theme.MediaPauseIcon(), "Pause", command.Pause)
	h.effects = button(theme.SettingsIcon(), "Effects", command.ToggleEffects)
	h.speedControl = ui.Row(0, button(theme.ContentRemoveIcon(), "Slower", command.Slower),
		ui.AtLeast(124, 0, h.speed), button(theme.ContentAddIcon(), "Faster", command.Faster))
	buttons := ui.Row(2, h.speedControl, r.soundPanel.opener, h.view, h.pause, button(theme.MediaReplayIcon(), "Restart", command.Restart))
	if r.hasNext {
		buttons.Add(button(theme.MediaSkipNextIcon(), "Next level", command.NextLevel))
	}
	buttons.Add(h.effects)
	buttons.Add(button(theme.ViewFullScreenIcon(), "Full screen", command.FullScreen))
	h.bar = ui.Pad(12, 5, ui.Sides(ui.Row(16, h.life, h.ammunition.box, h.moves.box, h.score.box, h.goal.box), ui.Pad(12, 0, h.notice), buttons))
	return h
}

func (h *hud) show(now *status) {
	game := &now.game
	ui.SetVisible(h.life, game.Has.Traps+game.Has.Enemies > 0 && !now.watching)
	h.showHearts(game.Life, game.Lives())
	var ammunition, goal image.Image = now.portraits.ammunition, now.portraits.collectible
	if now.portraits.ammunition == nil {
		ammunition = weapons().shot[0].hand
	}
	if game.Level.Format == model.Cub && game.ExitOpen() {
		goal = now.portraits.exit
	}
	h.ammunition.show(ammunition, now.ammunition())
	h.moves.show(now.portraits.player, words.Counted(game.Moves, "move"))
	h.score.show(now.portraits.pickup, now.score())
	h.goal.show(goal, now.goal())
	h.speed.Set(fmt.Sprintf("%s a second", words.Counted(speeds[now.speedIndex()], "move")))
	ui.SetVisible(h.speedControl, now.watching)
	h.notice.Set(now.notice())
	h.pause.SetSelected(now.paused)
	h.view.Change(func(f *ui.ButtonProps) {
		f.Label = "First person"
		if game.View == play.FirstPerson {
			f.Label = "From above"
		}
	})
}

// showHearts fades the hearts that are lost. More than five stand in two rows, to leave room for the rest of the bar.
func (h *hud) showHearts(life, lives int) {
	if len(h.hearts) != lives {
		side, perRow := float32(26), lives
		if lives > play.FullLife {
			side, perRow = 16, (lives+1)/2
		}
		h.hearts = nil
		rows := []*fyne.Container{ui.Row(0), ui.Row(0)}
		for i := range lives {
			h.hearts = append(h.hearts, picture(heartArt(), side))
			rows[i/perRow].Add(h.hearts[i])
		}
		h.life.Objects = []fyne.CanvasObject{container.NewCenter(ui.Column(0, rows[0], rows[1]))}
		h.life.Refresh()
	}
	for i, heart := range h.hearts {
		faded := 0.0
		if i >= life {
			faded = 0.82
		}
		if heart.Translucency != faded {
			heart.Translucency = faded
			heart.Refresh()
		}
	}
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

func (g *counter) show(art image.Image, text string) {
	if g.icon.Image != art {
		g.icon.Image = art
		g.icon.Refresh()
	}
	g.text.Set(text)
	ui.SetVisible(g.box, text != "")
}

func picture(art image.Image, side float32) *canvas.Image {
	img := canvas.NewImageFromImage(art)
	img.FillMode, img.ScaleMode = canvas.ImageFillContain, canvas.ImageScalePixels
	img.SetMinSize(fyne.NewSquareSize(side))
	return img
}
