//go:build unix

package editor

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/ui"
	"cubber/editor/native"
	"cubber/export"
	"cubber/model"
)

var (
	randomSteps = flag.Int("steps", 6, "random inputs after each command in TestRandomUse")
	randomSeeds = flag.Uint64("seeds", 1, "how many seeds TestRandomUse tries")
	firstSeed   = flag.Uint64("seed", 0, "the first seed of TestRandomUse")
)

// TestRandomUse runs every command in a random order, and gives random input to whatever each one shows.
// So a new tab or dialog is reached without a change here. With -v it counts the inputs by place.
func TestRandomUse(t *testing.T) {
	t.Setenv("DISPLAY", "") // No game may show on the developer's screen.
	inputs := map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*randomSeeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			u := newRandomUser(t, seed, inputs)
			u.useOtherTabs()
			commands := slices.Clone(u.Commands.All())
			u.Shuffle(len(commands), func(i, j int) { commands[i], commands[j] = commands[j], commands[i] })
			for _, c := range commands {
				u.closeDialogs()
				u.runWhereAvailable(c.ID)
				u.settle()
				for range *randomSteps {
					u.act()
				}
				u.wantRenderingToChangeNothing()
			}
			u.useOtherTabs()
			u.wantUndoToBringBackEveryLevel()
		})
	}
	for _, place := range slices.Sorted(maps.Keys(inputs)) {
		t.Logf("%6d %s", inputs[place], place)
	}
}

// randomUser does what a user could do, mostly without waiting for the background.
type randomUser struct {
	*user
	*rand.Rand
	inputs    map[string]int
	originals map[*document.Document]string
}

func newRandomUser(t *testing.T, seed uint64, inputs map[string]int) *randomUser {
	u := &randomUser{newUser(t), rand.New(rand.NewPCG(seed, 1)), inputs, map[*document.Document]string{}}
	t.Chdir(u.folder) // A typed file name lands here.
	u.openGame()
	u.openTwoTiles()
	u.do("game.rehearse")
	u.allowWindows()
	u.tap("Build and run")
	u.awaitReport()
	u.openText("maps/a.cub", validCub)
	u.Workspace.OpenSample(model.Cub, true)
	u.settle()
	u.prompter.Chooser = u.chooser(seed)
	u.noteLevels()
	return u
}

// chooser answers file dialogs with paths in the game's folder, and now and then cancels one.
func (u *randomUser) chooser(seed uint64) native.Chooser {
	random := rand.New(rand.NewPCG(seed, 2)) // It is used on another goroutine.
	return func(request native.Request) (string, error) {
		names := []string{"", ".", "maps", "art"}
		switch {
		case request.Purpose == native.SaveFile:
			names = []string{"", "new", "maps/new", "maps/good/b.ber"}
		case request.Purpose == native.OpenFile && slices.Contains(request.Extensions, "xpm"):
			names = []string{"", "art/sheet.png", "art/sheet.png", "art/wall.xpm", "main.c"}
		case request.Purpose == native.OpenFile:
			names = []string{"", "maps/a.cub", "maps/good/c.ber", "maps/bad/a.ber", "main.c"}
		}
		if name := pick(random, names); name != "" {
			return filepath.Join(u.folder, name), nil
		}
		return "", nil
	}
}

func pick[T any](random *rand.Rand, all []T) T { return all[random.IntN(len(all))] }

func (u *randomUser) closeDialogs() {
	for u.settle(); u.Canvas.Overlays().Top() != nil; u.settle() {
		if u.Dialogs.Top() == nil { // It is the list of a drop-down.
			u.front().Hide()
			u.Canvas.Overlays().Remove(u.Canvas.Overlays().Top())
		}
		u.Dialogs.CloseAll()
	}
}

// useOtherTabs stays for longer in each tab that is not a level, since most commands lead away from those.
func (u *randomUser) useOtherTabs() {
	for _, tab := range slices.Clone(u.Tabs.All()) {
		for range 8 {
			u.closeDialogs()
			if slices.Contains(u.Tabs.All(), tab) {
				u.Tabs.Show(tab)
				u.settle()
			}
			for range *randomSteps {
				u.act()
			}
		}
	}
	u.closeDialogs()
}

