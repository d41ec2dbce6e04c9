package editor

import (
	"flag"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
)

var wearSteps = flag.Int("wear", 1500, "random actions for each seed of TestRandomUse")

// anything does one thing that a user could do now, without waiting for the background.
func (u *user) anything(dice *rand.Rand) {
	point := func() fyne.Position {
		return fyne.NewPos(dice.Float32()*(u.grid.Size().Width+80)-40, dice.Float32()*(u.grid.Size().Height+80)-40)
	}
	button := []desktop.MouseButton{desktop.MouseButtonPrimary, desktop.MouseButtonPrimary, desktop.MouseButtonSecondary, desktop.MouseButtonTertiary}[dice.IntN(4)]
	entries, inDialog := shown[*ui.Entry](u.front()), u.dialogs.Top() != nil
	switch n := dice.IntN(12); {
	case n < 2:
		var all []*command.Command
		for _, group := range u.commands {
			all = append(all, group.All()...)
		}
		// The test driver takes a second for a new theme.
		if c := all[dice.IntN(len(all))]; c.Label != "Quit" && c.Label != "Light theme" {
			u.run(c)
		}
	case n < 4:
		if buttons := shown[*ui.Button](u.front()); len(buttons) > 0 {
			b := buttons[dice.IntN(len(buttons))]
			b.MouseIn(nil)
			b.Tapped(nil)
			b.MouseOut()
		}
	case n == 4 && len(entries) > 0:
		texts := []string{"", "0", "7", "12", "-1", "9999999999999", "1,2,3", "#fff", "é 벽", "x"}
		entries[dice.IntN(len(entries))].SetText(texts[dice.IntN(len(texts))])
	case n == 5 || inDialog && n == 6:
		keys := []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn, fyne.KeyDown, fyne.KeyRight, fyne.KeyDelete, fyne.KeyZ, fyne.Key3}
		if event := (&fyne.KeyEvent{Name: keys[dice.IntN(len(keys))]}); u.window.Canvas().Focused() != nil {
			u.window.Canvas().Focused().TypedKey(event)
		} else {
			u.typedKey(event)
		}
	case inDialog:
	case n < 8:
		u.grid.MouseDown(mouse(point(), button))
	case n == 8:
		u.grid.MouseUp(mouse(point(), button))
	case n == 9:
		u.grid.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: point()}})
	case n == 10:
		u.grid.MouseIn(mouse(point(), 0))
	default:
		u.grid.Draw(canvasOf(u))
	}
	for len(u.posted) > 0 {
		(<-u.posted)()
	}
}

func TestRandomUse(t *testing.T) {
	for seed := range uint64(2) {
		u, dice := newUser(t), rand.New(rand.NewPCG(seed, 1))
		t.Chdir(u.folder) // where a typed file name lands
		u.file("Makefile", "")
		u.openText("a.cub", validCub)
		path := u.openText("b.ber", bonusBer)
		original := u.tab
		for range *wearSteps {
			u.anything(dice)
		}
		u.settle()
		if u.tabOf(path) != original {
			continue // it was closed
		}
		original.Doc.Cancel()
		for original.Doc.CanUndo() {
			original.Doc.Undo()
		}
		u.tab = original
		u.wantText(bonusBer)
	}
}

// A play-test is left out: Fyne keeps a closed window's widgets for a minute, and its test driver for good.
func TestAClosedLevelIsFreed(t *testing.T) {
	u := newUser(t)
	u.openText("keep.ber", validBer)
	u.openText("big.ber", strings.Repeat(strings.Repeat("10", 250)+"\n", 500)+"P")
	level := weak.Make(u.tab.Doc.Level())
	for _, name := range []string{"Text panel", "Route panel", "Show what can be reached", "Problems panel", "Close"} {
		u.do(name)
	}
	u.grid.Draw(canvasOf(u))
	if runtime.GC(); level.Value() != nil {
		t.Error("something still holds it")
	}
	runtime.KeepAlive(u)
}
