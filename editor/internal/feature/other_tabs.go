package feature

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Tab is a tab that holds something other than a level, such as a report. It gets all the room below the strip.
type Tab struct {
	Title, Hint string
	Content     fyne.CanvasObject
	Focus       fyne.Focusable // It has the keyboard when the tab comes to the front.
	OnClose     func()
}

// OtherTabs are the open tabs that are not levels. While one is in front, the active level is
// hidden, and only commands with AnyTab can run. The zero value has no tabs.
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

// Close closes a tab, if it is open.
func (t *OtherTabs) Close(tab *Tab) {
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
