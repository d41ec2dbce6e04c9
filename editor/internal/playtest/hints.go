package playtest

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ui"
	"cubber/model/play"
)

type hint struct{ keys, action string }

func (h hint) object() fyne.CanvasObject {
	return ui.Row(5, ui.NewText(h.keys).Bold().Larger(-1), ui.NewText(h.action).In(ui.Muted).Larger(-1))
}

// hints lists the keys that work just now, those that a newcomer needs most first.
func (m moment) hints() []hint {
	view, leave, pause := hint{"Tab", "view"}, hint{"Esc", "close"}, hint{"Enter", "pause"}
	if m.watching {
		return []hint{{"R", "play it yourself"}, view, pause, leave}
	}
	all, more := []hint{{"WASD", "move"}}, []hint{{"F", "full screen"}, {"O", "effects"}}
	if m.game.View == play.FirstPerson {
		all, more = append(all, hint{"Drag", "look"}), append(more, hint{"M", "map"}, hint{"C", "crouch"}, hint{"PgUp PgDn", "look up, down"})
	}
	if m.game.View == play.FirstPerson || m.game.Has.Traps > 0 {
		all = append(all, hint{"Space", "jump"})
	}
	all = append(all, view, leave, pause, hint{"R", "restart"})
	if m.canWatch() {
		all = append(all, hint{"P", "solution"})
	}
	if m.hasNext {
		all = append(all, hint{"N", "next level"})
	}
	return append(all, more...)
}

// hints is the bar below the stage.
type hints struct {
	bar, row *fyne.Container
	shown    []hint
}

func newHints() *hints {
	row := container.New(asManyAsFit{gap: 16})
	return &hints{bar: ui.Pad(10, 5, row), row: row}
}

func (h *hints) show(now moment) {
	if all := now.hints(); !slices.Equal(all, h.shown) {
		h.shown, h.row.Objects = all, nil
		for _, each := range all {
			h.row.Objects = append(h.row.Objects, each.object())
		}
		h.row.Refresh()
	}
}

// asManyAsFit centres a row of its first objects, and hides the rest.
type asManyAsFit struct{ gap float32 }

func (asManyAsFit) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if len(objects) == 0 {
		return fyne.Size{}
	}
	return objects[0].MinSize()
}

func (l asManyAsFit) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	fitting, width := 0, -l.gap
	for ; fitting < len(objects) && width+l.gap+objects[fitting].MinSize().Width <= room.Width; fitting++ {
		width += l.gap + objects[fitting].MinSize().Width
	}
	x := (room.Width - width) / 2
	for i, object := range objects {
		ui.SetVisible(object, i < fitting)
		object.Resize(object.MinSize())
		object.Move(fyne.NewPos(x, 0))
		x += object.Size().Width + l.gap
	}
}
