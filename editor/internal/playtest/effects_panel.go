package playtest

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/model/play"
	"cubber/preview"
)

// effectsPanel holds the switches that apply to the view, and lies over the game's right edge.
type effectsPanel struct {
	layer       *fyne.Container
	mandatory   *ui.Check
	switches    []effectSwitch
	fieldOfView *ui.Slider
	degrees     *ui.Text

	view            play.View
	scrolls         bool
	firstPersonRows []fyne.CanvasObject
	wholeLevelRow   fyne.CanvasObject // It shows from above, if the level scrolls.
}

type effectSwitch struct {
	action command.ID
	row    fyne.CanvasObject
	check  *ui.Check
	value  *bool // It points into the run's settings.
	ticked bool  // The box is ticked when the setting has this value.
}

func newEffectsPanel(r *run) *effectsPanel {
	s, keys := &r.settings, r.keymap
	e := &effectsPanel{degrees: ui.NewText("").In(ui.Muted)}
	e.mandatory = ui.NewCheck(keys.Find(command.ToggleMandatory).Label, false, func() {
		*s = s.withMandatory(e.mandatory.Checked)
		r.keepSettings()
	})
	keyed := func(check *ui.Check, action command.ID) fyne.CanvasObject {
		key := ui.NewText("").In(ui.Muted)
		r.labelKeys(func() { key.Set(keys.KeyText(action)) })
		return ui.Sides(nil, check, ui.Pad(6, 0, key))
	}
	toggle := func(label string, action command.ID, value *bool, ticked bool) fyne.CanvasObject {
		check := ui.NewCheck(label, false, func() {
			*value = !*value
			r.keepSettings()
		})
		row := keyed(check, action)
		e.switches = append(e.switches, effectSwitch{action, row, check, value, ticked})
		return row
	}
	effect := func(action command.ID, value *bool, ticked bool) fyne.CanvasObject {
		return toggle(keys.Find(action).Label, action, value, ticked)
	}
	inFirstPerson := func(row fyne.CanvasObject) fyne.CanvasObject {
		e.firstPersonRows = append(e.firstPersonRows, row)
		return row
	}
	e.fieldOfView = ui.NewSlider(s.degrees(r.art), minFieldOfView, maxFieldOfView, func(degrees int) {
		s.FieldOfView = degrees
		r.applySettings()
	})
	e.fieldOfView.OnChangeEnded = func(float64) { r.keepSettings() }
	fieldOfView := ui.NewText("")
	r.labelKeys(func() {
		fieldOfView.Set(cmp.Or(keys.Sentence("Field of view (%s and %s)", command.NarrowerView, command.WiderView), "Field of view"))
	})

	e.wholeLevelRow = toggle("Show the whole level", command.ToggleMap, &s.WholeLevel, true)
	rows := ui.Column(2,
		ui.Pad(6, 2, ui.NewHeading("Effects")),
		inFirstPerson(effect(command.ToggleSurfaces, &s.FlatSurfaces, false)),
		inFirstPerson(effect(command.ToggleSky, &s.Sky, true)),
		inFirstPerson(effect(command.ToggleShading, &s.NoShading, false)),
		effect(command.ToggleAnimation, &s.NoAnimation, false),
		inFirstPerson(effect(command.ToggleMinimap, &s.NoMinimap, false)),
		e.wholeLevelRow,
		inFirstPerson(ui.Column(2,
			ui.Pad(6, 4, ui.Sides(nil, fieldOfView, e.degrees)), e.fieldOfView,
			ui.Divider(), keyed(e.mandatory, command.ToggleMandatory))))
	if r.options.Pointer != nil {
		rows.Add(inFirstPerson(effect(command.ToggleMouseLook, &s.NoCapture, false)))
	}
	card := container.NewStack(ui.NewCard(theme.ColorNameOverlayBackground, ui.Rule), ui.Pad(12, 10, rows))
	e.layer = ui.Pad(12, 12, ui.Row(0, layout.NewSpacer(), ui.Column(0, card)))
	e.layer.Hide()
	e.showRows()
	return e
}

// showView leaves only the rows that change something in a view.
func (e *effectsPanel) showView(view play.View, scrolls bool) {
	if view != e.view || scrolls != e.scrolls {
		e.view, e.scrolls = view, scrolls
		e.showRows()
		e.layer.Refresh()
	}
}

func (e *effectsPanel) showRows() {
	for _, row := range e.firstPersonRows {
		ui.SetVisible(row, e.view == play.FirstPerson)
	}
	ui.SetVisible(e.wholeLevelRow, e.view == play.TopDown && e.scrolls)
}

// fieldOfViewStep is how many degrees one key changes the field of view by.
const fieldOfViewStep = 5

// take works the control that an action names, if it shows. The controls have keys of their own, since Tab and the arrows belong to the game.
func (e *effectsPanel) take(action command.ID) (taken bool) {
	for _, each := range e.switches {
		if each.action == action && each.row.Visible() {
			each.check.SetChecked(!each.check.Checked)
			return true
		}
	}
	switch {
	case e.view != play.FirstPerson:
		return false
	case action == command.NarrowerView:
		e.fieldOfView.SetValue(e.fieldOfView.Value - fieldOfViewStep)
	case action == command.WiderView:
		e.fieldOfView.SetValue(e.fieldOfView.Value + fieldOfViewStep)
	case action == command.ToggleMandatory:
		e.mandatory.SetChecked(!e.mandatory.Checked)
	default:
		return false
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

func (r *run) toggleEffects() { r.showEffects(r.effects.layer.Hidden) }

func (r *run) showEffects(shown bool) {
	ui.SetVisible(r.effects.layer, shown)
	r.soundPanel.layer.Hide() // The two panels have the same place.
	r.hud.effects.SetSelected(shown)
	r.show(r.game)
	r.resume()
}

// toggleMap shows or hides the minimap, and from above the whole level.
func (r *run) toggleMap() {
	switch {
	case r.game.View == play.FirstPerson:
		r.settings.NoMinimap = !r.settings.NoMinimap
	case r.scrolls:
		r.settings.WholeLevel = !r.settings.WholeLevel
	}
	r.keepSettings()
}

func (r *run) toggleFullScreen() {
	r.settings.FullScreen = !r.settings.FullScreen
	r.window.SetFullScreen(r.settings.FullScreen)
	r.keepSettings()
}

func (r *run) applySettings() {
	if r.closed { // A slider can be held while Esc closes the window.
		return
	}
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
