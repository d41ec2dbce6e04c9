package command

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

func TestAMenuRunsTheCommandAsItIsNow(t *testing.T) {
	letter, picked := "D", ""
	var set Set
	set.Add(FileOpen, &Command{Label: "Tile", Items: func() []*Command {
		letter := letter
		return []*Command{{ID: "tile.1", Label: "Door", Run: func() { picked = letter }}}
	}})
	window := test.NewTempApp(t).NewWindow("")
	menus := NewMenus(window, &set, func(c *Command) { c.Run() })
	menus.Render(false)
	letter = "O"
	menus.Render(false)
	window.MainMenu().Items[0].Items[0].ChildMenu.Items[0].Action()
	if picked != "O" {
		t.Errorf("the menu picks %q, want O", picked)
	}
}

// menuOf describes each item of the first menu by its label and the key that the menu takes for it.
func menuOf(window fyne.Window) (items []string) {
	for _, item := range window.MainMenu().Items[0].Items {
		text := item.Label
		if shortcut, ok := item.Shortcut.(*desktop.CustomShortcut); ok {
			text += " " + Key{shortcut.KeyName, shortcut.Modifier}.String()
		}
		items = append(items, text)
	}
	return items
}

func wantItems(t *testing.T, window fyne.Window, want ...string) {
	t.Helper()
	for _, item := range want {
		if !slices.Contains(menuOf(window), item) {
			t.Errorf("%q is not among %q", item, menuOf(window))
		}
	}
}

func TestASharedKeyIsInTheMenuOfTheCommandThatItRuns(t *testing.T) {
	set, window, hidden := smallEditor(nil), test.NewTempApp(t).NewWindow(""), false
	set.LevelHidden = func() bool { return hidden }
	menus := NewMenus(window, set, nil)
	menus.Render(true)
	wantItems(t, window, "Close Ctrl+W", "Line L", "Use as… Ctrl+U")
	set.Keymap.Bind("line", Ctrl(fyne.KeyU)...)
	menus.Render(false)
	wantItems(t, window, "Line Ctrl+U", "Use as…")
	hidden = true
	menus.Render(false)
	wantItems(t, window, "Line", "Use as… Ctrl+U")
}

// To Fyne, Cmd is Super and Control is Ctrl.
func TestTheMenusOfMacOS(t *testing.T) {
	set, window := smallEditor(nil), test.NewTempApp(t).NewWindow("")
	set.Keymap.Mac = true
	menus := NewMenus(window, set, nil)
	menus.Render(false)
	wantItems(t, window, "Close Super+W", "Brush (B)", "Maps Ctrl+M", "Back Ctrl+Shift+Tab")
	menus.Render(true)
	wantItems(t, window, "Close", "Brush (B)", "Quit Super+Q")

	keys := &set.Keymap
	pressed := keys.Pressed(&fyne.KeyEvent{Name: fyne.KeyM}, fyne.KeyModifierControl)
	if keys.ForKey(pressed, OnLevel) != "maps" || keys.KeyText("maps") != "Control+M" || keys.KeyText("close") != "Cmd+W" {
		t.Errorf("Control+M does %q; the keys are shown as %s and %s", keys.ForKey(pressed, OnLevel), keys.KeyText("maps"), keys.KeyText("close"))
	}
}
