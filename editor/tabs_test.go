package editor

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
)

func TestAHintGoesWhenAnotherTabComesToTheFront(t *testing.T) {
	u := newUser(t)
	const hint = "This is a hint."
	u.Hints.Offer(u.grid, hint)
	u.waitFor("the hint", func() bool { return u.says(hint) })
	u.do("help.guide")
	if u.says(hint) {
		t.Error("the hint lies over the guide")
	}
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

func TestTheTestRoomOpensFromAnotherTab(t *testing.T) {
	u := newUser(t)
	u.Tabs.Show(&feature.Tab{Title: "Other", Content: ui.NewButton(ui.ButtonProps{Label: "Inside"}, nil)})
	u.settle()
	u.run(u.Commands.Find("file.sample.test-room"))
	u.settle()
	if title := u.window.Title(); !strings.HasPrefix(title, "test-room.cub") {
		t.Errorf("the title is %q", title)
	}
}

func TestThePanelFollowsTheFormatUntilOneIsPicked(t *testing.T) {
	u := newUser(t)
	wantPanel := func(title string) {
		t.Helper()
		u.waitFor("the panel "+title, func() bool { return u.button(title) != nil && u.button(title).Props().Selected })
	}
	wantPanel("Problems") // The first tab is the so_long sample, and the second one the cub3D.
	u.do("tab.2")
	wantPanel("Scene")
	u.do("panel.route")
	u.do("tab.1")
	wantPanel("Route")
	u.do("file.new")
	u.tap("Create")
	wantPanel("Problems (3)") // It says what the new level lacks.
}

func TestTheScenePanelOfACub3DDoesNotStayForASoLong(t *testing.T) {
	u := newUser(t)
	u.do("tab.2")
	u.do("panel.scene")
	u.do("tab.1")
	if !u.button("Problems").Props().Selected {
		t.Error("the Scene panel has stayed in front")
	}
	u.do("panel.scene")
	if !u.button("Scene").Props().Selected {
		t.Error("a so_long cannot have the Scene panel")
	}
}

func TestTheLeftPanelHasOneWidthForAllItsPages(t *testing.T) {
	u := newUser(t)
	u.file("Makefile", "")
	u.openText("a.ber", validBer)
	for _, page := range []string{"Tiles", "Draw", "Maps"} {
		u.tap(page)
		if width := u.leftSplit.Leading.MinSize().Width; width != feature.LeftPanelWidth {
			t.Errorf("with the page %s it is %v wide", page, width)
		}
	}
}
