package editor

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/edit"
)

func (u *user) failing() (names []string) {
	for _, badge := range shown[*ui.Button](u.problems.Badges) {
		if badge.Props().IconColour == ui.Bad {
			names = append(names, badge.Props().Label)
		}
	}
	return names
}

func (u *user) wantFailing(names ...string) {
	u.t.Helper()
	if got := u.failing(); !slices.Equal(got, names) {
		u.t.Fatalf("the failing badges are %v, want %v", got, names)
	}
}

func TestFirstLaunchShowsBothSamplesWithoutProblems(t *testing.T) {
	u := newUser(t)
	if len(u.Workspace.Documents()) != 2 || u.window.Title() != "sample.ber — Cubber" {
		t.Fatalf("%d tabs under the title %q", len(u.Workspace.Documents()), u.window.Title())
	}
	for _, tab := range u.Workspace.Documents() {
		if verdict, current := tab.Verdict(); !current || len(verdict.Problems) > 0 {
			t.Errorf("%s: %v", tab.Name, verdict.Problems)
		}
	}
	if size := u.content.MinSize(); size.Width > 1280 || size.Height > 660 {
		t.Errorf("the window needs %v, which clips at 1280×720", size)
	}
}

func TestBadgesTurnGreenWhilePainting(t *testing.T) {
	u := newUser(t)
	u.do("file.new")
	u.fill("7", "4")
	u.tap("Create")
	u.waitForNoDialog()
	u.wantFailing("Player", "Exit", "Collectibles")
	u.place('P', 3, 2)
	u.place('P', 1, 1)
	u.wantFailing("Exit", "Collectibles")
	u.place('C', 5, 1)
	u.place('E', 3, 1)
	u.wantFailing()
	u.place('1', 3, 2)
	u.wantText("1111111\n1P0E0C1\n1001001\n1111111\n")
	u.wantFailing("Path")
	if title := u.window.Title(); title != "untitled1.ber • — Cubber" {
		t.Errorf("the title is %q", title)
	}

	u.tap("Path")
	u.wantWords("exit_blocks")
	if cell, _ := u.grid.Target(); cell != (model.Cell{X: 5, Y: 1}) {
		t.Errorf("the badge led to %v", cell)
	}
	u.button("Open a way").MouseIn(nil)
	u.settle()
	proposed := u.grid.Marks.Proposal
	u.wantFailing("Path")
	u.tap("Open a way")
	u.wantFailing()
	if proposed == nil || !slices.EqualFunc(proposed.Rows, u.Doc().Level().Rows, func(a, b model.Row) bool { return slices.Equal(a.Tiles, b.Tiles) }) {
		t.Error("the fix differs from its preview")
	}
	u.do("edit.undo")
	u.wantFailing("Path")
}

func TestEscapeCancelsADrag(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.grid.MouseDown(mouse(u.at(1, 2), desktop.MouseButtonPrimary))
	u.grid.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: u.at(5, 2)}})
	u.wantText("1111111\n1P0C0E1\n1111111\n1111111\n")
	u.key(fyne.KeyEscape)
	u.grid.MouseUp(mouse(u.at(5, 2), desktop.MouseButtonPrimary))
	u.wantText(validBer)
	if u.Doc().Edits.CanUndo() {
		t.Error("a cancelled drag is an undo step")
	}
}

func TestKeyboardAloneDrawsARectangle(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "00000\n00000\n00000\n00000\n")
	for _, key := range []fyne.KeyName{fyne.KeyP, fyne.KeyRight, fyne.KeyReturn, fyne.KeyRight, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn} {
		u.key(key)
	}
	u.wantText("01110\n01010\n01110\n00000\n")
}

func TestTheCameraToolMovesAndTurnsTheCamera(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "1111111\n1P0C0E1\n1000001\n1000001\n1111111\n")
	original := u.text()
	u.do("tool.camera")
	u.drag(1, 1, 2, 3)
	knob := u.at(4, 3).AddXY(float32(16*u.grid.Zoom()), 0)
	u.grid.MouseDown(mouse(knob, desktop.MouseButtonPrimary))
	u.grid.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: u.at(2, 0)}})
	u.grid.DragEnd()
	if pose := u.camera().Pose(); pose.Cell() != (model.Cell{X: 2, Y: 3}) || pose.Facing() != model.North {
		t.Errorf("the camera is at %+v", pose)
	}
	u.wantText(original)
}

