package help

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
)

// Keys shows the keys in force, and lets the user change them.
type Keys struct{ host *feature.Host }

// AddKeys adds the commands. in3D reports whether the 3D view has the keyboard.
func AddKeys(host *feature.Host, in3D func() bool) Keys {
	k := Keys{host}
	host.Commands.Add(command.HelpSearch,
		&command.Command{ID: "help.keys", Label: "Keys", Hint: "Shows all keyboard shortcuts.", Keys: command.Bare(fyne.KeyF1),
			AnyTab: true, Run: func() { k.showSheet(in3D()) }},
		&command.Command{ID: "help.change-keys", Label: "Change keys…", Hint: "Gives any command the keyboard shortcuts that you like.",
			AnyTab: true, Run: k.change})
	return k
}

// ShowForPlaying shows the sheet with the play-test's keys, unless a dialog is open.
func (k Keys) ShowForPlaying() {
	if k.host.Dialogs.Top() == nil {
		k.showSheet(true)
	}
}

func (k Keys) change() { k.host.Dialogs.Show(newKeyDialog(k.host).dialog) }

func (k Keys) showSheet(forPlaying bool) {
	set := k.host.Commands
	editor, play := sideBySide(EditorKeys(set)), sideBySide(PlayKeys(&set.Keymap))
	var page *ui.Choice[bool]
	turn := func() {
		ui.SetVisible(editor, !page.Value())
		ui.SetVisible(play, page.Value())
	}
	page = ui.NewChoice(forPlaying, turn, ui.Option[bool]{Label: "Editor"}, ui.Option[bool]{Label: "3D view and play-test", Value: true})
	height := editor.MinSize().Height // Both pages get it, so that the buttons stay where they are.
	turn()
	d := &ui.Dialog{Title: "Keys", Width: 1160, Content: ui.Column(10, page.Object, ui.AtLeast(0, height, container.NewStack(editor, play)))}
	d.Button("Change keys…", ui.Plain, k.change)
	d.Button("Close", ui.Primary, nil)
	k.host.Dialogs.Show(d)
}

// sideBySide puts each group into the column that is shortest by then. The long ones go first, so that the columns end level.
func sideBySide(groups []KeyGroup) fyne.CanvasObject {
	const columns, longestInput = 4, 16
	grid := container.NewGridWithColumns(columns)
	for range columns {
		grid.Add(ui.Column(0))
	}
	slices.SortStableFunc(groups, func(a, b KeyGroup) int { return len(b.Bindings) - len(a.Bindings) })
	for _, group := range groups {
		column := slices.MinFunc(grid.Objects, func(a, b fyne.CanvasObject) int {
			return cmp.Compare(a.MinSize().Height, b.MinSize().Height)
		}).(*fyne.Container)
		column.Objects = append(column.Objects, ui.NewHeading(group.Name))
		for _, b := range group.Bindings {
			if len(b.Input) > longestInput {
				b.Input, _, _ = strings.Cut(b.Input, Or)
			}
			input := ui.AtLeast(96, 0, ui.NewText(b.Input).In(ui.Accent).Larger(-1))
			column.Objects = append(column.Objects, ui.Sides(input, ui.NewText(b.Action).Larger(-1).Cut(), nil))
		}
		column.Objects = append(column.Objects, ui.Space(0, 10))
	}
	return grid
}
