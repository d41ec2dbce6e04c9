package generating

import (
	"context"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ui"
	"cubber/internal/preset"
	"cubber/model"
	"cubber/model/generate"
)

// newAlgorithmChoice shows each algorithm by a small level of its own.
func newAlgorithmChoice(value generate.Algorithm, changed func()) *ui.PictureChoice[generate.Algorithm] {
	var options []ui.PictureOption[generate.Algorithm]
	for _, a := range generate.Algorithms() {
		options = append(options, ui.PictureOption[generate.Algorithm]{Label: a.Title(), Value: a, Picture: thumbnail(a)})
	}
	return ui.NewPictureChoice(value, changed, options...)
}

// thumbnail has two plain colours, since a game's art would hide the pattern at this size.
func thumbnail(algorithm generate.Algorithm) fyne.CanvasObject {
	const width, height, cell = 31, 19, 3
	options := generate.Defaults()
	options.Algorithm, options.Width, options.Height = algorithm, width, height
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	level, err := generate.Level(context.Background(), &model.Level{Format: model.Ber}, options)
	if err == nil {
		for wall := range level.Find(model.Wall) {
			img.SetRGBA(wall.X, wall.Y, ui.RGBA(ui.Muted))
		}
	}
	picture := &canvas.Image{Image: img, ScaleMode: canvas.ImageScalePixels}
	picture.SetMinSize(fyne.NewSize(width*cell, height*cell))
	return container.NewCenter(picture)
}

// presetRow has a button for each preset, and says what the chosen one makes or must leave out.
type presetRow struct {
	object    *fyne.Container
	buttons   []*ui.Button
	note      *ui.Text
	addLetter *ui.Button // It shows only if it has an action.
}

func newPresetRow(picked func(preset.Preset), addLetter func()) *presetRow {
	r := &presetRow{note: ui.NewText("").Larger(-1).Cut(), addLetter: ui.NewButton(ui.ButtonProps{Label: "Add a letter…", Weight: ui.Plain}, addLetter)}
	row := ui.Row(4)
	for _, p := range preset.All() {
		button := ui.NewButton(ui.ButtonProps{Label: p.Name, Weight: ui.Plain}, func() { picked(p) })
		r.buttons = append(r.buttons, button)
		row.Add(button)
	}
	r.object = ui.Field("Preset", ui.Sides(row, ui.Pad(6, 0, r.note), r.addLetter))
	return r
}

// render gets the level with all its game's letters, and with those of its own program.
func (r *presetRow) render(options generate.Options, base, ofProgram *model.Level) {
	all := preset.All()
	chosen := slices.IndexFunc(all, func(p preset.Preset) bool { return p.Matches(options) })
	for i, button := range r.buttons {
		button.SetSelected(i == chosen)
	}
	lacks := chosen >= 0 && all[chosen].Lacks(base) != ""
	switch {
	case lacks:
		r.note.In(ui.Warning).Set(all[chosen].Lacks(base))
	case chosen >= 0 && all[chosen].Lacks(ofProgram) != "":
		r.note.In(ui.Warning).Set("This is a mandatory level. For doors and enemies, choose Bonus at the foot of the window.")
	case chosen >= 0:
		r.note.In(ui.Muted).Set(all[chosen].Description)
	default:
		r.note.Set("")
	}
	ui.SetVisible(r.addLetter, lacks && r.addLetter.OnTap != nil)
	r.object.Refresh()
}

// baseOfProgram knows only the letters of the level's own program, so that a preset keeps a mandatory level valid.
func (f *levelForm) baseOfProgram() *model.Level {
	if f.game == nil {
		return f.base
	}
	return f.base.WithRules(f.game.RulesFor(f.game.Part()))
}

// usePreset fills in the form.
func (f *levelForm) usePreset(p preset.Preset) {
	o := p.Apply(*f.options, f.baseOfProgram())
	f.algorithms.Set(o.Algorithm)
	f.corridors.Set(o.Corridor)
	f.symmetries.Set(o.Symmetry)
	f.collectibles.Put("")
	for field, value := range map[*ui.Number]int{f.size.Width: o.Width, f.size.Height: o.Height, f.doors: o.Doors, f.enemies: o.Enemies} {
		field.Put(strconv.Itoa(value))
		if field.Focused() { // Its old selection may cover only a part of the new number.
			field.SelectAll()
		}
	}
	f.irregular.SetChecked(o.Irregular)
	f.loops.SetValue(float64(o.Loops))
	f.bias.SetValue(float64(o.Bias))
	f.update()
}
