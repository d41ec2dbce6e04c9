package editor

import (
	"fyne.io/fyne/v2"

	"cubber/editor/internal/kit"
	"cubber/editor/internal/playtest"
	"cubber/model"
)

// playFrom starts a play-test at a cell, or with nil at the spawn. It takes the place of one that is running.
func (e *editor) playFrom(from *model.Cell) {
	if e.play != nil {
		e.play.Close()
	}
	var window fyne.Window
	window, err := playtest.Open(e.app, e.tab.Name, e.tab.Doc.Level(), e.tab.Art(), playtest.Options{From: from, OnClosed: func() {
		if e.play == window {
			e.play = nil
		}
	}})
	if e.play = window; err != nil {
		e.dialogs.Tell("This level cannot be played yet", kit.Sentence(err.Error()))
	}
}

func (e *editor) playFromPointer() {
	cell, live := e.grid.Target()
	if !live && e.window.Canvas().Focused() == e.camera {
		cell = e.tab.camera.Cell()
	}
	e.playFrom(&cell)
}
