package playtest

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/model/play"
)

type hint struct{ keys, action string }

func (h hint) object() fyne.CanvasObject {
	return ui.Row(5, ui.NewText(h.keys).Bold().Larger(-1), ui.NewText(h.action).In(ui.Muted).Larger(-1))
}

// hints lists the keys that work now. Those that a new player needs most come first.
func (s *status) hints() (all []hint) {
	add := func(action string, id command.ID) {
		all = append(all, hint{s.keymap.KeyText(id), action})
	}
	firstPerson := s.game.View == play.FirstPerson
	if s.watching {
		add("play it yourself", command.Restart)
		add("slower", command.Slower)
		add("faster", command.Faster)
	} else {
		all = s.playerHints()
	}
	if s.pointer == pointerCaptured {
		add("free the pointer", command.Leave)
	} else {
		add("close", command.Leave)
	}
	add("all keys", command.ShowKeys)
	add("change view", command.SwitchView)
	switch {
	case firstPerson || !s.scrolls:
	case s.settings.WholeLevel:
		add("follow the player", command.ToggleMap)
	default:
		add("whole level", command.ToggleMap)
	}
	add("pause", command.Pause)
	if !s.watching {
		add("restart", command.Restart)
	}
	if s.canWatch() && !s.watching {
		add("solution", command.WatchSolution)
	}
	if s.hasNext {
		add("next level", command.NextLevel)
	}
	add("full screen", command.FullScreen)
	add("effects", command.ToggleEffects)
	if firstPerson {
		add("minimap", command.ToggleMap)
	}
	if firstPerson && !s.watching {
		add("crouch", command.Crouch)
		all = append(all, hint{s.keymap.Sentence("%s %s", command.LookUp, command.LookDown), "look up or down"})
	}
	return slices.DeleteFunc(all, func(h hint) bool { return h.keys == "" })
}

// playerHints lists the keys that steer the player.
func (s *status) playerHints() (all []hint) {
	all = append(all, hint{s.keymap.WalkingKeys(), "move"})
	firstPerson := s.game.View == play.FirstPerson
	if firstPerson {
		input := [...]string{pointerFree: "Drag", pointerCapturable: "Click", pointerCaptured: "Mouse"}[s.pointer]
		all = append(all, hint{input, "look around"})
	}
	if weapon := s.game.Weapon(); weapon.Present {
		fire := hint{s.keymap.KeyText(command.Fire), "strike"}
		if s.pointer == pointerCaptured {
			fire.keys = "Click"
		}
		if firstPerson && weapon.Ammunition > 0 {
			fire.action = "shoot"
		}
		all = append(all, fire)
	}
	if firstPerson || s.game.Has.Traps > 0 {
		all = append(all, hint{s.keymap.KeyText(command.Jump), "jump"})
	}
	return all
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

func (h *hintBar) show(now *status) {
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
