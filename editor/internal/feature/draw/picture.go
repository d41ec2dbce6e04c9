package draw

import (
	"context"
	"fmt"
	"image"
	"path/filepath"
	"strconv"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/texture"
	"cubber/internal/drawing"
	"cubber/internal/fit"
	"cubber/model"
)

func (f *Feature) choosePicture() {
	f.host.Choose(ask.OpenImage("Walls from a picture", f.host.Doc().Game().Root), func(path string) {
		limit := fit.Size(f.host.Workspace.KindForNew().Format, f.host.Doc().SizedGame(), drawing.UsualLimit())
		f.host.Jobs.Run("Reading the picture", func(context.Context) func() {
			picture, err := texture.Load(path)
			if err != nil {
				return func() { f.host.Ask(ask.Failure(fmt.Sprintf("Cannot read %s", filepath.Base(path)), err)) }
			}
			size := drawing.SizeFor(picture.Image, limit)
			return func() { f.showPicture(filepath.Base(path), picture, size) }
		})
	})
}

func (f *Feature) showPicture(name string, picture *texture.Texture, cells image.Point) {
	form, pixels := f.newWallsForm(), picture.Image.Rect.Size()
	size := forms.NewSizeFields(cells, drawing.MinSide, model.MaxSide, form.update)
	keepShape := ui.NewCheck("Keep the shape of the picture", true, func() {})
	follow := func(typed, other *ui.Number, typedPixels, otherPixels int) {
		typed.OnTyped = func(string) {
			value, err := typed.Value()
			if err == nil && keepShape.Checked {
				other.Put(strconv.Itoa(max(drawing.MinSide, (int(value)*otherPixels+typedPixels/2)/typedPixels)))
			}
			form.update()
		}
	}
	follow(size.Width, size.Height, pixels.X, pixels.Y)
	follow(size.Height, size.Width, pixels.Y, pixels.X)
	threshold, percent := drawing.UsualThreshold, ui.NewText("").In(ui.Muted)
	slider := ui.NewSlider(threshold, 1, 99, func(value int) {
		threshold = value
		form.update()
	})
	invert := ui.NewCheck("Invert: the light parts become walls", false, form.update)
	form.read = func() makeWalls {
		cells, badSize := size.Value()
		tracing := drawing.Tracing{Size: cells, Threshold: threshold, Invert: invert.Checked}
		percent.Set(fmt.Sprintf("%d %%", threshold))
		return func(ctx context.Context, _ bool) (*drawing.Walls, error) {
			if badSize != nil {
				return nil, badSize
			}
			return drawing.FromPicture(ctx, picture.Image, tracing)
		}
	}
	about := fmt.Sprintf("%s has %d×%d pixels. Its dark parts become walls. Move the threshold to the right to count more as dark.", name, pixels.X, pixels.Y)
	damage := ui.NewNote("", 400).In(ui.Warning)
	damage.Hide()
	if len(picture.Damage) > 0 {
		damage.Say(words.Sentence(picture.Damage[0]))
	}
	form.show("Walls from a picture", size.Width.Entry, ui.NewNote(about, 400), damage, ui.Field("Size", size.Row("cells")), keepShape,
		ui.Field("Threshold", ui.Sides(nil, slider, ui.AtLeast(44, 0, percent))), invert)
}
