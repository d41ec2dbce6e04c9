// Package forms holds the parts that the dialogs of several features share.
package forms

import (
	"cmp"
	"image"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

// KindChoice returns the choice of a level's format.
func KindChoice(kind export.Kind, changed func()) *ui.Choice[export.Kind] {
	type option = ui.Option[export.Kind]
	return ui.NewChoice(kind, changed,
		option{Label: "so_long (.ber)", Value: export.Kind{Format: model.Ber}},
		option{Label: "cub3D (.cub)", Value: export.Kind{Format: model.Cub}},
		option{Label: "cub3D 2020", Value: export.Kind{Format: model.Cub, Is2020: true}})
}

// TextureFormats lists the formats that games read.
func TextureFormats() []ui.Option[texture.Format] {
	return []ui.Option[texture.Format]{
		{Label: "XPM (MiniLibX)", Value: texture.XPM}, {Label: "PNG (MLX42)", Value: texture.PNG}, {Label: "XPM42 (MLX42)", Value: texture.XPM42}}
}

// NewlineField returns the choice of whether a file ends with a newline. It keeps value current; nil stands for automatic.
func NewlineField(value **bool, changed func()) fyne.CanvasObject {
	yes, no := new(true), new(false)
	if *value != nil {
		*value = map[bool]*bool{true: yes, false: no}[**value]
	}
	type option = ui.Option[*bool]
	var choice *ui.Choice[*bool]
	choice = ui.NewChoice(*value, func() {
		*value = choice.Value()
		changed()
	}, option{Label: "Automatic"}, option{Label: "Yes", Value: yes}, option{Label: "No", Value: no})
	return ui.Field("Final newline", choice.Object)
}

// SizeFields are a width and a height.
type SizeFields struct{ Width, Height *ui.Number }

// NewSizeFields returns fields for numbers from least to most.
func NewSizeFields(size image.Point, least, most int64, changed func()) SizeFields {
	return SizeFields{
		ui.NewNumber("width", int64(size.X), least, most, changed),
		ui.NewNumber("height", int64(size.Y), least, most, changed),
	}
}

// Row lays the fields out before their unit.
func (s SizeFields) Row(unit string) fyne.CanvasObject {
	return ui.Row(6, s.Width.Box(), ui.NewText("×"), s.Height.Box(), ui.NewText(unit).In(ui.Muted))
}

// Value returns the size, or says what is wrong with it.
func (s SizeFields) Value() (image.Point, error) {
	width, badWidth := s.Width.Value()
	height, badHeight := s.Height.Value()
	return image.Pt(int(width), int(height)), cmp.Or(badWidth, badHeight)
}
