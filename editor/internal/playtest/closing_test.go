package playtest

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// Clicks that come in the same frame as Esc are still delivered, and a drag goes on to its widget.
func TestInputAfterClosingDoesNothing(t *testing.T) {
	r := open(t, "1P0CE1", Options{})
	tap(t, r, fyne.KeyTab, fyne.KeyO)
	objects := test.LaidOutObjects(r.window.Content())
	r.close()
	for _, object := range test.LaidOutObjects(r.window.Content()) {
		if _, ok := object.(fyne.Tappable); ok {
			t.Fatalf("a %T can still be clicked", object)
		}
	}
	for _, object := range objects {
		if target, ok := object.(fyne.Draggable); ok {
			target.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(9, 9)})
			target.DragEnd()
		}
	}
	if r.loop.Running() {
		t.Error("frames are still asked for")
	}
}
