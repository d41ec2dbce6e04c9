// Package pictures saves a picture of the level, from above or as the 3D view shows it.
package pictures

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/texture"
	"cubber/internal/atomicfile"
	"cubber/internal/snapshot"
	"cubber/model"
	"cubber/preview"
)

// Camera is the 3D view.
type Camera interface {
	Wanted() bool
	Building() bool
	Walking() bool
	Seen() (view preview.View, size fyne.Size)
}

// picture is one that the user can choose.
type picture struct {
	label, suffix string // The suffix ends the file's suggested name.
	size          image.Point
	draw          func() *image.RGBA // It may run on any goroutine.
	thumbnail     fyne.CanvasObject
}

const thumbnailWidth, thumbnailHeight = 320, 200

// Add adds the command.
func Add(host *feature.Host, camera Camera) {
	host.Commands.Add(command.ArtImages, &command.Command{ID: "file.picture", Label: "Save a picture of the level…",
		Hint: "Saves a PNG from above, or of the 3D view.", Enabled: func() bool { return host.Doc().Level().Height() > 0 },
		Run: func() {
			if camera.Wanted() {
				choose(host, camera.Building() || camera.Walking(), fromAbove(host), firstPerson(camera))
			} else {
				save(host, fromAbove(host))
			}
		}})
}

func fromAbove(host *feature.Host) *picture {
	level, art := host.Doc().Level(), host.Doc().Art()
	size := snapshot.Size(level, cmp.Or(host.Doc().TileSize(), snapshot.UsualCell))
	return &picture{label: "From above", size: size,
		draw:      func() *image.RGBA { return snapshot.FromAbove(preview.Top{Level: level, Art: art}, size) },
		thumbnail: forms.NewLevelPicture(new(preview.TopView), fyne.NewSize(thumbnailWidth, thumbnailHeight), func() (*model.Level, *preview.Art) { return level, art })}
}

// firstPerson has the shape of the view, so that it shows neither more nor less.
func firstPerson(camera Camera) *picture {
	const longerSide = 1920
	view, shape := camera.Seen()
	round := func(side float32) int { return max(10, int(side/10+0.5)*10) }
	scaled := func(by float32) image.Point { return image.Pt(round(shape.Width*by), round(shape.Height*by)) }
	size, small := scaled(longerSide/max(shape.Width, shape.Height)), scaled(min(thumbnailWidth/shape.Width, thumbnailHeight/shape.Height))
	thumbnail := frames.NewSurface(func(dst *image.RGBA) { new(preview.Raycaster).Draw(dst, view) })
	thumbnail.SetMinSize(fyne.NewSize(float32(small.X), float32(small.Y)))
	return &picture{label: "3D view", suffix: "_3d", size: size, thumbnail: container.NewCenter(thumbnail), draw: func() *image.RGBA {
		img := image.NewRGBA(image.Rectangle{Max: size})
		new(preview.Raycaster).Draw(img, view)
		return img
	}}
}

func choose(host *feature.Host, in3D bool, above, seen *picture) {
	first := above
	if in3D {
		first = seen
	}
	var options []ui.PictureOption[*picture]
	for _, p := range []*picture{above, seen} {
		options = append(options, ui.PictureOption[*picture]{Value: p, Label: fmt.Sprintf("%s, %d×%d pixels", p.label, p.size.X, p.size.Y),
			Picture: ui.AtLeast(thumbnailWidth, thumbnailHeight, p.thumbnail)})
	}
	choice := ui.NewPictureChoice(first, func() {}, options...)
	d := &ui.Dialog{Title: "Save a picture of the level", Content: choice.Object, Width: 2 * thumbnailWidth, Focus: choice.Chosen()}
	d.Button("Cancel", ui.Plain, nil)
	d.Button("Save…", ui.Primary, func() { save(host, choice.Value()) })
	host.Dialogs.Show(d)
}

func save(host *feature.Host, p *picture) {
	doc := host.Doc()
	stem := strings.TrimSuffix(doc.Name, filepath.Ext(doc.Name)) + p.suffix
	host.Choose(ask.SavePicture(doc.Game().Root, stem), func(path string) {
		host.Jobs.Run("Saving the picture", func(ctx context.Context) func() {
			err := write(ctx, path, p.draw())
			if err != nil {
				return func() { host.Ask(ask.Failure("The picture is not saved", err)) }
			}
			return func() { host.Say(fmt.Sprintf("The picture is saved as %s.", words.Path(path))) }
		})
	})
}

func write(ctx context.Context, path string, img image.Image) error {
	var data bytes.Buffer
	err := texture.Encode(&data, img, texture.PNG)
	if err != nil || ctx.Err() != nil {
		return cmp.Or(err, ctx.Err())
	}
	return atomicfile.Write(path, data.Bytes())
}
