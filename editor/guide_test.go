package editor

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ui"
	"cubber/model"
)

// topOfGuide returns the first words that are in sight on the guide's page.
func (u *user) topOfGuide() string {
	scrolls := shown[*container.Scroll](u.Tabs.Front().Focus.(fyne.CanvasObject))
	for _, words := range shown[*canvas.Text](scrolls[0].Content) {
		if words.Text != "" && words.Position().Y >= scrolls[0].Offset.Y {
			return words.Text
		}
	}
	return ""
}

func TestAProblemLeadsToItsEntryInTheGuide(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "1111111\n1P000E1\n1000001\n1111111\n")
	u.do("panel.problems")
	var explain *ui.Button
	u.waitFor("the problem's card", func() bool {
		for _, button := range shown[*ui.Button](u.content) {
			if button.Props().Hint == "Explain this problem" {
				explain = button
			}
		}
		return explain != nil
	})
	explain.Tapped(nil)
	u.settle()
	if got, want := u.topOfGuide(), string(model.NoCollectible); got != want {
		t.Errorf("the guide is open at %q, want %q", got, want)
	}
}

func TestClosingTheGuideBringsBackTheStartScreen(t *testing.T) {
	u := newUser(t)
	u.do("help.welcome")
	u.tap("Read the guide")
	if u.button("Open a level") != nil || u.topOfGuide() == "" {
		t.Fatal("the guide does not cover the start screen")
	}
	u.do("file.close")
	if u.button("Read the guide") == nil {
		t.Error("the start screen did not come back")
	}
}
