package camera

import (
	"math"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"cubber/model"
	"cubber/preview"
)

// inRoom returns a camera in the middle of a room of 5×5 cells, looking north, and the middle of its picture.
func inRoom(t *testing.T) (*Widget, fyne.Position) {
	test.NewTempApp(t)
	w := New()
	test.NewTempWindow(t, w).Resize(fyne.NewSize(320, 200))
	level, _ := model.New(model.Cub, 5, 5, true)
	w.Display(level, preview.NewArt(preview.Look{}))
	w.SetPose(model.Pose{X: 2.5, Y: 2.5})
	return w, fyne.NewPos(w.Size().Width/2, w.Size().Height/2)
}

func mouseAt(at fyne.Position) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}}
}

func TestOnlyTheUsersMovesAreReported(t *testing.T) {
	w, _ := inRoom(t)
	var last model.Pose
	w.OnMoved = func(pose model.Pose) { last = pose }
	w.SetPose(model.Pose{X: 2.5, Y: 3.5})
	if last != (model.Pose{}) {
		t.Error("SetPose called back")
	}
	w.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: 1000}})
	if last.Y >= 3.5 || last.Y < 3 {
		t.Errorf("the wheel led to %v", last)
	}
	w.Press(&fyne.KeyEvent{Name: fyne.KeyW})
	if again := w.step(2 * time.Second); !again || last.Cell() != (model.Cell{X: 2, Y: 1}) {
		t.Errorf("walking into the wall led to %v", last)
	}
	w.Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DX: 300}})
	if last.Facing() != model.East || last != w.Pose() {
		t.Errorf("dragging right led to %v", last)
	}
	w.FocusLost()
	if w.loop.Running() || w.step(time.Second) {
		t.Error("still walking without the keyboard")
	}
}

func TestClicksFocusAndNameTheirCells(t *testing.T) {
	w, middle := inRoom(t)
	var buttons []bool
	w.OnClick = func(hit, before model.Cell, secondary bool) {
		buttons = append(buttons, secondary)
		if hit != (model.Cell{X: 2}) || before != (model.Cell{X: 2, Y: 1}) {
			t.Errorf("clicked %v behind %v", hit, before)
		}
	}
	test.TapAt(w, middle)
	if !w.focused {
		t.Error("not focused")
	}
	for _, pressedAt := range []fyne.Position{middle, middle.AddXY(50, 0)} { // the second is a drag
		w.MouseDown(mouseAt(pressedAt))
		w.MouseUp(mouseAt(middle))
		test.TapSecondaryAt(w, middle)
	}
	if !slices.Equal(buttons, []bool{false, true}) {
		t.Errorf("clicks, by whether secondary: %v", buttons)
	}
}

func TestHoverFollowsThePointerAndTheLevel(t *testing.T) {
	w, middle := inRoom(t)
	w.MouseIn(mouseAt(middle))
	if w.view().Highlight != nil {
		t.Error("highlighted without OnHover")
	}
	var seen []string
	w.OnHover = func(hit model.Cell, ok bool) {
		seen = append(seen, hit.String())
		if !ok {
			seen[len(seen)-1] = "none"
		}
	}
	w.MouseMoved(mouseAt(middle))
	w.MouseMoved(mouseAt(middle.AddXY(1, 0)))
	if w.view().Highlight == nil {
		t.Error("not highlighted")
	}
	w.Display(w.level.Paint(model.Change{Cell: model.Cell{X: 2, Y: 1}, Tile: '1'}), w.art)
	w.MouseOut()
	if !slices.Equal(seen, []string{"2,0", "2,1", "none"}) {
		t.Errorf("hovered %v", seen)
	}
}

func TestOtherKeysArePassedOn(t *testing.T) {
	w, _ := inRoom(t)
	var passed []fyne.KeyName
	w.OnKey = func(event *fyne.KeyEvent) { passed = append(passed, event.Name) }
	for _, name := range []fyne.KeyName{fyne.KeyW, fyne.KeyB, fyne.KeyLeft} {
		w.TypedKey(&fyne.KeyEvent{Name: name})
	}
	if !slices.Equal(passed, []fyne.KeyName{fyne.KeyB}) {
		t.Errorf("passed on %v", passed)
	}
}

func TestTheCameraWalksThroughDoorsAndSecretWalls(t *testing.T) {
	for _, role := range []model.Role{model.Door, model.Secret} {
		w, _ := inRoom(t)
		gate := model.Cell{X: 2, Y: 2}
		rules := model.Rules{Custom: &model.Custom{Tiles: []model.CustomTile{{Letter: 'D', Role: role}}}}
		w.Display(w.level.WithRules(rules).Paint(model.Change{Cell: gate, Tile: 'D'}), w.art)
		w.SetPose(model.Pose{X: 2.5, Y: 3.5})
		w.Press(&fyne.KeyEvent{Name: fyne.KeyW})
		for _, want := range []float64{0, 1, 0} { // before it, inside, and past it
			if open := w.view().Motion.Open(gate); math.Abs(open-want) > 0.1 {
				t.Errorf("from %v the %v is open by %v", w.Pose(), role, open)
			}
			w.step(400 * time.Millisecond)
		}
	}
}
