package settings

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/sound"
	"cubber/internal/soundname"
)

func (f *form) soundFields() fyne.CanvasObject {
	const note = "Choose your own WAV files for the play-test of bonus levels. An empty field has Cubber's sound."
	left, right := ui.Column(4), ui.Column(4)
	for i, name := range soundname.All() {
		column := left
		if 2*i >= len(soundname.All()) {
			column = right
		}
		column.Add(f.soundField(string(name)))
	}
	return ui.Column(6, ui.NewText(note).In(ui.Muted).Larger(-1).Cut(), pair(left, right))
}

// soundField is a path that can be typed or chosen. It says if the file cannot be played.
func (f *form) soundField(name string) fyne.CanvasObject {
	entry, problem := ui.NewEntry(f.draft.Sounds[name]), ui.NewNote("", settingsWidth/2-20).In(ui.Bad).Larger(-1)
	problem.Hide()
	reading := background.Latest{Runner: f.host.Runner}
	check := func(string) {
		folder, path := f.game.Folder, strings.TrimSpace(entry.Text)
		reading.Start(func(context.Context) func() {
			cause := whyNotPlayable(folder, path)
			return func() {
				if cause != problem.Value() {
					problem.Say(cause)
					f.page.Refresh()
				}
			}
		})
	}
	check(entry.Text)
	entry.PlaceHolder, entry.OnTyped = "Built-in sound", check
	f.onRead(func() { f.draft.Sounds = withSound(f.draft.Sounds, name, strings.TrimSpace(entry.Text)) })
	choose := ui.NewButton(ui.ButtonProps{Icon: theme.FolderOpenIcon(), Weight: ui.Plain}, func() {
		f.host.Choose(ask.OpenSound(fmt.Sprintf("Choose the %s sound", spaced(name)), f.game.Folder), func(path string) {
			value, _ := export.PathFrom(f.game.Folder, path)
			entry.PutPath(value)
			check(entry.Text)
		})
	})
	label := ui.AtLeast(110, 0, ui.NewText(words.Capital(spaced(name))).In(ui.Muted))
	return ui.Column(0, ui.Sides(label, entry, container.NewCenter(choose)), problem)
}

func whyNotPlayable(folder, path string) string {
	if path == "" {
		return ""
	}
	if _, err := sound.ReadFile(folder, path); err != nil {
		return words.Sentence(err.Error())
	}
	return ""
}

// withSound returns a copy, since the draft shares its sounds with the settings in force.
func withSound(sounds project.Sounds, name, path string) project.Sounds {
	changed := project.Sounds{}
	maps.Copy(changed, sounds)
	changed[name] = path
	maps.DeleteFunc(changed, func(_, path string) bool { return path == "" })
	return changed
}
