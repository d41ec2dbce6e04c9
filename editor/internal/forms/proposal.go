package forms

import (
	"cmp"
	"context"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"cubber/editor/internal/background"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/frames"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/preview"
)

// Proposal shows the level that a dialog would make while its settings change, or why it cannot make one.
type Proposal struct {
	Picture *canvas.Raster
	Heading fyne.CanvasObject // If it is set, it lies above both the controls and the picture.
	StandIn *model.Level      // It is shown in the level's place while it is set.

	// ArtOf gives each level its own images, if it is set. It runs in the background. Make reads the field.
	ArtOf func(*model.Level) *preview.Art

	host     *feature.Host
	art      *preview.Art
	remark   *ui.Text
	worker   background.Latest
	level    *model.Level // The newest that was made.
	err      error
	accepted func(*model.Level) // It is set if the user has accepted before the level was ready.
}

// NewProposal returns a proposal with a picture of a size.
func NewProposal(host *feature.Host, art *preview.Art, size fyne.Size) *Proposal {
	p := &Proposal{host: host, art: art, remark: ui.NewNote("", size.Width), worker: background.Latest{Runner: host.Runner}}
	p.Picture = NewLevelPicture(new(preview.TopView), size, func() (*model.Level, *preview.Art) { return cmp.Or(p.StandIn, p.level, new(model.Level)), p.art })
	return p
}

// NewLevelPicture returns a picture of a whole level from above.
func NewLevelPicture(top *preview.TopView, size fyne.Size, shown func() (*model.Level, *preview.Art)) *canvas.Raster {
	picture := frames.NewSurface(func(dst *image.RGBA) {
		level, art := shown()
		top.Draw(dst, preview.Top{Level: level, Art: art, Viewport: preview.Fit(level, dst.Rect.Size()), Backdrop: ui.RGBA(ui.Backdrop)})
	})
	picture.SetMinSize(size)
	return picture
}

// Make works out the level and a remark on it in the background.
func (p *Proposal) Make(build func(context.Context) (*model.Level, string, error)) {
	p.accepted = nil
	art, artOf := p.art, p.ArtOf
	p.worker.Start(func(ctx context.Context) func() {
		level, remark, err := build(ctx)
		if err == nil && artOf != nil {
			art = artOf(level)
		}
		return func() {
			p.err = err
			if err != nil {
				p.remark.In(ui.Bad).Set(words.Sentence(err.Error()))
				return
			}
			p.level, p.art = level, art
			p.remark.In(ui.Muted).Set(remark)
			p.Picture.Refresh()
			if p.accepted != nil {
				p.accepted(level)
			}
		}
	})
}

// Show opens the dialog around the controls. Its main button gives the level to done.
func (p *Proposal) Show(d *ui.Dialog, controls fyne.CanvasObject, verb string, done func(*model.Level)) {
	d.Content = ui.Sides(nil, controls, ui.Row(0, ui.Space(12, 0), ui.Column(6, p.Picture, ui.AtLeast(0, 34, ui.Column(0, p.remark)))))
	if p.Heading != nil {
		d.Content = ui.Column(0, p.Heading, d.Content)
	}
	closed := d.OnClose
	d.OnClose = func() {
		p.worker.Stop()
		if closed != nil {
			closed()
		}
	}
	d.Button("Cancel", ui.Plain, nil)
	d.Action(verb, ui.Primary, func() { p.Accept(d, done) })
	p.host.Dialogs.Show(d)
}

// Accept closes the dialog and gives the level to done, as soon as there is one.
func (p *Proposal) Accept(d *ui.Dialog, done func(*model.Level)) {
	accept := func(level *model.Level) {
		d.Close()
		done(level)
	}
	switch {
	case p.worker.Busy():
		p.accepted = accept
		p.remark.In(ui.Muted).Set("Working…")
	case p.err == nil:
		accept(p.level)
	}
}

// MapReplacer returns a function that gives the level in front a dialog's map, and shows all of it.
func MapReplacer(host *feature.Host, g *grid.Widget, label string) func(*model.Level) {
	replace := host.Workspace.Replacer(label)
	return func(level *model.Level) {
		if replace(level) {
			host.Changed() // The grid must have the new map before it can fit it.
			g.Fit()
		}
	}
}
