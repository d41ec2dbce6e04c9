package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
)

// press sends a whole press of a key to what has the keyboard.
func (u *user) press(name fyne.KeyName) {
	event := &fyne.KeyEvent{Name: name}
	if keyable, ok := u.Canvas.Focused().(desktop.Keyable); ok {
		keyable.KeyDown(event)
	}
	u.key(name)
	if keyable, ok := u.Canvas.Focused().(desktop.Keyable); ok {
		keyable.KeyUp(event)
	}
	u.settle()
}

// changeKey finds a command in the open dialog, and presses a new key for it.
func (u *user) changeKey(query string, name fyne.KeyName) {
	u.fill(query)
	u.press(fyne.KeyReturn)
	u.wantWords("Press the new key")
	u.press(name)
}

func (u *user) wantKeys(id command.ID, want string) {
	u.t.Helper()
	if got := fmt.Sprint(u.Commands.Keymap.Keys(id)); got != want {
		u.t.Errorf("%s has the keys %s, want %s", id, got, want)
	}
}

func (u *user) menuKey(label string) string {
	for _, menu := range u.window.MainMenu().Items {
		for _, item := range menu.Items {
			if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok && item.Label == label {
				return string(shortcut.Key())
			}
		}
	}
	return ""
}

func TestAChangedKeyWorksAtOnceAndNextTime(t *testing.T) {
	settings := t.TempDir()
	u := newUserIn(t, settings)
	u.do("help.change-keys")
	u.changeKey("wand", fyne.KeyUp)
	u.wantWords("Up always moves the cursor. Press another key.")
	u.press(fyne.KeyT)
	u.wantWords(`"Wand" now has the key T.`)
	u.tap("Close")
	for _, key := range []fyne.KeyName{fyne.KeyW, fyne.KeyT} {
		u.press(key)
		if picked := u.Commands.Find("tool.wand").On(); picked != (key == fyne.KeyT) {
			t.Errorf("after %s, the wand is picked: %v", key, picked)
		}
	}
	hasTip := slices.ContainsFunc(shown[*ui.Button](u.content), func(b *ui.Button) bool { return strings.HasPrefix(b.Props().Hint, "Wand (T)") })
	if key := u.menuKey("Wand"); !hasTip || key != "T" && !u.Commands.Keymap.Mac {
		t.Errorf("the menu shows %q; the button's hint has the key: %v", key, hasTip)
	}
	u.stop()
	newUserIn(t, settings).wantKeys("tool.wand", "[T]")
}

func TestAClashIsNamedAndCanBeTakenOverOrReset(t *testing.T) {
	u := newUser(t)
	u.do("help.change-keys")
	u.changeKey("wand", fyne.KeyB)
	u.wantWords(`B is already the key of "Brush". Use it for "Wand" instead?`)
	u.press(fyne.KeyEscape)
	u.wantKeys("tool.wand", "[W]")

	u.changeKey("tools wand", fyne.KeyB)
	u.tap("Take the key")
	u.wantWords(`"Brush" has no key now.`)
	u.wantKeys("tool.wand", "[B]")
	u.fill("tools brush")
	u.tap("Reset")
	u.wantWords(`B is already the key of "Wand". Reset "Brush" all the same?`)
	u.tap("Take the key")
	u.wantKeys("tool.brush", "[B]")
	u.wantKeys("tool.wand", "[]")

	u.changeKey("walk forward", fyne.KeyG)
	u.wantWords(`In the 3D view it walks, so it does not work for "Grid lines" there.`)
	u.tap("Reset all")
	u.tap("Yes, reset all")
	u.wantKeys("tool.wand", "[W]")
	u.wantKeys(command.WalkForward, "[W Up]")
	if len(u.prefs.Keys) > 0 {
		t.Errorf("the preferences keep %v", u.prefs.Keys)
	}
}

func TestKeysAreAddedAndRemoved(t *testing.T) {
	u := newUser(t)
	u.do("help.change-keys")
	u.fill("f7")
	afterKey := func(steps int) *ui.Button { // The cross follows a key, and the plus follows the last cross.
		buttons := shown[*ui.Button](u.front())
		return buttons[slices.Index(buttons, u.button("F7"))+steps]
	}
	afterKey(2).Tapped(nil)
	u.press(fyne.KeyF2)
	u.wantKeys("play.solution", "[F7 F2]")
	afterKey(1).Tapped(nil)
	u.wantKeys("play.solution", "[F2]")
}

func TestATileThatThisLevelLacksStillHasItsKey(t *testing.T) {
	u := newUser(t)
	u.do("help.change-keys")
	u.changeKey("wand", fyne.Key9)
	u.wantWords(`9 is already the key of "Tile 9 of the palette".`)
}

