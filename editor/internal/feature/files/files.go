// Package files is the commands that make, open, save and close levels.
package files

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/words"
	"cubber/model"
)

// The commands that have a button elsewhere.
const (
	New        command.ID = "file.new"
	Open       command.ID = "file.open"
	OpenFolder command.ID = "file.open-folder"
)

// Sheets is the work outside the levels that Save all saves too.
type Sheets interface {
	HasUnsaved() bool
	SaveAll()
}

// Add adds the commands.
func Add(host *feature.Host, store *prefs.Store, newLevel NewLevel, sheets Sheets, closeTab, quit func()) {
	w := host.Workspace
	sample := func(id command.ID, label, hint string, format model.Format, bonus bool) *command.Command {
		return &command.Command{ID: id, Label: label, Hint: hint, AnyTab: true, Run: func() { w.OpenSample(format, bonus) }}
	}
	const bonusHint = "It has doors, enemies, traps and secret walls."
	host.Commands.Add(command.FileOpen,
		&command.Command{ID: New, Label: "New…", Keys: command.Ctrl(fyne.KeyN), Icon: assets.IconNew, AnyTab: true, Run: newLevel.Show},
		&command.Command{ID: "file.new-like", Label: "New level like this one…", Hint: "Starts with this level's format, size and header.", Run: newLevel.ShowLike},
		&command.Command{ID: Open, Label: "Open…", Keys: command.Ctrl(fyne.KeyO), Icon: assets.IconOpen, AnyTab: true, Run: w.ChooseLevel},
		&command.Command{ID: OpenFolder, Label: "Open my game folder…", Hint: "Lists and checks all its levels.",
			Keys: command.CtrlShift(fyne.KeyO), AnyTab: true, Run: w.ChooseFolder},
		&command.Command{Label: "Open recent", Slots: command.Numbered("file.recent", "Open recent file %d", prefs.MaxRecent, true), Items: func() (items []*command.Command) {
			for i, path := range store.Recent {
				items = append(items, &command.Command{ID: command.NumberedID("file.recent", i), Hint: fmt.Sprintf("Open recent %s", words.Path(path)),
					Label: fmt.Sprintf("%s  (%s)", filepath.Base(path), filepath.Base(filepath.Dir(path))), AnyTab: true, Run: func() { w.Open(path) }})
			}
			return items
		}},
		command.Submenu("Open a sample",
			sample("file.sample.ber", "so_long sample", "", model.Ber, false),
			sample("file.sample.cub", "cub3D sample", "", model.Cub, false),
			sample("file.sample.ber-bonus", "so_long bonus sample", bonusHint, model.Ber, true),
			sample("file.sample.cub-bonus", "cub3D bonus sample", bonusHint, model.Cub, true),
			&command.Command{ID: "file.sample.test-room", Label: "cub3D test room", Hint: "Its labelled walls show how your game draws textures.",
				AnyTab: true, Run: w.ShowTestRoom}))
	host.Commands.Add(command.FileSave,
		&command.Command{ID: feature.Save, Label: "Save", Keys: command.Ctrl(fyne.KeyS), Icon: assets.IconSave, Run: func() { w.Save(w.Active(), func() {}) }},
		&command.Command{ID: feature.SaveAs, Label: "Save as…", Keys: command.CtrlShift(fyne.KeyS), Run: func() { w.SaveAs(w.Active(), func() {}) }},
		&command.Command{ID: "file.save-all", Label: "Save all", Enabled: func() bool { return len(w.Modified()) > 0 || sheets.HasUnsaved() },
			AnyTab: true, Run: func() { w.SaveAll(sheets.SaveAll) }})
	host.Commands.Add(command.FileClose,
		&command.Command{ID: "file.close", Label: "Close", Keys: command.Ctrl(fyne.KeyW), AnyTab: true, Run: closeTab},
		&command.Command{ID: command.Quit, Label: "Quit", Keys: command.Ctrl(fyne.KeyQ), AnyTab: true, Run: quit})
}
