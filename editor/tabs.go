package editor

import (
	"context"
	"math"
	"slices"

	"cubber/editor/internal/document"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/recovery"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/generate"
)

// tab is an open level with the user's place in it.
type tab struct {
	*document.Document
	id     recovery.ID
	view   grid.View
	camera model.Pose
	tile   model.Tile

	start     document.Start // that the camera was last put at
	kept      recovery.Entry // what the recovery file has, but for its time
	isSample  bool
	pack      *levelPack // that it was opened from, at packIndex
	packIndex int
	packLevel *model.Level // that was there, and is not after a reroll
	walked    []model.Cell // in the last play-test, shown until the level is no longer walkedOn
	walkedOn  *model.Level

	ownSettings    *project.Settings // for this window only, of a level that is in no game's folder
	override       *project.Settings // that the sheet was last given
	offerDismissed bool

	export      *forms.ExportSettings
	generate    *generate.Options
	generatedAt model.Cell // the level's size when those were last used
}

// followStart takes the camera along when the player is placed.
func (t *tab) followStart() {
	if start := t.Start(); start.Exists && (start.Cell != t.start.Cell || start.Tile != t.start.Tile) {
		t.resetCamera()
	}
}

func (t *tab) resetCamera() {
	if t.start = t.Start(); t.start.Exists {
		t.camera = model.PoseAt(t.start.Cell, t.start.Facing)
	} else {
		// Near the foot and on a cell's corner, where no stroke starts.
		level := t.Doc.Level()
		t.camera = model.PoseAt(model.Cell{X: level.Width / 2, Y: max(0, level.Height()-2)}, model.North)
		t.camera.X, t.camera.Y = math.Floor(t.camera.X), math.Floor(t.camera.Y)
	}
}

func (e *editor) moveCamera(pose model.Pose) {
	e.tab.camera = pose
	e.camera.SetPose(pose)
	e.grid.SetCamera(pose)
}

// add opens a tab and shows it.
func (e *editor) add(t *tab) {
	e.lastID++
	t.id, t.tile = e.lastID, t.Doc.Level().Legend().Tile(model.Wall)
	t.Attach(e.runner, e.prefs)
	t.OnChange, t.OnNotice = func() { e.changed(t) }, func(notice string) { e.say(words.Sentence(notice)) }
	t.resetCamera()
	e.tabs = append(e.tabs, t)
	e.activate(t)
	e.applySettings(t)
}

// addOwn is add for the user's own level, which takes the place of the samples if none was touched.
func (e *editor) addOwn(s *document.Document) *tab {
	others := slices.Clone(e.tabs)
	t := &tab{Document: s}
	e.add(t)
	if !slices.ContainsFunc(others, func(t *tab) bool { return !t.isSample || t.Path != "" || t.Doc.CanUndo() || t.Doc.CanRedo() }) {
		for _, sample := range others {
			e.remove(sample)
		}
	}
	return t
}

func (e *editor) activeIndex() int { return slices.Index(e.tabs, e.tab) }

func (e *editor) activate(t *tab) {
	if old := e.tab; old != nil && old != t && old.Doc.Cancel() {
		e.toast.Hide()
		old.Sync()
	}
	e.tab = t
	e.guides.forget()
	e.routes.study.SetTarget(nil)
	t.Sync()
	e.scene.Revert()
	e.focusCanvas()
	e.rememberTabs()
}

func (e *editor) cycleTabs(by int) { e.activate(e.tabs[(e.activeIndex()+by+len(e.tabs))%len(e.tabs)]) }

// closeTab waits for a save that is under way, which decides whether there is anything to lose.
func (e *editor) closeTab(t *tab) {
	e.jobs.RunUnless(!e.jobs.Busy(), "Closing", func(context.Context) func() {
		return func() { e.askToSave(t, func() { e.remove(t) }, nil) }
	})
}

// remove closes a tab without asking.
func (e *editor) remove(t *tab) {
	at := slices.Index(e.tabs, t)
	if at < 0 {
		return
	}
	if len(e.tabs) == 1 {
		t.Name = "" // which frees it for the sample
		e.addSample(model.Ber, false)
	}
	t.Close()
	e.journal.Drop(t.id)
	e.tabs = slices.Delete(e.tabs, at, at+1)
	if e.tab == t {
		e.tab = e.tabs[min(at, len(e.tabs)-1)]
	}
	e.activate(e.tab)
}

// askToSave calls then once the tab has nothing to lose, or the user has given that up.
// If giveUpAll is set, a button for it gives up the other tabs too.
func (e *editor) askToSave(t *tab, then, giveUpAll func()) {
	if !t.Doc.Modified() {
		then()
		return
	}
	d := ui.Message("Save "+t.Name+"?", "It has changes that are lost if you do not save them.")
	if giveUpAll != nil {
		d.Button("Don't save any", ui.Plain, giveUpAll)
	}
	d.Button("Don't save", ui.Plain, then)
	d.Button("Cancel", ui.Plain, nil)
	d.Button("Save", ui.Primary, func() { e.save(t, func() { e.askToSave(t, then, giveUpAll) }) })
	e.dialogs.Show(d)
	e.activate(t) // under the dialog, so that a conflict is not asked about as well
}

// quit asks about each modified level in turn. Cancelling at any point leaves all of them open.
func (e *editor) quit() {
	if e.jobs.Busy() || e.prompter.Choosing() {
		e.say("Finish or cancel what is in progress first.")
		return
	}
	for e.dialogs.Top() != nil {
		e.dialogs.Top().Close()
	}
	e.quitAfter(slices.Clone(e.tabs))
}

func (e *editor) quitAfter(unasked []*tab) {
	if len(unasked) > 0 {
		var giveUpAll func()
		if slices.ContainsFunc(unasked[1:], func(t *tab) bool { return t.Doc.Modified() }) {
			giveUpAll = func() { e.quitAfter(nil) }
		}
		e.askToSave(unasked[0], func() { e.quitAfter(unasked[1:]) }, giveUpAll)
		return
	}
	for _, t := range e.tabs {
		t.Close()
		e.journal.Drop(t.id)
	}
	e.window.Close()
}

func (e *editor) rememberTabs() {
	var paths []string
	for _, t := range e.tabs {
		if t.Path != "" {
			paths = append(paths, t.Path)
		}
	}
	// The sample that shows while the editor starts must not wipe the list that it starts from.
	if active := max(0, slices.Index(paths, e.tab.Path)); e.lastID > 1 || len(paths) > 0 {
		if active != e.prefs.ActiveTab || !slices.Equal(paths, e.prefs.Tabs) {
			e.prefs.Tabs, e.prefs.ActiveTab = paths, active
			e.prefs.Save()
		}
	}
}
