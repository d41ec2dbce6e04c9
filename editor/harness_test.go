package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"cubber/editor/internal/camera"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/ui"
	"cubber/editor/native"
	"cubber/export"
	"cubber/model"
)

// user drives an editor on Fyne's test driver. The test's goroutine plays the UI goroutine.
type user struct {
	*editor
	t        testing.TB
	folder   string // The levels go here.
	posted   chan func()
	stop     func()
	requests chan native.Request // The first few that the file dialogs got.
	answers  chan string         // The file dialogs take these.
}

func newUser(t testing.TB, files ...string) *user { return newUserIn(t, t.TempDir(), files...) }

func newUserIn(t testing.TB, settings string, files ...string) *user {
	u := &user{t: t, folder: t.TempDir(), posted: make(chan func(), 1<<16), requests: make(chan native.Request, 8), answers: make(chan string, 8)}
	chooser := func(request native.Request) (string, error) {
		if len(u.requests) < cap(u.requests) {
			u.requests <- request
		}
		select {
		case path := <-u.answers:
			return path, nil
		default:
			return "", nil
		}
	}
	u.editor = newEditor(test.NewTempApp(t), Options{Files: files, Folder: settings, Chooser: chooser}, func(f func()) { u.posted <- f })
	u.stop = sync.OnceFunc(u.shutDown)
	t.Cleanup(u.stop)
	u.start()
	u.settle()
	u.welcome.Cancel()
	u.refresh()
	return u
}

// waitFor runs what the background posts until a condition holds.
func (u *user) waitFor(what string, done func() bool) {
	u.t.Helper()
	for deadline := time.After(time.Minute); !done(); {
		select {
		case f := <-u.posted:
			f()
		case <-deadline:
			var texts []string
			for _, text := range shown[*ui.Text](u.front()) {
				texts = append(texts, text.Value())
			}
			u.t.Fatalf("gave up waiting for %s; the window says %q", what, texts)
		}
	}
}

func (u *user) settle() {
	u.t.Helper()
	u.refresh()
	u.waitFor("the background work", func() bool {
		return u.Runner.Idle() && len(u.posted) == 0
	})
}

func (u *user) do(id command.ID) {
	u.t.Helper()
	c := u.Commands.Find(id)
	if c == nil || !u.Commands.Available(c) {
		u.t.Fatalf("the command %q is missing or disabled", id)
	}
	u.run(c)
	u.settle()
}

func (u *user) file(name, text string) string {
	path := filepath.Join(u.folder, name)
	if err := export.WriteFiles([]export.File{{Path: path, Data: []byte(text)}}); err != nil {
		u.t.Fatal(err)
	}
	return path
}

func (u *user) read(path string) string {
	u.t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		u.t.Fatal(err)
	}
	return string(data)
}

func (u *user) openText(name, text string) string {
	path := u.file(name, text)
	u.Workspace.Open(path)
	u.settle()
	return path
}

func (u *user) camera() *camera.Widget { return shown[*camera.Widget](u.content)[0] }

func (u *user) isOpen(path string) bool {
	return slices.ContainsFunc(u.Workspace.Documents(), func(doc *document.Document) bool { return doc.Path == path })
}

func (u *user) text() string { return string(export.Encode(u.Doc().Level())) }

func (u *user) wantText(want string) {
	u.t.Helper()
	if got := u.text(); got != want {
		u.t.Fatalf("the level is\n%s\nwant\n%s", got, want)
	}
}

// at returns a place in a cell of a fitted level.
func (u *user) at(x, y int) fyne.Position {
	level, size, cell := u.Doc().Level(), u.grid.Size(), float32(32*u.grid.Zoom())
	return fyne.NewPos(size.Width/2+cell*(float32(x)+0.5-float32(level.Width)/2), size.Height/2+cell*(float32(y)+0.5-float32(level.Height())/2))
}

func mouse(at fyne.Position, button desktop.MouseButton) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: button}
}

func (u *user) drag(fromX, fromY, toX, toY int) {
	from, to := u.at(fromX, fromY), u.at(toX, toY)
	u.grid.MouseDown(mouse(from, desktop.MouseButtonPrimary))
	u.grid.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}})
	u.grid.MouseUp(mouse(to, desktop.MouseButtonPrimary))
	u.settle()
}

func (u *user) place(tile model.Tile, x, y int) {
	u.grid.OnPick(tile)
	u.drag(x, y, x, y)
}

func (u *user) key(name fyne.KeyName) {
	event := &fyne.KeyEvent{Name: name}
	if focused := u.Canvas.Focused(); focused != nil {
		focused.TypedKey(event)
	} else {
		u.typedKey(event)
	}
	u.settle()
}

// shown lists the visible objects of a type below root.
func shown[T fyne.CanvasObject](root fyne.CanvasObject) (found []T) {
	if !root.Visible() {
		return nil
	}
	if object, ok := root.(T); ok {
		found = append(found, object)
	}
	var children []fyne.CanvasObject
	switch parent := root.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		found = append(found, shown[T](child)...)
	}
	return found
}

// front is the dialog on top, or else the window.
func (u *user) front() fyne.CanvasObject {
	if overlay := u.window.Canvas().Overlays().Top(); overlay != nil {
		return overlay
	}
	return u.content
}

func (u *user) button(label string) *ui.Button {
	buttons := shown[*ui.Button](u.front())
	if i := slices.IndexFunc(buttons, func(b *ui.Button) bool { return b.Props().Label == label }); i >= 0 {
		return buttons[i]
	}
	return nil
}

func (u *user) tap(label string) {
	u.t.Helper()
	u.waitFor("the button "+label, func() bool { return u.button(label) != nil })
	u.button(label).Tapped(nil)
	u.settle()
}

func (u *user) fill(values ...string) {
	for i, value := range values {
		shown[*ui.Entry](u.front())[i].SetText(value)
	}
}

func (u *user) says(words string) bool {
	return slices.ContainsFunc(shown[*ui.Text](u.front()), func(text *ui.Text) bool { return strings.Contains(text.Value(), words) })
}

func (u *user) wantWords(words string) {
	u.t.Helper()
	u.waitFor("the words "+words, func() bool { return u.says(words) })
}

// wantLabel is wantWords for a whole text.
func (u *user) wantLabel(whole string) {
	u.t.Helper()
	u.waitFor("the text "+whole, func() bool {
		return slices.ContainsFunc(shown[*ui.Text](u.front()), func(text *ui.Text) bool { return text.Value() == whole })
	})
}

func (u *user) waitForNoDialog() {
	u.t.Helper()
	u.waitFor("the dialog to close", func() bool { return u.Dialogs.Top() == nil })
	u.settle()
}

const (
	validBer = "1111111\n1P0C0E1\n1000001\n1111111\n"
	header   = "NO textures/cubber_stone.xpm\nSO textures/cubber_moss.xpm\nWE textures/cubber_banner.xpm\nEA textures/cubber_torch.xpm\nF 1,2,3\nC 4,5,6\n\n"
	validCub = header + "11111\n1N001\n10001\n11111\n"
)