func TestEveryCommandCanHaveKeys(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.do("file.sample.cub-bonus")
	for _, c := range u.Commands.All() {
		if u.Commands.Keymap.Find(c.ID).Label == "" {
			t.Errorf("%s is not in the keymap", c.ID)
		}
	}
}

// These are the only signs that QWERTY, AZERTY and QWERTZ all have without Shift. The minus of AZERTY is its 6.
func TestTheFirstDefaultKeysAreOnEveryLayout(t *testing.T) {
	keymap := &newUser(t).Commands.Keymap
	for _, action := range keymap.Actions() {
		if len(action.Defaults) == 0 {
			continue
		}
		first := action.Defaults[0]
		six := command.Key{Name: fyne.Key6, Modifier: first.Modifier}
		if len(keymap.Keys(action.ID)) != len(action.Defaults) || strings.Contains("[]\\'./*`;=", string(first.Name)) ||
			first.Name == fyne.KeyMinus && len(keymap.Clashes(action.ID, six)) > 0 || keymap.Refusal(action, keymap.Keys(action.ID)[0]) != "" {
			t.Errorf("%s wants %v, and has %v", action.ID, action.Defaults, keymap.Keys(action.ID))
		}
	}
}

func TestTextsNameTheKeysInForce(t *testing.T) {
	settings := t.TempDir()
	const stored = `{"version": 1, "keys": {"edit.rotate": ["T"], "edit.cancel": ["F2"], "tile.1": ["Shift+N"], "playtest.forward": ["I"], "later": ["Ctrl+S"]}}`
	if err := os.WriteFile(filepath.Join(settings, "preferences.json"), []byte(stored), 0o600); err != nil {
		t.Fatal(err)
	}
	u := newUserIn(t, settings)
	u.openText("a.ber", validBer)
	u.wantLabel("Shift+N")
	u.do("edit.copy")
	u.do("edit.paste")
	u.wantWords("Press X or Y to flip it, T to rotate it, or F2 to cancel.")
	u.do(command.Build)
	u.wantLabel("Back to the grid (F2)")
	u.press(fyne.KeyF1)
	u.wantLabel("Walk forward")
	u.wantLabel("I")
	u.tap("Close")

	before := u.camera().Pose()
	u.press(fyne.KeyW) // It no longer walks, so it is the wand's key here too.
	if !u.Commands.Find("tool.wand").On() || u.camera().Pose() != before {
		t.Errorf("after W the camera is at %v", u.camera().Pose())
	}
}

func TestAnOpenPlayTestFollowsAChangeOfKeys(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.do("play.start")
	u.Commands.Keymap.Bind(command.Restart, command.Bare(fyne.KeyT)...)
	u.settle()
	windows := u.app.Driver().AllWindows()
	game := windows[len(windows)-1].Canvas()
	if !slices.ContainsFunc(shown[*ui.Button](game.Content()), func(b *ui.Button) bool { return b.Props().Hint == "Restart (T)" }) {
		t.Error("no button of the play-test names the new key")
	}
	game.Focused().(desktop.Keyable).KeyDown(&fyne.KeyEvent{Name: fyne.KeyF1})
	u.wantLabel("Shoot or strike")
}

func TestOnMacOSTheMenusLeaveTheKeysToThePlayTest(t *testing.T) {
	u := newUser(t)
	u.Commands.Keymap.Mac = true
	u.Commands.Keymap.ResetAll()
	u.openText("a.ber", validBer)
	u.do("play.start")
	windows := u.app.Driver().AllWindows()
	game := windows[len(windows)-1]
	view := game.Canvas().Focused()
	for i, step := range []struct {
		happen func()
		want   string
	}{{func() {}, ""}, {view.FocusLost, "W"}, {view.FocusGained, ""}, {func() { view.(desktop.Keyable).KeyDown(&fyne.KeyEvent{Name: fyne.KeyEscape}) }, "W"}} {
		step.happen()
		u.waitFor("the refresh", func() bool { return u.Runner.Idle() && len(u.posted) == 0 })
		if got := u.menuKey("Close"); got != step.want {
			t.Errorf("at step %d the menu takes %q for Close, want %q", i, got, step.want)
		}
	}
}

func TestAFieldKeepsItsEditingKeys(t *testing.T) {
	u := newUser(t)
	u.Commands.Keymap.Bind("tool.wand", command.Ctrl(fyne.KeyC)...)
	u.do("help.search")
	u.fill("typed")
	u.run(u.Commands.Find("edit.select-all"))
	u.run(u.Commands.Find("tool.wand")) // This is what the menu does with Ctrl+C now.
	if got := u.app.Clipboard().Content(); got != "typed" {
		t.Errorf("the clipboard has %q", got)
	}
}
