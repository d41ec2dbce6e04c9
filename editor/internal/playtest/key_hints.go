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

// hints lists the keys that work now. Those that a new player needs most come first.
func (s status) hints() []hint {
	view, leave, pause := hint{"Tab", "change view"}, hint{"Esc", "close"}, hint{"Enter", "pause"}
	if s.watching {
		return []hint{{"R", "play it yourself"}, view, pause, leave}
	}
	all, more := []hint{{"WASD", "move"}}, []hint{{"F", "full screen"}, {"O", "effects"}}
	if s.game.View == play.FirstPerson {
		all, more = append(all, hint{"Drag", "look around"}), append(more, hint{"M", "minimap"}, hint{"C", "crouch"}, hint{"PgUp PgDn", "look up or down"})
	}
	if s.game.View == play.FirstPerson || s.game.Has.Traps > 0 {
		all = append(all, hint{"Space", "jump"})
	}
	all = append(all, view, leave, pause, hint{"R", "restart"})
	if s.canWatch() {
		all = append(all, hint{"P", "solution"})
	}
	if s.hasNext {
		all = append(all, hint{"N", "next level"})
	}
	return append(all, more...)
}

// hintBar is the bar below the game.
type hintBar struct {
	bar, row *fyne.Container
	shown    []hint
}

func newHintBar() *hintBar {
	row := container.New(asManyAsFit{gap: 16})
	return &hintBar{bar: ui.Pad(10, 5, row), row: row}
}

func (h *hintBar) show(now status) {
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