// runWhereAvailable goes through the tabs until it finds one in which the command can run.
func (u *randomUser) runWhereAvailable(id command.ID) {
	u.noteLevels()
	c := u.Commands.Find(id)                                  // The command of a tab goes with that tab.
	if c == nil || id == command.Quit || id == "view.theme" { // The test driver takes a second for a new theme.
		return
	}
	for range len(u.Workspace.Documents()) + len(u.Tabs.All()) {
		if u.Commands.Available(c) {
			break
		}
		u.run(u.Commands.Find("tab.next"))
	}
	u.run(c)
}

func (u *randomUser) noteLevels() {
	for _, doc := range u.Workspace.Documents() {
		if _, known := u.originals[doc]; !known {
			u.originals[doc] = string(export.Encode(doc.Level()))
		}
	}
}

// surface returns a canvas that takes input now, what is in front on it, and a name for that.
func (u *randomUser) surface() (fyne.Canvas, fyne.CanvasObject, string) {
	windows := u.app.Driver().AllWindows()
	play := windows[len(windows)-1]
	switch {
	case u.Dialogs.Top() != nil:
		return u.Canvas, u.front(), "dialog " + u.Dialogs.Top().Title
	case play != u.window && play.Title() != "" && u.IntN(3) == 0:
		return play.Canvas(), play.Content(), "play-test"
	case u.Tabs.Front() != nil:
		return u.Canvas, u.front(), fmt.Sprintf("tab with %T", u.Tabs.Front().Focus)
	}
	return u.Canvas, u.front(), "level"
}

func (u *randomUser) act() {
	u.noteLevels()
	surface, front, place := u.surface()
	u.inputs[place]++
	switch n := u.IntN(12); {
	case n == 0 && surface == u.Canvas:
		if c := pick(u.Rand, u.Commands.All()); u.Commands.Available(c) {
			u.runWhereAvailable(c.ID)
		}
	case n < 4:
		onOneOf(u, front, u.tapOn)
	case n < 7:
		onOneOf(u, front, u.dragOn)
	case n == 7:
		onOneOf(u, front, func(entry *ui.Entry) {
			entry.SetText(pick(u.Rand, []string{"", "0", "1", "7", "12", "-1", "9999999999999", "1,2,3", "#fff", "é 벽", "x"}))
		})
	case n == 8:
		onOneOf(u, front, func(raster *canvas.Raster) {
			raster.Generator(max(1, int(raster.Size().Width)), max(1, int(raster.Size().Height)))
		})
	default:
		u.typeOn(surface)
	}
	for len(u.posted) > 0 {
		u.noteLevels()
		(<-u.posted)()
	}
}

// onOneOf uses one of the objects of a type that show. Each kind of widget is as likely as another, however many there are of it.
func onOneOf[T any](u *randomUser, root fyne.CanvasObject, use func(T)) {
	byKind := map[string][]T{}
	for _, object := range shown[fyne.CanvasObject](root) {
		if found, ok := object.(T); ok {
			kind := fmt.Sprintf("%T", object)
			byKind[kind] = append(byKind[kind], found)
		}
	}
	kinds := slices.Sorted(maps.Keys(byKind))
	if buttons := fmt.Sprintf("%T", new(ui.Button)); byKind[buttons] != nil { // They lead everywhere else.
		kinds = append(kinds, slices.Repeat([]string{buttons}, len(kinds))...)
	}
	if len(kinds) > 0 {
		kind := pick(u.Rand, kinds)
		u.inputs["widget "+kind]++
		use(pick(u.Rand, byKind[kind]))
	}
}

// pointIn returns a place in an object, or up to a margin beyond its edges.
func (u *randomUser) pointIn(object fyne.CanvasObject, margin float32) fyne.PointEvent {
	size := object.Size().AddWidthHeight(2*margin, 2*margin)
	return fyne.PointEvent{Position: fyne.NewPos(u.Float32()*size.Width-margin, u.Float32()*size.Height-margin)}
}

