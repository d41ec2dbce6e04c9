package editor

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/ui"
	"cubber/export"
)

var randomSteps = flag.Int("steps", 1500, "random actions for each seed of TestRandomUse")

// actAtRandom does one thing that a user could do now, without waiting for the background.
func (u *user) actAtRandom(random *rand.Rand) {
	point := func() fyne.Position {
		return fyne.NewPos(random.Float32()*(u.grid.Size().Width+80)-40, random.Float32()*(u.grid.Size().Height+80)-40)
	}
	button := []desktop.MouseButton{desktop.MouseButtonPrimary, desktop.MouseButtonPrimary, desktop.MouseButtonSecondary, desktop.MouseButtonTertiary}[random.IntN(4)]
	entries, inDialog := shown[*ui.Entry](u.front()), u.Dialogs.Top() != nil
	switch n := random.IntN(12); {
	case n < 2:
		all := u.Commands.All()
		// The test driver takes a second for a new theme.
		if c := all[random.IntN(len(all))]; c.ID != command.Quit && c.ID != "view.theme" {
			u.run(c)
		}
	case n < 4:
		if buttons := shown[*ui.Button](u.front()); len(buttons) > 0 {
			b := buttons[random.IntN(len(buttons))]
			b.MouseIn(nil)
			b.Tapped(nil)
			b.MouseOut()
		}
	case n == 4 && len(entries) > 0:
		texts := []string{"", "0", "7", "12", "-1", "9999999999999", "1,2,3", "#fff", "é 벽", "x"}
		entries[random.IntN(len(entries))].SetText(texts[random.IntN(len(texts))])
	case n == 5 || inDialog && n == 6:
		keys := []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn, fyne.KeyDown, fyne.KeyRight, fyne.KeyDelete, fyne.KeyZ, fyne.Key3}
		if event := (&fyne.KeyEvent{Name: keys[random.IntN(len(keys))]}); u.Canvas.Focused() != nil {
			u.Canvas.Focused().TypedKey(event)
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
		u, random := newUser(t), rand.New(rand.NewPCG(seed, 1))
		t.Chdir(u.folder) // where a typed file name lands
		u.file("Makefile", "")
		u.openText("a.cub", validCub)
		u.openText("b.ber", bonusBer)
		originals := map[*document.Document]string{}
		for range *randomSteps {
			for _, doc := range u.Workspace.Documents() {
				if _, known := originals[doc]; !known {
					originals[doc] = string(export.Encode(doc.Level()))
				}
			}
			u.actAtRandom(random)
			u.wantRenderingToChangeNothing()
		}
		u.settle()

		// Closed levels count too, so there is always something to check.
		undone := 0
		for doc, original := range originals {
			doc.Edits.Cancel()
			for doc.Edits.Undo() != "" {
				undone++
			}
			if got := string(export.Encode(doc.Level())); got != original {
				t.Errorf("with seed %d, undoing everything in %s gives\n%s\nwant\n%s", seed, doc.Name, got, original)
			}
		}
		if undone == 0 {
			t.Errorf("seed %d made no edit", seed)
		}
	}
}

func (u *user) wantRenderingToChangeNothing() {
	state := func() string {
		text := fmt.Sprintf("%v %v %p %p %p %v", *u.Runner, u.prefs.Values, u.Dialogs.Top(), u.Doc(), u.Workspace.Projects.Loader().Choices, u.changedAgain)
		for _, doc := range u.Workspace.Documents() {
			text += fmt.Sprintf(" %p %p %v", doc.Level(), doc.Edits.Selection(), doc.Place)
		}
		for _, c := range u.Commands.All() {
			text += fmt.Sprint(u.Commands.Available(c), c.On())
		}
		return text
	}
	u.refreshing = true // A feature that asks for a refresh now shows in changedAgain.
	u.update()
	u.changedAgain = false
	before := state()
	u.render()
	if after := state(); after != before {
		u.t.Fatalf("rendering changed\n%s\nto\n%s", before, after)
	}
	u.refreshing = false
}

// A play-test is left out: Fyne keeps a closed window's widgets for a minute, and its test driver for good.
func TestAClosedLevelIsFreed(t *testing.T) {
	u := newUser(t)
	u.openText("keep.ber", validBer)
	u.openText("big.ber", strings.Repeat(strings.Repeat("10", 250)+"\n", 500)+"P")
	level := weak.Make(u.Doc().Level())
	for _, id := range []command.ID{"panel.text", "panel.route", "overlay.reachable", "panel.problems", "file.close"} {
		u.do(id)
	}
	u.grid.Draw(canvasOf(u))
	runtime.GC()
	if level.Value() != nil {
		t.Error("something still holds it")
	}
	runtime.KeepAlive(u)
}
