package maplist

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
)

// action is something that is done with a level's file.
type action struct {
	id    command.ID
	label string
	run   func(path string)
}

func (f *Feature) fileActions() []action {
	files := f.host.Workspace.Files
	return []action{
		{"file.rename", "Rename…", f.askForName},
		{"file.duplicate", "Duplicate", files.Duplicate},
		{"file.delete", "Delete the file…", files.Delete},
	}
}

// addCommands offers the actions for the level in front, since a row's menu needs the mouse.
func (f *Feature) addCommands() {
	for _, a := range f.fileActions() {
		f.host.Commands.Add(command.FileManage, &command.Command{ID: a.id, Label: a.label,
			Enabled: func() bool { return f.host.Doc().Path != "" }, Run: func() { a.run(f.host.Doc().Path) }})
	}
}

func (f *Feature) showMenu(path string, at fyne.Position) {
	likeThis := action{label: "New level like this one…", run: func(path string) { f.host.Workspace.OpenThen(f.needs.NewLike, path) }}
	menu := fyne.NewMenu("", &fyne.MenuItem{Label: filepath.Base(path), Disabled: true}, fyne.NewMenuItemSeparator())
	for _, a := range append([]action{likeThis}, f.fileActions()...) {
		menu.Items = append(menu.Items, fyne.NewMenuItem(a.label, func() {
			a.run(path)
			f.host.Changed()
		}))
	}
	f.host.Hints.Hide()
	widget.ShowPopUpMenuAtPosition(menu, f.host.Canvas, at)
}

func (f *Feature) askForName(path string) {
	const width = 380
	old := filepath.Base(path)
	name, problem := ui.NewEntry(strings.TrimSuffix(old, filepath.Ext(old))), ui.NewNote("", width).In(ui.Bad)
	d := &ui.Dialog{Title: fmt.Sprintf("Rename %s", old), Width: width, Focus: name,
		Content: ui.Column(6, ui.Sides(nil, name, ui.NewText(filepath.Ext(old)).In(ui.Muted)), problem)}
	d.Button("Cancel", ui.Plain, nil)
	d.Action("Rename", ui.Primary, func() {
		f.host.Workspace.Files.Rename(path, name.Text, func(err error) {
			if err != nil {
				problem.Set(words.Sentence(err.Error()))
			} else {
				d.Close()
			}
		})
	})
	f.host.Dialogs.Show(d)
}
