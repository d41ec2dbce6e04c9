package command

import (
	"testing"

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
	menus.Render()
	letter = "O"
	menus.Render()
	window.MainMenu().Items[0].Items[0].ChildMenu.Items[0].Action()
	if picked != "O" {
		t.Errorf("the menu picks %q, want O", picked)
	}
}
