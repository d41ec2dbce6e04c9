package editor

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
)

func (u *user) awaitReport() {
	u.t.Helper()
	u.waitFor("the report", func() bool { return u.Commands.Available(u.Commands.Find("report.all-again")) })
	u.settle()
}

func TestAnotherTabHidesTheLevelFromCommands(t *testing.T) {
	u, closed := newUser(t), false
	path := u.openText("a.ber", validBer)
	u.place('1', 1, 2)
	edited, button := u.text(), ui.NewButton(ui.ButtonProps{Label: "Inside"}, nil)
	tab := &feature.Tab{Title: "Other", Content: button, Focus: button, OnClose: func() { closed = true }}
	wantOther := func(want bool) {
		t.Helper()
		u.settle()
		if (u.button("Inside") != nil) != want || (u.button("Problems") == nil) != want ||
			(u.Canvas.Focused() == button) != want || strings.HasPrefix(u.window.Title(), "Other") != want {
			t.Fatalf("the other tab should be in front: %v; the title is %q", want, u.window.Title())
		}
	}
	u.do("edit.select-all")
	u.Tabs.Show(tab)
	wantOther(true)
	u.key(fyne.KeyDelete)
	u.run(u.Commands.Find("edit.undo"))
	u.run(u.Commands.Find("file.save"))
	u.settle()
	if u.text() != edited || u.read(path) != validBer {
		t.Fatal("a command acted on the hidden level")
	}

	u.do("tab.next")
	wantOther(false)
	u.do("tab.2")
	wantOther(true)
	u.Workspace.Open(path) // It is the active level already.
	wantOther(false)
	u.do("tab.previous")
	wantOther(true)
	u.do("file.close")
	wantOther(false)
	if !closed || !u.isOpen(path) || u.Asking() {
		t.Error("Close did not close the other tab, and only that")
	}
}

func TestTheParserTestReportsInATab(t *testing.T) {
	u := newUser(t)
	u.file("Makefile", "")
	u.openText("maps/a.ber", validBer)
	u.do("panel.maps")
	u.do("game.test-parser")
	u.fill(standIn(t))
	u.tap("Use this command")
	u.tap("Write and run")
	if u.says("Game windows will open and close") {
		u.tap("Continue")
	}
	u.awaitReport()
	u.wantLabel("Your parser has 1 problem to fix.")

	u.key(fyne.KeyRight)
	name := shown[*ui.Select[int]](u.front())[0].Selected
	u.tap("Open the map")
	if file := filepath.Base(u.Doc().Path); !strings.HasPrefix(name, "2 of") || !strings.HasSuffix(name, file) || !strings.HasPrefix(file, "unreachable") {
		t.Errorf("the case is %q, and %s is open", name, u.Doc().Path)
	}
	u.wantLabel("1 level, 0 test maps.") // The pack is not among the game's maps.

	u.do("game.run")
	u.wantWords("playing")
	u.do("game.stop")
	u.do("tab.next")
	u.wantLabel("Your parser has 1 problem to fix.")
	page := filepath.Join(t.TempDir(), "report.html")
	u.answers <- page
	u.tap("Save as HTML…")
	if !strings.Contains(u.read(page), u.Doc().Name) {
		t.Error("the saved report does not name the map")
	}
}
