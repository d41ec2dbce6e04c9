// Package editor is Cubber's main window. It only puts the features together: docs/architecture.md
// tells how input becomes a change, and a change a picture.
package editor

import (
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/jobs"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/prompt"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
	"cubber/editor/native"
)

// Options are what the editor needs from its program.
type Options struct {
	Files    []string       // With none, the last run's tabs come back.
	Folder   string         // It holds the preferences and the recovery files.
	Chooser  native.Chooser // It shows the system's file dialogs.
	Version  string
	Pointer  native.Pointer  // The play-test captures the pointer with it. It may be nil.
	Keyboard native.Keyboard // It tells the layout. Without it, a US keyboard is assumed.
	Speaker  native.Speaker  // The play-test plays its sound on it. It may be nil.
}

type editor struct {
	feature.Host
	app      fyne.App
	window   fyne.Window
	options  Options
	prefs    *prefs.Store
	prefsErr error
	prompter *prompt.Prompter
	menus    *command.Menus
	grid     *grid.Widget
	features
	frame

	refreshing, changedAgain bool
	front                    inFront
}

// inFront is what the user works in. The keyboard goes there when it changes.
type inFront struct {
	doc     *document.Document
	tab     *feature.Tab
	welcome fyne.Focusable
}

func newEditor(app fyne.App, options Options, post background.Post) *editor {
	e := &editor{app: app, options: options, grid: grid.New()}
	e.Runner = &background.Runner{Post: func(f func()) {
		post(func() {
			f()
			e.refresh()
		})
	}}
	e.prefs, e.prefsErr = prefs.Open(options.Folder, func(err error) { post(func() { e.Say(words.Sentence(err.Error())) }) })
	app.Settings().SetTheme(ui.Theme{Light: e.prefs.Theme == prefs.Light})
	app.SetIcon(fyne.NewStaticResource("cubber.png", assets.AppIcon()))
	e.window = app.NewWindow("Cubber")

	e.fillHost(post)
	e.addFeatures()
	e.layOut()
	e.menus = command.NewMenus(e.window, e.Commands, e.run)
	if empty := e.Workspace.Begin(options.Files); empty {
		e.welcome.Show()
	}
	e.refresh()

	e.window.SetMaster()
	e.window.SetPadded(false)
	e.window.SetContent(e.content)
	e.window.Resize(e.savedSize())
	e.window.SetCloseIntercept(e.quit)
	e.window.SetOnDropped(e.dropped)
	e.Canvas.SetOnTypedKey(e.typedKey)
	e.Commands.Keymap.OnShortcut(e.Canvas, e.runPressed)
	e.focusLevel()
	return e
}

// fillHost makes what the features share. Hints and messages come and go without a refresh, so they get the bare post.
func (e *editor) fillHost(post background.Post) {
	e.Canvas, e.Hints = e.window.Canvas(), ui.NewHints(post)
	e.Dialogs = &ui.Dialogs{Canvas: e.Canvas, OnChanged: e.dialogsChanged}
	e.prompter = &prompt.Prompter{Dialogs: e.Dialogs, Toast: ui.NewToast(post), Chooser: e.options.Chooser, Runner: e.Runner, Prefs: e.prefs}
	e.User, e.Jobs = e.prompter, jobs.NewQueue(e.Runner, e.prompter.ShowProgress)
	e.Workspace = workspace.New(workspace.Needs{User: e.User, Runner: e.Runner, Jobs: e.Jobs, Prefs: e.prefs,
		RecoveryFolder: filepath.Join(e.options.Folder, "recovery")})
	e.Tabs = new(feature.OtherTabs)
	e.Commands = &command.Set{LevelHidden: func() bool { return e.Tabs.Front() != nil }, StandIn: e.Tabs.StandIn,
		Keymap: command.Keymap{Keyboard: e.options.Keyboard, Mac: runtime.GOOS == "darwin", OnChosen: e.saveKeys}}
	e.Commands.Keymap.Load(e.prefs.Keys)
	e.Buttons = command.NewButtons(e.Commands, e.Hints, e.run)
	e.Changed, e.FocusLevel, e.ShowGrid = e.refresh, e.focusLevel, func() { e.view3d.ShowGrid() }
}

// leavingPointer is a native.Pointer that can tell a window's widgets when the pointer leaves the window, which Fyne does not.
type leavingPointer interface{ ReportLeaving(native.Window) }

func (e *editor) start() {
	defer e.focusLevel()
	if e.prefsErr != nil {
		e.Say(words.Sentence(e.prefsErr.Error()))
	}
	if pointer, ok := e.options.Pointer.(leavingPointer); ok {
		if window, ok := e.window.(native.Window); ok {
			pointer.ReportLeaving(window)
		}
	}
	e.Workspace.Start(e.options.Files)
	e.workshop.OfferRecovery()
	e.refresh()
}

// refresh follows every change. An update may change something itself, which then gets another round.
func (e *editor) refresh() {
	e.changedAgain = true
	if e.refreshing {
		return
	}
	e.refreshing = true
	defer func() { e.refreshing = false }()
	for e.changedAgain {
		e.changedAgain = false
		e.update()
		e.render()
		if front := (inFront{e.Doc(), e.Tabs.Front(), e.welcome.Focusable()}); front != e.front { // Only what shows can take the keyboard.
			e.front = front
			e.Hints.Hide() // Its button may be hidden now, and Fyne notices that only when the pointer moves.
			e.focusLevel()
		}
	}
}

func (e *editor) update() {
	e.Commands.Keymap.FollowLayout()
	e.Workspace.Update()
	for _, f := range e.all {
		f.Update()
	}
}

// frontName names what the window shows.
func (e *editor) frontName() string {
	if e.welcome.InFront() {
		return "Start"
	}
	return strings.ToValidUTF8(e.tabs.Title(), "�")
}

func (e *editor) render() {
	if title := e.frontName() + " — Cubber"; title != e.window.Title() {
		e.window.SetTitle(title)
	}
	e.leftPages.Render()
	e.rightPages.Render()
	for _, f := range e.all {
		f.Render()
	}
	e.Buttons.Render()
	if !e.Doc().Edits.Dragging() {
		e.menus.Render(e.Dialogs.Top() != nil || e.playing.HasKeyboard())
	}
}

func (e *editor) quit() {
	if e.Jobs.Busy() || e.prompter.Choosing() {
		e.Say("Cubber is still working. Wait, or cancel that first.")
		return
	}
	e.Dialogs.CloseAll()
	e.workshop.AskToSaveAll(func() {
		e.Workspace.Quit(func() {
			e.workshop.DiscardAll()
			e.window.Close()
		})
	})
}

func (e *editor) shutDown() {
	if err := e.Workspace.Shutdown(); err != nil {
		fyne.LogError("The default scene is not saved", err)
	}
	for _, f := range e.all {
		f.Close()
	}
	e.saveSize()
	e.prefs.Flush()
}
