package editor

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/feature"
)

// startTyping gives the keyboard to the Text panel, and moves the caret from where it is.
func (u *user) startTyping(down, right int) {
	u.do("panel.text")
	for _, area := range shown[interface {
		fyne.CanvasObject
		fyne.Shortcutable
	}](u.rightPages.Object) {
		u.Canvas.Focus(area.(fyne.Focusable))
	}
	for range down {
		u.key(fyne.KeyDown)
	}
	for range right {
		u.key(fyne.KeyRight)
	}
}

// write sends each letter as a key and as a character, as the window does.
func (u *user) write(letters string) {
	for _, letter := range letters {
		u.key(fyne.KeyName(strings.ToUpper(string(letter))))
		u.Canvas.Focused().TypedRune(letter)
		u.settle()
	}
}

func TestTypingAndPaintingShareOneHistory(t *testing.T) {
	u := newUser(t)
	file := func(row string) string { return "1111111\r\n1P0C0E1\r\n" + row + "\r\n1111111" }
	u.openText("a.ber", file("1000001"))
	u.place('1', 5, 2)
	u.startTyping(2, 1)
	u.write("xe")
	u.wantText(file("1xe000011"))
	if len(u.Doc().Problems()) == 0 {
		t.Error("the typed letters are no problem")
	}
	if entry, unsaved := u.Doc().Unsaved(); !unsaved || entry.Level != u.Doc().Level() {
		t.Error("a crash would lose the typing")
	}
	u.key(fyne.KeyRight)
	u.key(fyne.KeyDelete)
	u.write("C")
	u.wantText(file("1xe0C0011"))

	for _, row := range []string{"1xe000011", "1000011", "1000001"} {
		u.do(feature.Undo)
		u.wantText(file(row))
	}
	if !u.fileText.Typing() || u.Doc().Edits.Modified() {
		t.Error("Undo has taken the keyboard, or left the level modified")
	}
	u.key(fyne.KeyEscape)
	u.place('C', 1, 2)
	u.wantText(file("1C00001")) // The typed e has not picked the eraser.
}

func TestTheClipboardWorksOnTheTextThatHasTheKeyboard(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.startTyping(0, 0)
	u.do(feature.SelectAll)
	u.run(u.Commands.Find("edit.cut"))
	u.wantText("")
	u.do("edit.paste")
	u.do("edit.paste")
	u.do(feature.Undo)
	u.wantText(validBer)

	u.do("panel.problems")
	if u.Canvas.Focused() != u.grid {
		t.Error("the hidden text has kept the keyboard")
	}
}

func TestAHugeTextSaysWhyItCannotBeTypedIn(t *testing.T) {
	u := newUser(t)
	huge := strings.Repeat(strings.Repeat("1", 400)+"\n", 400)
	u.openText("a.ber", huge)
	u.startTyping(0, 0)
	u.wantWords("typing in it would be slow")
	u.write("0")
	u.wantText(huge)
}
