package command

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
)

func TestOnlyWhatDiffersIsStored(t *testing.T) {
	keys, stored := &smallEditor(nil).Keymap, ""
	keys.OnChosen = func(now map[string][]string) { stored = fmt.Sprint(now) }
	for i, step := range []struct {
		change              func()
		stored, brush, line string
	}{
		{func() { keys.Bind("line", Bare(fyne.KeyB)...) }, "map[line:[B]]", "", "B"},
		{func() { keys.Bind("line", CtrlShift(fyne.KeyPageUp)...) }, "map[line:[Ctrl+Shift+PageUp]]", "B", "Ctrl+Shift+PageUp"},
		{func() { keys.Bind("brush", CtrlShift(fyne.KeyPageUp)...) }, "map[brush:[Ctrl+Shift+PageUp] line:[]]", "Ctrl+Shift+PageUp", ""},
		{func() { keys.Bind("brush", Bare(fyne.KeyL, fyne.KeyB)...) }, "map[brush:[L B] line:[]]", "L", ""},
		{func() { keys.Reset("line") }, "map[]", "B", "L"},
		{func() { keys.Bind("line") }, "map[line:[]]", "B", ""},
		{func() { keys.Bind("line", Bare(fyne.KeyL)...) }, "map[]", "B", "L"},
	} {
		step.change()
		if brush, line := keys.KeyText("brush"), keys.KeyText("line"); stored != step.stored || brush != step.brush || line != step.line {
			t.Errorf("step %d stores %s; the keys are %q and %q", i, stored, brush, line)
		}
	}
}

func TestWhatIsNotUnderstoodDoesNoHarmAndIsKept(t *testing.T) {
	keys, stored := &smallEditor(nil).Keymap, ""
	keys.OnChosen = func(now map[string][]string) { stored = fmt.Sprint(now) }
	keys.Load(map[string][]string{"future": {"B"}, "brush": {"Hyper+B", "", "Tab"}, "line": {"F30", "shift+ctrl+q"}, "maps": {"Ctrl+Shift+Q", "ctrl++"}})
	for id, want := range map[ID]string{"brush": "[B]", "line": "[Ctrl+Shift+Q]", "maps": "[Ctrl++]", "zoom-in": "[]"} {
		if got := fmt.Sprint(keys.Keys(id)); got != want {
			t.Errorf("%s has %s, want %s", id, got, want)
		}
	}
	keys.Bind("line", Bare(fyne.KeyN)...)
	if want := "map[brush:[Hyper+B  Tab] future:[B] line:[N F30] maps:[Ctrl+Shift+Q ctrl++]]"; stored != want {
		t.Errorf("stored %s, want %s", stored, want)
	}
	keys.ResetAll()
	if stored != "map[future:[B]]" || len(keys.Changed()) > 0 {
		t.Errorf("after a reset %s is stored, and %v are changed", stored, keys.Changed())
	}
}

func FuzzParseKey(f *testing.F) {
	for _, seed := range []string{"Ctrl++", "shift+alt+pageup", "+", "Ctrl+", "ß", "\xff", "Ctrl+Ctrl+ "} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if key, ok := parseKey(text); ok {
			if again, ok := parseKey(key.String()); !ok || again != key {
				t.Errorf("%q is %v, which is read back as %v", text, key, again)
			}
		}
	})
}