func TestAStrokeThatStartsOnTheCameraPaints(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.do("tool.camera")
	u.drag(1, 2, 1, 2)
	before := u.camera().Pose()
	u.do("tool.brush")
	u.drag(1, 2, 3, 2)
	u.wantText("1111111\n1P0C0E1\n1111001\n1111111\n")
	if u.camera().Pose() != before {
		t.Error("the stroke moved the camera")
	}
}

func TestUndoInAFieldFirstDropsWhatCouldNotBeUsed(t *testing.T) {
	u := newUser(t)
	u.openText("a.cub", validCub)
	u.do("panel.scene")
	u.place('1', 2, 2)
	painted, field := u.text(), u.scene.Field(model.FloorColour)
	u.Canvas.Focus(field)
	test.Type(field, "x")
	u.do("edit.undo")
	u.wantText(painted)
	if field.Text != "1,2,3" {
		t.Errorf("the field has %q", field.Text)
	}
}

func TestBuildingIn3DPlacesBeforeAWallAndRemovesIt(t *testing.T) {
	u := newUser(t)
	u.openText("a.cub", header+"111111\n1E0001\n111111\n")
	u.do("view3d.build")
	centre := &fyne.PointEvent{Position: fyne.NewPos(u.camera().Size().Width/2, u.camera().Size().Height/2)}
	u.window.Canvas().Capture()
	u.camera().Tapped(centre)
	u.wantText(header + "111111\n1E0011\n111111\n")
	u.camera().TappedSecondary(centre)
	u.wantText(header + "111111\n1E0001\n111111\n")
	u.key(fyne.KeyEscape)
	if u.view3d.Building() || u.Canvas.Focused() != u.grid {
		t.Error("Esc did not go back to the grid")
	}
}

func TestTypingAColourIsOneUndoStepAndTriggersNoTool(t *testing.T) {
	u := newUser(t)
	u.openText("a.cub", validCub)
	u.do("panel.scene")
	field := u.scene.Field(model.FloorColour)
	u.Canvas.Focus(field)
	test.Type(field, "90,60,3")
	u.key(fyne.KeyE)
	field.TypedRune('0')
	u.wantText(strings.Replace(validCub, "F 1,2,3", "F 90,60,30", 1))
	field.TypedRune('0')
	u.wantWords("300 is more than 255")
	u.wantText(validCub)
	u.key(fyne.KeyBackspace)
	u.wantText(strings.Replace(validCub, "F 1,2,3", "F 90,60,30", 1))

	u.do("edit.undo")
	u.wantText(validCub)
	if field.Text != "1,2,3" || u.Doc().Edits.CanUndo() || !u.Commands.Find("tool.brush").On() {
		t.Errorf("the field has %q, or the tool has changed", field.Text)
	}
}

func TestTheSceneOfABerIsTheDefaultOfNewCubLevels(t *testing.T) {
	u := newUser(t)
	u.do("panel.scene")
	u.scene.Field(model.CeilingColour).SetText("#0A0B0C")
	if u.Doc().Edits.Modified() {
		t.Error("the .ber counts as modified")
	}
	u.do("file.new")
	u.tap("cub3D (.cub)")
	u.tap("Create")
	u.waitForNoDialog()
	if !strings.Contains(u.text(), "\nC 10,11,12\n") {
		t.Errorf("the new level is\n%s", u.text())
	}
}

func TestGenerateIsOneUndoStep(t *testing.T) {
	for name, text := range map[string]string{"a.ber": validBer, "a.cub": validCub} {
		u := newUser(t)
		u.openText(name, text)
		u.do("map.generate")
		u.fill("3", "21")
		u.wantWords("The width must be")
		u.fill("30", "21")
		u.tap("Generate")
		u.waitForNoDialog()
		if level := u.Doc().Level(); level.Width != 30 || level.Height() != 21 {
			t.Errorf("%s is %d×%d", name, level.Width, level.Height())
		}
		u.wantFailing()
		u.do("edit.undo")
		u.wantText(text)
	}
}

func TestResizeSaysWhatItCutsOff(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.do("map.resize")
	u.fill("5", "5")
	u.wantWords("removes 1 exit")
	u.tap("Resize")
	u.waitForNoDialog()
	u.wantText("11111\n1P0C1\n10001\n10001\n11111\n")
}

