package scene

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	xdraw "golang.org/x/image/draw"

	"cubber/assets"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/model"
)

const (
	formWidth = 320
	thumbSide = 32
)

// field is the row of one element.
type field struct {
	spec
	object  *fyne.Container
	thumb   *ui.Button
	entry   *ui.Entry
	problem *ui.Text

	typing      bool   // The text is the user's own spelling of the value.
	typingError error  // Why the text is not in use.
	typedOver   string // The value that is in use instead.
	source      image.Image
	colour      model.Colour

	remark func() string
}

func (f *Feature) newField(s spec) *field {
	id, hints := s.id, f.host.Hints
	row := &field{spec: s, entry: ui.NewEntry(""), problem: ui.NewNote("", formWidth)}
	row.entry.OnTyped = func(text string) {
		value, err := s.parse(text)
		row.typing, row.typingError = true, err
		if err == nil {
			f.set(id, value)
			return
		}
		f.abandon() // Otherwise 10,20,300 would leave 10,20,30 behind.
		row.typedOver = f.host.Doc().Scene()[id]
		f.host.Changed()
	}
	row.entry.OnFocus = func(bool) {
		f.run++
		row.typing = row.typingError != nil
		f.host.Changed()
	}
	row.entry.OnUndo = func() bool {
		defer f.host.Changed()
		return f.Cancel()
	}

	label := ui.Column(-3, ui.NewText(s.name).Cut(), ui.NewText(string(id)).In(ui.Muted).Larger(-3).Cut())
	lead := ui.Row(4, ui.AtLeast(50, 0, label))
	var tail fyne.CanvasObject
	if s.kind == model.ColourValue && s.surface {
		tail = container.NewCenter(hints.Button(ui.ButtonProps{Icon: ui.Icon(assets.IconTextures), Hint: "Choose a texture"}, func() { f.pickTexture(s) }))
	}
	switch {
	case s.kind == model.ColourValue:
		row.entry.PlaceHolder = "R,G,B or #RRGGBB"
		row.thumb = hints.Button(ui.ButtonProps{Picture: swatch(row.colour), Side: thumbSide, Hint: "Choose a colour"}, func() { f.pickColour(s) })
	case s.kind.HasPaths():
		row.entry.PlaceHolder = "Path from your game folder"
		row.thumb = hints.Button(ui.ButtonProps{Picture: thumbnail(nil), Side: thumbSide,
			Hint: "Choose one of your game's images, or a built-in one.\nYou can also drop an image here."}, func() { f.pickTexture(s) })
	default:
		if id == model.Resolution {
			row.entry.PlaceHolder = "Width and height in pixels"
		}
		lead = ui.Row(0, ui.AtLeast(54+thumbSide+6, 0, label))
	}
	if row.thumb != nil {
		lead.Add(row.thumb)
	}
	row.remark = func() string { return remarksOn(f.host.Doc().Textures(), f.host.Doc().Game().Findings)[row.id] }
	row.object = ui.Column(2, ui.Sides(lead, ui.Pad(0, 4, row.entry), tail), row.problem)
	return row
}

func (r *field) render(scene model.Scene, textures export.Textures, problems []model.Problem) {
	if !r.typing {
		r.entry.PutPath(scene[r.id])
	}
	if colour, source := export.ColourOf(scene, r.id), textures[r.id].Image(); r.thumb != nil && (colour != r.colour || source != r.source) {
		r.colour, r.source = colour, source
		r.thumb.Change(func(f *ui.ButtonProps) {
			f.Picture = swatch(colour)
			if source != nil || r.kind.HasPaths() {
				f.Picture = thumbnail(source)
			}
		})
	}

	if r.typingError != nil {
		r.problem.In(ui.Bad).Say(words.Sentence(r.typingError.Error()))
		return
	}
	for _, p := range problems {
		if p.Element == r.id {
			r.problem.In(ui.StatusOf(p).Colour()).Say(words.Sentence(p.Message))
			return
		}
	}
	remark := r.remark()
	if remark != "" {
		remark = words.Sentence(remark) + " Export writes a copy that all of them read."
	}
	r.problem.In(ui.Muted).Say(remark)
}

// swatch has an edge, so that it shows on a panel of the same colour.
func swatch(colour model.Colour) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, thumbSide, thumbSide))
	draw.Draw(picture, picture.Rect, image.NewUniform(model.Colour{R: 128, G: 130, B: 150}), image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(1), image.NewUniform(colour), image.Point{}, draw.Src)
	return picture
}

// thumbnail samples a picture, which is quick whatever its size. Where there is none, it is a crossed box.
func thumbnail(source image.Image) image.Image {
	const side = 2 * thumbSide
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	if source != nil {
		xdraw.NearestNeighbor.Scale(picture, picture.Rect, source, source.Bounds(), draw.Src, nil)
		return picture
	}
	for y := range side {
		for x := range side {
			if min(x, y) < 2 || max(x, y) >= side-2 || x/2 == y/2 || x/2 == (side-1-y)/2 {
				picture.Set(x, y, model.Colour{R: 255, G: 90, B: 100})
			}
		}
	}
	return picture
}
