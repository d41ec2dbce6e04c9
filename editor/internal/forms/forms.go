// Package forms holds the editor's dialogs that ask for more than yes or no.
package forms

import (
	"cmp"
	"context"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/frames"
	"cubber/editor/internal/jobs"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/model"
	"cubber/preview"
)

// Host is what a form needs of the window.
type Host struct {
	ask.User
	Dialogs *ui.Dialogs
	Runner  *background.Runner
	Jobs    *jobs.Queue
}

func kindChoice(kind export.Kind, changed func()) *ui.Choice[export.Kind] {
	return ui.NewChoice(kind, changed,
		ui.Option[export.Kind]{Label: "so_long (.ber)", Value: export.Kind{Format: model.Ber}},
		ui.Option[export.Kind]{Label: "cub3D (.cub)", Value: export.Kind{Format: model.Cub}},
		ui.Option[export.Kind]{Label: "cub3D 2020", Value: export.Kind{Format: model.Cub, Is2020: true}})
}

// sizeFields are a width and a height.
type sizeFields struct{ width, height *ui.Number }

func newSizeFields(size image.Point, least, most int64, changed func()) sizeFields {
	return sizeFields{
		ui.NewNumber("width", int64(size.X), least, most, changed),
		ui.NewNumber("height", int64(size.Y), least, most, changed),
	}
}

func (s sizeFields) row(unit string) fyne.CanvasObject {
	return ui.Row(6, s.width.Box(), ui.NewText("×"), s.height.Box(), ui.NewText(unit).In(ui.Muted))
}

func (s sizeFields) value() (image.Point, error) {
	width, badWidth := s.width.Value()
	height, badHeight := s.height.Value()
	return image.Pt(int(width), int(height)), cmp.Or(badWidth, badHeight)
}

// proposal shows live the level that a form would make, or why it cannot.
type proposal struct {
	picture *canvas.Raster
	remark  *ui.Text

	worker   background.Latest
	level    *model.Level // the newest that was made
	standIn  *model.Level // shown in its place for a while
	err      error
	accepted func(*model.Level) // set if the user has accepted before the level was ready
}

func newProposal(host Host, art *preview.Art, size fyne.Size) *proposal {
	p := &proposal{remark: ui.NewNote("", size.Width), worker: background.Latest{Runner: host.Runner}}
	p.picture = newLevelPicture(new(preview.TopView), art, size, func() *model.Level { return cmp.Or(p.standIn, p.level, new(model.Level)) })
	return p
}

// newLevelPicture returns a picture of a whole level from above.
func newLevelPicture(top *preview.TopView, art *preview.Art, size fyne.Size, level func() *model.Level) *canvas.Raster {
	picture := frames.NewSurface(func(dst *image.RGBA) {
		top.Draw(dst, preview.Top{Level: level(), Art: art, Viewport: preview.Fit(level(), dst.Rect.Size()), Backdrop: ui.RGBA(ui.Backdrop)})
	})
	picture.SetMinSize(size)
	return picture
}

// make works out the level and a remark on it in the background.
func (p *proposal) make(build func(context.Context) (*model.Level, string, error)) {
	p.accepted = nil
	p.worker.Start(func(ctx context.Context) func() {
		level, remark, err := build(ctx)
		return func() {
			if p.err = err; err != nil {
				p.remark.In(ui.Bad).Set(words.Sentence(err.Error()))
				return
			}
			p.level = level
			p.remark.In(ui.Muted).Set(remark)
			if p.picture.Refresh(); p.accepted != nil {
				p.accepted(level)
			}
		}
	})
}

// show opens the dialog around the controls. Its main button gives the level to done.
func (p *proposal) show(host Host, d *ui.Dialog, controls fyne.CanvasObject, verb string, done func(*model.Level)) {
	d.Content = ui.Sides(nil, controls, ui.Row(0, ui.Space(12, 0), ui.Column(6, p.picture, ui.AtLeast(0, 34, ui.Column(0, p.remark)))))
	closed := d.OnClose
	d.OnClose = func() {
		if p.worker.Stop(); closed != nil {
			closed()
		}
	}
	accept := func(level *model.Level) {
		d.Close()
		done(level)
	}
	d.Button("Cancel", ui.Plain, nil)
	d.Action(verb, ui.Primary, func() {
		switch {
		case p.worker.Busy():
			p.accepted = accept
			p.remark.In(ui.Muted).Set("Working…")
		case p.err == nil:
			accept(p.level)
		}
	})
	host.Dialogs.Show(d)
}
