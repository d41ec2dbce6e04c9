package ui

import (
	"math/rand/v2"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestWrappingLosesNothingAtAnyWidth(t *testing.T) {
	test.NewTempApp(t)
	dice := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"wall", " ", "/", "é", "벽", "\n", "a_rather_long_file_name.xpm"}
	for range 300 {
		var value strings.Builder
		for range dice.IntN(20) {
			value.WriteString(pieces[dice.IntN(len(pieces))])
		}
		width := float32(dice.IntN(220) - 20) // padding can make a width negative
		text := NewText(value.String()).Wrapped(100)
		text.Resize(fyne.NewSize(width, 10))
		lines := text.lines()
		squeezed := strings.NewReplacer(" ", "", "\n", "")
		if got := squeezed.Replace(strings.Join(lines, "")); got != squeezed.Replace(value.String()) {
			t.Fatalf("%q at %v wraps to %q", value.String(), width, lines)
		}
		for _, line := range lines {
			if width > 20 && text.measure(line).Width > width+1 {
				t.Fatalf("%q is wider than %v", line, width)
			}
		}
	}
}

func TestClosingADialogLeavesTheOneAboveIt(t *testing.T) {
	test.NewTempApp(t)
	canvas := test.NewTempWindow(t, Space(600, 400)).Canvas()
	dialogs := &Dialogs{Canvas: canvas, OnChanged: func() {}}
	below, above := Message("below", ""), Message("above", "")
	dialogs.Show(below)
	dialogs.Show(above)
	below.Close()
	if overlays := canvas.Overlays().List(); dialogs.Top() != above || len(overlays) != 1 || overlays[0] != above.overlay {
		t.Errorf("%d overlays are left", len(overlays))
	}
}
