package playtest

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
)

const (
	soundPanelWidth  = 280
	maxSoundProblems = 4 // More would not fit in the window.
)

// soundPanel holds the controls of the sound, and says what cannot be played. It lies over the game's right edge.
type soundPanel struct {
	layer  *fyne.Container
	opener *ui.Button // It stands in the bar above the game, and shows the volume.

	mute, music *ui.Check
	volume      *ui.Text
	percent     int // It is the volume that is shown.
	noDevice    fyne.CanvasObject
	problems    *fyne.Container
}

func newSoundPanel(r *run) *soundPanel {
	p := &soundPanel{volume: ui.NewText(""), problems: ui.Column(6)}
	p.opener = ui.NewButton(ui.ButtonProps{Icon: theme.VolumeUpIcon(), Label: "Off"}, func() { r.showSoundPanel(p.layer.Hidden) })
	check := func(label string, action command.ID) *ui.Check {
		made := ui.NewCheck("", false, func() { r.do(action) })
		r.labelKeys(func() { made.SetText(r.keymap.WithKey(label, action)) })
		return made
	}
	button := func(label string, action command.ID) *ui.Button {
		return r.withKey(ui.NewButton(ui.ButtonProps{Weight: ui.Plain}, func() { r.do(action) }), label, action)
	}
	p.mute, p.music = check("Mute", command.Mute), check("Music", command.ToggleMusic)
	p.noDevice = soundProblem("Cubber cannot find a sound device. If you connect one, start Cubber again.")
	card := container.NewStack(ui.NewCard(theme.ColorNameOverlayBackground, ui.Rule), ui.Pad(12, 10, ui.AtLeast(soundPanelWidth, 0, ui.Column(2,
		ui.Pad(6, 2, ui.NewHeading("Sound")), p.mute, p.music,
		ui.Pad(6, 4, ui.Sides(button("Quieter", command.Quieter), container.NewCenter(p.volume), button("Louder", command.Louder))),
		p.noDevice, p.problems))))
	p.layer = ui.Pad(12, 12, ui.Row(0, layout.NewSpacer(), ui.Column(0, card)))
	p.layer.Hide()
	return p
}

func soundProblem(sentence string) fyne.CanvasObject {
	return ui.Pad(6, 2, ui.NewNote(sentence, soundPanelWidth-12).In(ui.Warning))
}

// show sets the controls without their callbacks. It is called for every frame, and redraws only what changes.
func (p *soundPanel) show(s SoundSettings, hasSound, noDevice bool) {
	tick := func(check *ui.Check, checked bool) {
		if check.Checked != checked {
			check.Checked = checked
			check.Refresh()
		}
	}
	tick(p.mute, s.Muted)
	tick(p.music, !s.NoMusic)
	if p.percent != s.volume() {
		p.percent = s.volume()
		p.volume.Set(fmt.Sprintf("%d%%", p.percent))
	}
	ui.SetVisible(p.noDevice, noDevice)
	ui.SetVisible(p.layer, hasSound && p.layer.Visible())
	ui.SetVisible(p.opener, hasSound)
	p.opener.Change(func(b *ui.ButtonProps) {
		b.Icon, b.Label, b.Selected = theme.VolumeUpIcon(), p.volume.Value(), p.layer.Visible()
		if s.Muted || noDevice {
			b.Icon, b.Label = theme.VolumeMuteIcon(), "Off"
		}
	})
}

// showProblems opens the panel if there are any.
func (p *soundPanel) showProblems(problems []error) {
	p.problems.RemoveAll()
	for _, err := range problems[:min(len(problems), maxSoundProblems)] {
		p.problems.Add(soundProblem(words.Sentence(err.Error())))
	}
	if len(problems) > maxSoundProblems {
		p.problems.Add(soundProblem(fmt.Sprintf("In all, %d files cannot be played. Game settings lists them under Sounds.", len(problems))))
	}
	if len(problems) > 0 {
		p.problems.Add(ui.Pad(6, 2, ui.NewNote("The built-in sound plays instead.", soundPanelWidth-12)))
		p.layer.Show()
	}
	p.layer.Refresh()
}

func (r *run) showSoundPanel(open bool) {
	r.showEffects(false)
	ui.SetVisible(r.soundPanel.layer, open)
	r.show(r.game)
}