func TestPastingRowsFromAChat(t *testing.T) {
	const floor = "00000\n00000\n00000\n"
	for _, c := range []struct{ name, level, clipboard, want string }{
		{"a.ber", floor, "look:\r\n```c\r\n1C\r\nP1\r\n```\r\nwhy?", "1C000\nP1000\n00000\n"},
		{"a.cub", header + floor, "    11 \r\n     1\r\n", header + "11000\n 1000\n00000\n"},
		{"a.ber", floor, "hey why does 1 fail??\n11\nP1\n\nthx\n", "11000\nP1000\n00000\n"},
		{"a.ber", floor, "[14:02] bob: 11\nP1\n", "11000\nP1000\n00000\n"},
		{"a.ber", floor, "1N\n 1\n", "1P000\n01000\n00000\n"},
		{"a.cub", header + floor, "1E\n11", header + "1E000\n11000\n00000\n"},
		{"a.cub", header + floor, "PE\nC1", header + "N0000\n01000\n00000\n"},
		{"a.ber", floor, "good morning", floor},
	} {
		u := newUser(t)
		u.openText(c.name, c.level)
		u.app.Clipboard().SetContent(c.clipboard)
		u.do("edit.paste")
		if u.Doc().Edits.Pasting() {
			u.drag(0, 0, 0, 0)
		}
		u.wantText(c.want)
	}
}

func TestCopyGivesPlainMapText(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.do("tool.select")
	u.drag(1, 1, 3, 2)
	u.do("edit.cut")
	if text := u.app.Clipboard().Content(); text != "P0C\n000\n" {
		t.Errorf("the clipboard has %q", text)
	}
	u.wantText("1111111\n10000E1\n1000001\n1111111\n")
}

func TestPlayingNeedsAPlayerAndHasOneWindow(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "111\n101\n111\n")
	u.do("play.start")
	u.wantWords("no player")
	u.key(fyne.KeyEscape)
	u.place('P', 1, 1)
	u.do("play.start")
	windows := len(u.app.Driver().AllWindows())
	u.do("play.start")
	if all := u.app.Driver().AllWindows(); len(all) != windows || all[windows-1].Title() != "Play — a.ber" {
		t.Errorf("%q is the last of %d windows", all[len(all)-1].Title(), len(all))
	}
}

func TestNoTwoCommandsShareAnIDAKeyOrAName(t *testing.T) {
	u := newUser(t)
	u.do("file.sample.cub-bonus")
	taken := map[string]string{"the ID ": "nothing"}
	for _, c := range u.Commands.All() {
		claims := []string{"the name " + c.Name(), "the ID " + string(c.ID)}
		for _, key := range c.Keys {
			claims = append(claims, fmt.Sprint("the key ", key))
		}
		for _, claim := range claims {
			if other, has := taken[claim]; has {
				t.Errorf("%s and %s share %s", other, c.Label, claim)
			}
			taken[claim] = c.Label
		}
	}
}

// Whatever is wrong with a level, no command may panic on it, and all that they did can be undone.
func TestEveryCommandOnOddLevels(t *testing.T) {
	for name, text := range map[string]string{
		"empty.ber": "", "empty.cub": "", "header.cub": header, "one.ber": "P", "ragged.ber": "\n11\r\n1\xffé0001 \n\n1\n\n",
		"mixed.cub": "111\nF 1\n1N2\t0\n\nR 5 5\n  1\n",
	} {
		u := newUser(t)
		u.openText(name, text)
		level := u.Doc()
		for _, c := range u.Commands.All() {
			area, _, _ := strings.Cut(string(c.ID), ".")
			if area == "file" || area == "game" || c.ID == "view.theme" {
				continue
			}
			u.Workspace.Activate(level)
			u.refresh()
			u.run(c)
			u.settle()
			u.Dialogs.CloseAll()
			if area == "tool" || area == "tile" || area == "brush" {
				u.drag(0, 0, 2, 1)
			}
			u.grid.Draw(canvasOf(u))
		}
		u.Workspace.Activate(level)
		for u.Doc().Edits.CanUndo() {
			u.do("edit.undo")
		}
		u.wantText(text)
	}
}

func TestTheClipboardKeysServeAFieldThatHasTheKeyboard(t *testing.T) {
	u := newUser(t)
	u.do("file.new")
	field := shown[*ui.Entry](u.front())[0]
	field.SetText("42")
	for _, id := range []command.ID{"edit.select-all", "edit.copy", "edit.cut", "edit.paste", "edit.paste"} {
		u.run(u.Commands.Find(id))
	}
	if field.Text != "4242" || u.Doc().Edits.Pasting() {
		t.Errorf("the field has %q", field.Text)
	}
}

