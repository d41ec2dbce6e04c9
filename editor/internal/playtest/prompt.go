package playtest

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/model/play"
)

// prompt is a line over the game that says what the player can do here.
type prompt struct {
	layer *fyne.Container
	text  *ui.Text
}

func newPrompt() *prompt {
	text := ui.NewText("").Bold().Larger(2)
	card := container.NewStack(ui.NewCard(theme.ColorNameOverlayBackground, ui.Rule), ui.Pad(14, 7, text))
	layer := ui.Pad(0, 28, ui.Ends(container.NewCenter(card), ui.Space(0, 0), nil))
	layer.Hide()
	return &prompt{layer, text}
}

func (p *prompt) show(now *status) {
	text := now.advice()
	if text != "" && text != p.text.Value() {
		p.text.Set(text)
		p.layer.Refresh()
	}
	ui.SetVisible(p.layer, text != "")
}

// advice returns the prompt's text, or "".
func (s *status) advice() string {
	const firstMoves = 3 // A player who goes further without the mouse does not want it.
	_, atDoor := s.game.DoorInReach()
	open, weapon := s.keymap.KeyText(command.OpenDoor), s.game.Weapon()
	switch {
	case !s.inControl():
		return ""
	case atDoor && open != "":
		return fmt.Sprintf("Press %s to open the door", open)
	case s.pointer == pointerCapturable && s.game.Moves < firstMoves:
		return "Click to look around with the mouse"
	case s.ranDryAt > 0 && s.game.Moves < s.ranDryAt+firstMoves && weapon.Ammunition == 0 && s.game.View == play.FirstPerson:
		return "No shots left. Walk close and strike!"
	}
	return ""
}