func (u *randomUser) tapOn(target fyne.Tappable) {
	at := u.pointIn(target.(fyne.CanvasObject), 0)
	if hoverable, ok := target.(desktop.Hoverable); ok {
		hoverable.MouseIn(&desktop.MouseEvent{PointEvent: at})
		defer hoverable.MouseOut()
	}
	target.Tapped(&at)
}

// dragOn may leave the button down, so that other input comes in the middle of a drag.
func (u *randomUser) dragOn(target desktop.Mouseable) {
	object := target.(fyne.CanvasObject)
	button := pick(u.Rand, []desktop.MouseButton{desktop.MouseButtonPrimary, desktop.MouseButtonPrimary, desktop.MouseButtonSecondary, desktop.MouseButtonTertiary})
	if hoverable, ok := target.(desktop.Hoverable); ok {
		hoverable.MouseIn(&desktop.MouseEvent{PointEvent: u.pointIn(object, 0)})
	}
	if scrollable, ok := target.(fyne.Scrollable); ok && u.IntN(4) == 0 {
		scrollable.Scrolled(&fyne.ScrollEvent{PointEvent: u.pointIn(object, 0), Scrolled: fyne.NewDelta(0, u.Float32()*100-50)})
	}
	target.MouseDown(&desktop.MouseEvent{PointEvent: u.pointIn(object, 0), Button: button})
	end := u.pointIn(object, 40)
	if draggable, ok := target.(fyne.Draggable); ok && u.IntN(2) == 0 {
		draggable.Dragged(&fyne.DragEvent{PointEvent: end, Dragged: fyne.NewDelta(9, -9)})
	}
	if u.IntN(4) > 0 {
		target.MouseUp(&desktop.MouseEvent{PointEvent: end, Button: button})
	}
}

func (u *randomUser) typeOn(surface fyne.Canvas) {
	event := &fyne.KeyEvent{Name: pick(u.Rand, []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn, fyne.KeySpace, fyne.KeyDelete, fyne.KeyBackspace,
		fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyEnd, fyne.KeyPageDown, fyne.KeyW, fyne.KeyX, fyne.KeyV, fyne.KeyZ, fyne.Key3})}
	focused := surface.Focused()
	if keyable, ok := focused.(desktop.Keyable); ok {
		keyable.KeyDown(event)
		defer keyable.KeyUp(event)
	}
	switch {
	case focused == nil && surface == u.Canvas:
		u.typedKey(event)
	case focused == nil:
	case u.IntN(4) == 0:
		focused.TypedRune(pick(u.Rand, []rune("10PN 벽")))
	default:
		focused.TypedKey(event)
	}
}

// wantUndoToBringBackEveryLevel counts closed levels too, so there is always something to check.
func (u *randomUser) wantUndoToBringBackEveryLevel() {
	undone := 0
	for doc, original := range u.originals {
		doc.Edits.Cancel()
		for doc.Edits.Undo() != "" {
			undone++
		}
		if got := string(export.Encode(doc.Level())); got != original {
			u.t.Errorf("undoing everything in %s gives\n%s\nwant\n%s", doc.Name, got, original)
		}
	}
	if undone == 0 {
		u.t.Error("no edit was made")
	}
}

func (u *user) wantRenderingToChangeNothing() {
	state := func() string {
		text := fmt.Sprintf("%v %v %p %p %p %v", *u.Runner, u.prefs.Values, u.Dialogs.Top(), u.Doc(), u.Workspace.Projects.Loader().Choices, u.changedAgain)
		for _, doc := range u.Workspace.Documents() {
			text += fmt.Sprintf(" %p %p %v", doc.Level(), doc.Edits.Selection(), doc.Place)
		}
		for _, c := range u.Commands.All() {
			text += fmt.Sprint(u.Commands.Available(c), c.On())
		}
		return text
	}
	u.refreshing = true // A feature that asks for a refresh now shows in changedAgain.
	u.update()
	u.changedAgain = false
	before := state()
	u.render()
	if after := state(); after != before {
		u.t.Fatalf("rendering changed\n%s\nto\n%s", before, after)
	}
	u.refreshing = false
}
