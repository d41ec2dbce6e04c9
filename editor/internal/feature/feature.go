// Package feature says what a part of the editor is, and what it is given.
// Each package below this one is such a part, and imports none of the others.
package feature

import (
	"fyne.io/fyne/v2"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/jobs"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/workspace"
)

// PanelWidth is the width at which text wraps in the side panels, until they are laid out.
const PanelWidth = 290

// LeftPanelWidth is the least width of the panel on the left. Each of its pages fits, so it does not jump when the page changes.
const LeftPanelWidth = 236

// Feature is a part of the editor that holds state or shows something. Its constructor adds its commands.
// After any change, every feature updates, and then every feature renders.
type Feature interface {
	// Update brings the feature's own state in line with the workspace, and may start work.
	Update()
	// Render shows that state. It changes nothing but widgets.
	Render()
	// Cancel gives up something that the user has begun, and reports whether there was anything. Esc calls it.
	Cancel() bool
	// Deselect removes what the feature highlights. Esc calls it when there is nothing to cancel.
	Deselect()
	// Close ends what must not outlive the editor.
	Close()
}

// Base gives a feature the methods that it has no use for.
type Base struct{}

func (Base) Update()      {}
func (Base) Render()      {}
func (Base) Cancel() bool { return false }
func (Base) Deselect()    {}
func (Base) Close()       {}

// Host is what all features share. Whatever only some need goes to their constructors.
type Host struct {
	ask.User
	Workspace *workspace.Workspace
	Tabs      *OtherTabs
	Runner    *background.Runner
	Jobs      *jobs.Queue
	Commands  *command.Set
	Buttons   *command.Buttons
	Canvas    fyne.Canvas
	Dialogs   *ui.Dialogs
	Hints     *ui.Hints

	// Changed makes every feature update and render. The editor calls it after each command, dialog
	// and result of background work. A feature calls it after input that comes straight to its widgets.
	Changed func()
	// FocusLevel gives the keyboard to the view that the level is edited in, or to the other tab that is in front.
	FocusLevel func()
	// ShowGrid ends building in 3D.
	ShowGrid func()
}

// Doc returns the active level, which is in front unless one of the other tabs is.
func (h *Host) Doc() *document.Document { return h.Workspace.Active() }
