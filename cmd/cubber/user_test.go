//go:build linux

package main

import (
	"errors"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cubber/cmd/internal/desktop"
)

// retryAfter is how long a user waits before pressing Enter again.
const retryAfter = 3 * time.Second

// user sits at a desktop, and knows of the editor only what it shows and writes.
type user struct {
	*desktop.Desktop
	t *testing.T

	editor *desktop.Process // the last one started
	window desktop.Window
}

func newUser(t *testing.T) *user {
	needPrograms(t)
	if missing := desktop.Missing(); len(missing) > 0 && os.Getenv("CUBBER_WINDOW_TESTS") == "required" {
		t.Fatal("not installed:", missing)
	} else if len(missing) > 0 {
		t.Skip("not installed:", missing)
	}
	t.Parallel()
	return &user{Desktop: desktop.New(t), t: t}
}

// editing returns a user who has a map open as level.ber.
func editing(t *testing.T, text string) *user {
	u := newUser(t)
	u.write("level.ber", text)
	u.open("level.ber")
	return u
}

// start starts an editor, and waits for its window to show the named level.
func (u *user) start(name string, args ...string) {
	u.t.Helper()
	u.editor = u.Start(editorProgram, args...)
	u.t.Cleanup(u.SaveScreenIfFailed)
	u.window = u.wantTitle(name)
	u.window.DrawnPicture()
}

// open starts an editor on a file, and waits until it takes input.
func (u *user) open(file string) {
	u.t.Helper()
	u.start(file, file)
	u.catchUp()
}

func (u *user) wantTitle(name string) desktop.Window {
	u.t.Helper()
	return u.WaitForWindow(name + " — Cubber")
}

func (u *user) wantExit() {
	u.t.Helper()
	u.Wait("the editor to end", u.editor.Ended)
	if code := u.editor.ExitCode(); code != 0 {
		u.t.Errorf("the editor ended with code %d", code)
	}
}

// copied returns what Ctrl+C copies: the selection, or with none the whole map.
func (u *user) copied() (text string) {
	u.t.Helper()
	const stale = "nothing copied yet"
	u.SetClipboard(stale)
	u.Wait("Ctrl+C to copy", func() bool {
		u.Press("ctrl+c") // again, if a dialog was in the way
		return desktop.Within(time.Second, func() bool {
			text = u.Clipboard()
			return text != stale && text != ""
		})
	})
	return rows(strings.Split(strings.TrimSuffix(text, "\n"), "\n")...)
}

// catchUp waits until the editor has dealt with all input so far.
func (u *user) catchUp() {
	u.t.Helper()
	u.copied()
}

func (u *user) wantCopy(text string) {
	u.t.Helper()
	u.WaitFor("what Ctrl+C copies", text, u.copied)
}

// panelColour is that of a dialog, and of the window's corner unless a dialog darkens it.
var panelColour = color.RGBA{0x22, 0x25, 0x36, 0xFF}

func hasDialog(p desktop.Picture) bool { return p.RGBAAt(1, p.Rect.Dy()-2) != panelColour }

func (u *user) seesDialog() bool { return hasDialog(u.window.Picture()) }

// wantDialog waits for a dialog that takes an answer. On a busy machine, one that shows progress may come first, and is narrower.
func (u *user) wantDialog() {
	u.t.Helper()
	const progressWidth, border = 400, 4
	u.Wait("a dialog", func() bool {
		p, left := u.window.Picture(), 0
		for left < p.Rect.Dx()/2 && p.RGBAAt(left, p.Rect.Dy()/2) != panelColour {
			left++
		}
		return hasDialog(p) && p.Rect.Dx()-2*left > progressWidth+border
	})
}

// answer presses keys in a dialog, and waits for it to close.
func (u *user) answer(keys ...string) {
	u.t.Helper()
	u.wantDialog()
	u.Press(keys...)
	u.Wait("the dialog to close", func() bool { return !u.seesDialog() })
}

// fill types into a form's fields, from the one that has the keyboard, and accepts.
func (u *user) fill(values ...string) {
	u.t.Helper()
	u.wantDialog()
	u.Type(strings.Join(values, "\t"))
	u.answer("Return")
}

// runCommand searches for a command, and runs the first that is found.
func (u *user) runCommand(words string) {
	u.t.Helper()
	u.Press("ctrl+k")
	u.wantDialog()
	u.Type(words)
	u.Press("Return")
}

// otherWindow waits for a window other than the editor's to get the keyboard.
func (u *user) otherWindow() (w desktop.Window) {
	u.t.Helper()
	u.Wait("another window", func() bool {
		w = u.Front()
		return w != u.window && w.Title() != ""
	})
	return w
}

// choose names a file of the home folder in the system's file dialog.
func (u *user) choose(name string) {
	u.t.Helper()
	chooser := u.otherWindow()
	chooser.DrawnPicture()
	u.Press("ctrl+l", "ctrl+a")
	u.Type(name)
	u.Wait("the file dialog to close", func() bool {
		u.Press("Return") // GTK ignores it until it has looked at the folder
		return desktop.Within(retryAfter, func() bool { return u.Front() != chooser })
	})
	u.Wait("the editor to come to the front", func() bool { return u.Front() == u.window })
}

func (u *user) wantPlayTest(name string) desktop.Window {
	u.t.Helper()
	return u.WaitForWindow("Play — " + name)
}

// playToWin holds a key in the play-test's window until the win screen shows its large blue button.
func (u *user) playToWin(name, key string) {
	u.t.Helper()
	game := u.wantPlayTest(name)
	game.DrawnPicture()
	u.Holding(key, func() {
		u.Wait("the win screen", func() bool { return game.Picture().Count(color.RGBA{0x55, 0xB8, 0xFF, 0xFF}) > 200*20 })
	})
	u.Wait("the play-test to show", game.Shown)
	u.Press("Escape")
	u.Wait("the play-test to close", func() bool { return game.Title() == "" && !game.Shown() && u.Front() == u.window })
}

func (u *user) write(name, text string) {
	u.t.Helper()
	file := filepath.Join(u.Home, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o644)); err != nil {
		u.t.Fatal(err)
	}
}

// read returns a file's text, or why it has none.
func (u *user) read(name string) string {
	text, err := os.ReadFile(filepath.Join(u.Home, name))
	if err != nil {
		return err.Error()
	}
	return string(text)
}

func (u *user) wantFile(name, text string) {
	u.t.Helper()
	u.WaitFor(name, text, func() string { return u.read(name) })
}

func (u *user) wantStrictlyValid(name string) {
	u.t.Helper()
	check := exec.Command(cliProgram, "check", "--strict", name)
	check.Dir = u.Home
	if output, err := check.CombinedOutput(); err != nil {
		u.t.Errorf("check --strict %s: %v\n%s", name, err, output)
	}
}

// rows returns the text of a map.
func rows(lines ...string) string { return strings.Join(lines, "\n") + "\n" }

// painted returns a map's text with a tile at some cells.
func painted(text string, tile byte, cells ...image.Point) string {
	tiles, width := []byte(text), strings.Index(text, "\n")+1
	for _, cell := range cells {
		tiles[cell.Y*width+cell.X] = tile
	}
	return string(tiles)
}
