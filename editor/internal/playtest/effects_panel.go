package playtest

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ui"
	"cubber/preview"
)

// effectsPanel holds the switches, and lies over the game's right edge.
type effectsPanel struct {
	layer       *fyne.Container
	mandatory   *ui.Check
	switches    []effectSwitch
	fieldOfView *ui.Slider
	degrees     *ui.Text
}

type effectSwitch struct {
	check  *ui.Check
	value  *bool // It points into the run's settings.
	ticked bool  // The box is ticked when the setting has this value.
}

func newEffectsPanel(r *run) *effectsPanel {
	s := &r.settings
	e := &effectsPanel{degrees: ui.NewText("").In(ui.Muted)}
	e.mandatory = ui.NewCheck("No effects (mandatory part)", false, func() {
		*s = s.withMandatory(e.mandatory.Checked)
		r.keepSettings()
	})
	keyed := func(check *ui.Check, key int) fyne.CanvasObject {
		return ui.Sides(nil, check, ui.Pad(6, 0, ui.NewText(strconv.Itoa(key)).In(ui.Muted)))
	}
	toggle := func(label string, value *bool, ticked bool) fyne.CanvasObject {
		check := ui.NewCheck(label, false, func() {
			*value = !*value
			r.keepSettings()
		})
		e.switches = append(e.switches, effectSwitch{check, value, ticked})
		return keyed(check, len(e.switches))
	}
	e.fieldOfView = ui.NewSlider(s.degrees(r.art), minFieldOfView, maxFieldOfView, func(degrees int) {
		s.FieldOfView = degrees
		r.applySettings()
	})
	e.fieldOfView.OnChangeEnded = func(float64) { r.keepSettings() }

	card := container.NewStack(ui.NewCard(theme.ColorNameOverlayBackground, ui.Rule), ui.Pad(12, 10, ui.Column(2,
		ui.Pad(6, 2, ui.NewHeading("Effects")),
		toggle("Floor and ceiling textures", &s.FlatSurfaces, false),
		toggle("Sky", &s.Sky, true),
		toggle("Darker far away", &s.NoShading, false),
		toggle("Animation", &s.NoAnimation, false),
		toggle("Minimap", &s.NoMinimap, false),
		ui.Pad(6, 4, ui.Sides(nil, ui.NewText("Field of view (− and +)"), e.degrees)), e.fieldOfView,
		ui.Divider(), keyed(e.mandatory, 0))))
	e.layer = ui.Pad(12, 12, ui.Row(0, layout.NewSpacer(), ui.Column(0, card)))
	e.layer.Hide()
	return e
}

// fieldOfViewStep is how many degrees one key changes the field of view by.
const fieldOfViewStep = 5

// takeKey gives the controls keys of their own, since Tab and the arrows belong to the game.
func (e *effectsPanel) takeKey(name fyne.KeyName) (taken bool) {
	switch n, err := strconv.Atoi(string(name)); {
	case name == fyne.KeyMinus:
		e.fieldOfView.SetValue(e.fieldOfView.Value - fieldOfViewStep)
	case name == fyne.KeyEqual, name == fyne.KeyPlus:
		e.fieldOfView.SetValue(e.fieldOfView.Value + fieldOfViewStep)
	case err != nil || n > len(e.switches):
		return false
	case n == 0:
		e.mandatory.SetChecked(!e.mandatory.Checked)
	default:
		e.switches[n-1].check.SetChecked(!e.switches[n-1].check.Checked)
	}
	return true
}

// show sets the controls without their callbacks.
func (e *effectsPanel) show(s Settings, art *preview.Art) {
	tick := func(check *ui.Check, checked bool) {
		check.Checked = checked
		check.Refresh()
	}
	for _, each := range e.switches {
		tick(each.check, *each.value == each.ticked)
	}
	tick(e.mandatory, s.mandatory(art))
	e.fieldOfView.Value = float64(max(minFieldOfView, min(s.degrees(art), maxFieldOfView)))
	e.fieldOfView.Refresh()
	e.degrees.Set(fmt.Sprintf("%d°", s.degrees(art)))
}

func (r *run) toggleEffects() {
	ui.SetVisible(r.effects.layer, r.effects.layer.Hidden)
	r.hud.effects.SetSelected(r.effects.layer.Visible())
	r.resume()
}

func (r *run) toggleMinimap() {
	r.settings.NoMinimap = !r.settings.NoMinimap
	r.keepSettings()
}

func (r *run) toggleFullScreen() {
	r.settings.FullScreen = !r.settings.FullScreen
	r.window.SetFullScreen(r.settings.FullScreen)
	r.keepSettings()
}

func (r *run) applySettings() {
	r.effects.show(r.settings, r.art)
	r.show(r.game)
}

// keepSettings applies and reports a final choice. A slider that is still being dragged only applies it.
func (r *run) keepSettings() {
	r.applySettings()
	r.resume()
	if r.options.OnSettings != nil {
		r.options.OnSettings(r.settings)
	}
}
