package settings

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"cubber/assets"
	"cubber/editor/internal/background"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/texture"
)

// frameSeparator divides the paths of an animation in one field. Paths may have spaces and commas.
const frameSeparator = ";"

// imageField holds the path of a picture or of its frames. It shows
// the first of them, and says which cannot be read.
type imageField struct {
	object fyne.CanvasObject
	entry  *ui.Entry
}

func (f *form) imageField(paths []string) *imageField {
	const side = 26
	a := &imageField{entry: ui.NewEntry("")}
	thumb, problem := &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels}, ui.NewText("").In(ui.Bad).Larger(-1).Cut()
	thumb.SetMinSize(fyne.NewSquareSize(side))
	loading := &background.Latest{Runner: f.host.Runner}
	a.entry.PlaceHolder = "Built-in image"
	a.entry.OnTyped = func(string) {
		paths, source := a.paths(), export.Source{Root: f.game.Folder, ReadTexture: f.host.Workspace.Projects.Loader().Cache.Texture}
		loading.Start(func(context.Context) func() {
			picture, problemText := firstPicture(paths, source, 2*side)
			return func() {
				thumb.Image = picture
				problem.Say(problemText)
				f.page.Refresh()
			}
		})
	}
	put := func(paths []string) {
		a.entry.PutPath(strings.Join(paths, frameSeparator+" "))
		a.entry.OnTyped("")
	}
	browse := ui.NewButton(ui.ButtonProps{Icon: ui.Icon(assets.IconFolder)}, func() {
		var images []string
		if f.game.Findings != nil {
			images = f.game.Findings.Images
		}
		forms.PickImage(f.host, "Choose an image", f.game.Folder, images, func(path string) { put([]string{path}) })
	})
	problem.Hide()
	put(paths)
	a.object = ui.Column(0, ui.Sides(container.NewCenter(container.NewStack(ui.NewCard(ui.Well, ui.Rule), thumb)), a.entry, browse), problem)
	return a
}

func (a *imageField) paths() (paths []string) {
	for part := range strings.SplitSeq(a.entry.Text, frameSeparator) {
		part = strings.TrimSpace(part)
		if part != "" {
			paths = append(paths, part)
		}
	}
	return paths
}

// firstPicture returns the first frame at a size, or why one of them cannot be read.
func firstPicture(paths []string, source export.Source, side int) (picture image.Image, problemText string) {
	pictures := source.Pictures(paths)
	for _, path := range paths {
		if err := pictures[path].Err; errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Sprintf("There is no file %s.", path)
		} else if err != nil {
			return nil, words.Sentence(err.Error())
		}
	}
	if len(paths) == 0 {
		return nil, ""
	}
	return texture.Scale(pictures[paths[0]].Image(), side, side), ""
}
