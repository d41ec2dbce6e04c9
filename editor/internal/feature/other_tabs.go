package feature

import (
	"slices"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
)

// Tab is a tab that holds something other than a level, such as a report. It gets all the room below the strip.
type Tab struct {
	Title, Hint string
	Content     fyne.CanvasObject
	Focus       fyne.Focusable // It has the keyboard when the tab comes to the front.
	OnClose     func()

	BeforeClose func(close func())              // It may ask the user first, and then calls close or not. It may be nil.
	StandIns    map[command.ID]*command.Command // They take the place of a level's commands, such as Undo.
}

// OtherTabs are the open tabs that are not levels. While one is in front, the active level is
// hidden, and only commands with AnyTab or a stand-in can run. The zero value has no tabs.
type OtherTabs struct {
	open  []*Tab
	front *Tab
}

// All lists them in the order of the strip. Do not change the slice.
func (t *OtherTabs) All() []*Tab { return t.open }

// Front returns the one in front, or nil if a level is.
func (t *OtherTabs) Front() *Tab { return t.front }

// Show brings a tab to the front, and first opens it if need be.
func (t *OtherTabs) Show(tab *Tab) {
	if !slices.Contains(t.open, tab) {
		t.open = append(t.open, tab)
	}
	t.front = tab
}

// ShowLevel brings the active level back to the front.
func (t *OtherTabs) ShowLevel() { t.front = nil }

// StandIn returns what the tab in front does in place of a command, or nil.
func (t *OtherTabs) StandIn(id command.ID) *command.Command {
	if t.front == nil {
		return nil
	}
	return t.front.StandIns[id]
}

// Close closes a tab, if it is open and agrees.
func (t *OtherTabs) Close(tab *Tab) {
	if tab.BeforeClose == nil {
		t.remove(tab)
	} else {
		tab.BeforeClose(func() { t.remove(tab) })
	}
}

func (t *OtherTabs) remove(tab *Tab) {
	at := slices.Index(t.open, tab)
	if at < 0 {
		return
	}
	t.open = slices.Delete(t.open, at, at+1)
	if t.front == tab {
		t.ShowLevel()
	}
	tab.OnClose()
}
