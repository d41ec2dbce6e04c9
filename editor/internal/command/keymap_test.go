package command

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"cubber/editor/native"
)

func TestEveryActionOfThePlayTestKeepsItsFirstKey(t *testing.T) {
	for name, keyboard := range map[string]native.Keyboard{"none": nil, "QWERTY": qwerty, "AZERTY": azerty, "QWERTZ": qwertz} {
		keys, seen := Keymap{Keyboard: keyboard}, map[ID]bool{}
		for _, action := range keys.Actions() {
			inForce := keys.Keys(action.ID)
			if seen[action.ID] || action.Label == "" || len(inForce) == 0 || !action.ByPlace && inForce[0] != action.Defaults[0] {
				t.Errorf("%s: %+v is listed twice, is not complete, or has the keys %v", name, action, inForce)
			}
			seen[action.ID] = true
		}
	}
}

func TestWalkingGoesByPlaceAndShowsTheLayoutsLetters(t *testing.T) {
	keys := new(Keymap)
	for letters, keyboard := range map[string]native.Keyboard{"WASD": qwertz, "ZQSD": azerty, "WARS": colemak, "ЦФЫВ": russian} {
		keys.Keyboard = keyboard // The user switches layouts while Cubber runs.
		for place, want := range map[rune]ID{'W': WalkForward, 'A': StepLeft, 'S': WalkBack, 'D': StepRight, 'E': OpenDoor, 'Z': ""} {
			if got := keys.ForEvent(eventAt(keyboard, place), Playing); got != want {
				t.Errorf("%s: the key in the place of %c does %q, want %q", letters, place, got, want)
			}
		}
		if got := keys.WalkingKeys(); got != letters {
			t.Errorf("the hint says %s, want %s", got, letters)
		}
	}
}

func TestSignsAndDigitsOnEachLayout(t *testing.T) {
	for i, c := range []struct {
		keyboard native.Keyboard
		place    rune
		held     fyne.KeyModifier
		want     ID
	}{
		{qwerty, '-', ctrl, "zoom-out"}, {qwerty, '=', ctrl, "zoom-in"}, {qwerty, '=', ctrl | shift, "zoom-in"},
		{qwerty, '6', ctrl, ""}, {qwerty, ']', 0, "larger"}, {qwerty, 'W', ctrl | shift, ""},
		{azerty, '6', ctrl, "zoom-out"}, {azerty, '=', ctrl | shift, "zoom-in"}, {azerty, '6', 0, "tile"}, {azerty, '6', shift, "tile"},
		{azerty, 'Z', ctrl, "close"}, {azerty, 'J', 0, "larger"},
		{qwertz, '/', ctrl, "zoom-out"}, {qwertz, ']', ctrl, "zoom-in"}, {qwertz, ']', 0, ""},
	} {
		keys := &smallEditor(c.keyboard).Keymap
		if got := keys.ForKey(keys.Pressed(eventAt(c.keyboard, c.place), c.held), OnLevel); got != c.want {
			t.Errorf("case %d does %q, want %q", i, got, c.want)
		}
	}
	if keys := smallEditor(azerty).Keymap.Keys("larger"); !slices.Equal(keys, Bare(fyne.KeyJ)) {
		t.Errorf("AZERTY is offered %v", keys)
	}
}

func TestAKeyThatFyneCannotNameCanBeChosen(t *testing.T) {
	keys := &smallEditor(qwertz).Keymap
	keys.Bind("line", keys.Pressed(eventAt(qwertz, ';'), 0))
	if got := keys.ForEvent(eventAt(qwertz, ';'), OnLevel); got != "line" || keys.KeyText("line") != "Ö" {
		t.Errorf("it does %q, and is shown as %q", got, keys.KeyText("line"))
	}
}

func TestKeysClashOnlyWhereBothWouldWork(t *testing.T) {
	keys := &smallEditor(azerty).Keymap
	for _, c := range []struct {
		id   ID
		key  string
		want string
	}{
		{"line", "B", "[brush]"}, {"line", "Ctrl+U", "[]"}, {"brush", "Ctrl+U", "[use]"}, {"use", "L", "[]"}, {"use", "B", "[brush]"},
		{"line", "R", "[]"}, {Restart, "L", "[]"}, {Restart, "Z", "[playtest.forward]"}, {Restart, "W", "[]"},
		{Slower, "X", "[]"}, {Slower, "R", "[playtest.restart]"}, {Fire, "2", "[playtest.effects.sky]"},
		{Restart, "+", "[playtest.solution.faster playtest.effects.wider]"}, {"line", "Ctrl+6", "[zoom-out]"}, {"line", "Ctrl+=", "[zoom-in]"},
	} {
		key, _ := parseKey(c.key)
		var ids []ID
		for _, other := range keys.Clashes(c.id, key) {
			ids = append(ids, other.ID)
		}
		if got := fmt.Sprint(ids); got != c.want {
			t.Errorf("%s for %s clashes with %s, want %s", c.key, c.id, got, c.want)
		}
	}
}

func TestTextsLeaveOutAKeyThatIsGone(t *testing.T) {
	var keys Keymap
	if got := keys.Sentence("Press %s or %s.", Restart, Pause); got != "Press R or Enter." {
		t.Errorf("got %q", got)
	}
	keys.Bind(Restart)
	if label, sentence := keys.WithKey("Restart", Restart), keys.Sentence("Press %s or %s.", Restart, Pause); label != "Restart" || sentence != "" {
		t.Errorf("without a key they are %q and %q", label, sentence)
	}
}

func TestRefusedKeys(t *testing.T) {
	keys := &smallEditor(nil).Keymap
	for _, c := range []struct {
		id        ID
		mac       bool
		key, want string
	}{
		{"line", false, "Shift+Up", "Shift+Up always moves the cursor."}, {"line", false, "Ctrl+Up", ""}, {Restart, false, "Space", ""},
		{"line", false, "LeftShift", "Cubber cannot use this key."}, {Crouch, false, "LeftShift", ""},
		{"line", false, "Shift+Insert", "Shift+Insert always works with the clipboard."},
		{"line", false, "Ctrl+Ö", "Cubber cannot use Ctrl+Ö, but it can use Ö alone."},
		{Restart, false, "Ctrl+R", "The play-test takes only single keys, so it cannot use Ctrl+R."},
		{"line", false, "Ctrl+H", ""}, {"line", true, "Ctrl+H", "Cmd+H belongs to macOS."}, {"line", true, "Super+H", ""},
	} {
		key, _ := parseKey(c.key)
		keys.Mac = c.mac
		if got := keys.Refusal(keys.Find(c.id), key); got != c.want {
			t.Errorf("%s for %s: got %q, want %q", c.key, c.id, got, c.want)
		}
	}
}