func TestEditsOfALargeLevelLeaveTheWindowFree(t *testing.T) {
	const side = 300
	wall, hall := strings.Repeat("1", side)+"\n", "1"+strings.Repeat("0", side-2)+"1\n"
	text := wall + strings.Replace(hall, "0", "C", 1) + strings.Repeat(hall, side-3) + wall
	u := newUser(t)
	u.openText("a.ber", text)
	inBackground := func(what string, start func()) {
		t.Helper()
		start()
		if !u.Jobs.Busy() {
			t.Errorf("%s ran on the UI goroutine", what)
		}
		u.settle()
	}
	run := func(id command.ID) { inBackground(string(id), func() { u.run(u.Commands.Find(id)) }) }
	click := func(pen edit.Pen, at model.Cell, m edit.Modifiers) {
		inBackground(pen.Tool.String(), func() { u.grid.OnPress(pen, at, m) })
	}

	click(edit.Pen{Tool: edit.Wand}, model.Cell{X: 9, Y: 9}, edit.Modifiers{})
	click(edit.Pen{Tool: edit.Wand}, model.Cell{X: 1, Y: 1}, edit.Modifiers{Extend: true})
	if s := u.Doc().Edits.Selection(); s.Bounds() != image.Rect(1, 1, side-1, side-1) || !s.Contains(model.Cell{X: 1, Y: 1}) || u.Doc().Edits.CanUndo() {
		t.Fatalf("the wand selected %v", s.Bounds())
	}
	run("edit.flip-across")
	if got := u.Doc().Level().At(model.Cell{X: side - 2, Y: 1}); got != 'C' {
		t.Errorf("the corner is %v after the flip", got)
	}
	run("edit.cut")
	u.wantText(wall + strings.Repeat(hall, side-2) + wall)
	click(edit.Pen{Tool: edit.Fill, Tile: '1'}, model.Cell{X: 9, Y: 9}, edit.Modifiers{})
	u.wantText(strings.Repeat(wall, side))
	for range 3 {
		u.do("edit.undo")
	}
	u.wantText(text)

	u.app.Clipboard().SetContent(text)
	run("edit.paste-level")
	u.wantText(text)
	if len(u.Workspace.Documents()) != 2 {
		t.Errorf("there are %d tabs", len(u.Workspace.Documents()))
	}
}

func TestFixAllSaysWhatItDid(t *testing.T) {
	for text, want := range map[string]string{
		header + "11011\n1N001\n10000\n11111\n":                       "Fix all: 2 cells changed.",
		strings.Replace(validCub, "F 1,2,3\nC 4,5,6", "F 1,2,300", 1): "Fix all: 2 header lines changed.",
		strings.ReplaceAll(validCub, "\n", "\r\n"):                    "the level is the same",
		strings.Replace(validCub, "1N001\n", "1N001\n\n", 1):          "the map is now 5×4",
	} {
		u := newUser(t)
		u.openText("a.cub", text)
		u.do("problems.fix-all")
		if !u.says(want) {
			t.Errorf("after %q it does not say %q", text, want)
		}
	}
}

func TestResizeDoesNotTakeBackAReload(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.do("map.resize")
	u.file("a.ber", bonusBer)
	u.waitFor("the reload", func() bool { return u.text() == bonusBer })
	u.fill("9", "4")
	u.tap("Resize")
	u.wantText(bonusBer)
	u.wantWords("Resize was cancelled")
}

func TestResizeGoesToTheTabThatItWasOpenedOn(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	first := u.Doc()
	u.do("map.resize")
	u.openText("b.ber", bonusBer) // as Next level does from a play-test's window
	u.fill("9", "4")
	u.tap("Resize")
	u.waitForNoDialog()
	if u.Workspace.Documents()[1].Edits.Modified() || first.Level().Width != 9 {
		t.Errorf("the other level is resized to\n%s", u.text())
	}
}

func TestTheWholeFileIsCopiedWithItsFaults(t *testing.T) {
	text := "C 4,5,6\t\nno a.xpm\n\n\n111 \n"
	u := newUser(t)
	u.openText("a.cub", "\uFEFF"+text)
	u.do("edit.copy-file")
	if u.app.Clipboard().Content() != text {
		t.Errorf("the clipboard has %q", u.app.Clipboard().Content())
	}
}

func TestEnterTakesTheChoiceThatHasTheKeyboard(t *testing.T) {
	u := newUser(t)
	u.do("file.new")
	u.Canvas.Focus(u.button("cub3D (.cub)"))
	u.key(fyne.KeyReturn)
	u.waitFor("the level", func() bool { return u.Doc().Name == "untitled1.cub" })
}

func TestTheCameraToolPutsTheEraserDown(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.do("tool.eraser")
	u.do("tool.camera")
	u.do("view3d.build")
	u.camera().OnClick(model.Cell{X: 2, Y: 3}, model.Cell{X: 2, Y: 2}, false)
	u.wantText("1111111\n1P0C0E1\n1010001\n1111111\n")
}
