package forms

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/assets"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/internal/gallery"
	"cubber/model"
)

// FrameSeparator divides the paths of an animation in one field. Paths may have spaces and commas.
const FrameSeparator = ";"

// SpriteGallery returns the gallery for a tile's image or frames, whose paths start at the game folder.
func SpriteGallery(title, folder string, tileSize int, role model.Role, name string, current []string) Gallery {
	return Gallery{Title: title, Frames: true, TileSize: tileSize,
		Field: gallery.Field{Folder: folder, Root: folder, Role: role, Name: name, Current: current, Builtins: gallery.Sprite(role)}}
}

// PictureButton shows the first of a field's images, and opens its gallery.
type PictureButton struct {
	*ui.Button
	paths      []string
	whileEmpty []string // It shows these when it has no paths.
	thumbnails *thumbnails
	onProblem  func(text string)
}

// NewPictureButton returns a button that shows g.Current. It shows what the user chooses, and then calls g.Use.
func NewPictureButton(host *feature.Host, side float32, g Gallery) *PictureButton {
	b := &PictureButton{onProblem: func(string) {}}
	b.thumbnails = newThumbnails(host, g.Root, g.TileSize, b.render)
	b.Button = ui.NewButton(ui.ButtonProps{Side: side, Weight: ui.Plain, IconColour: ui.Muted}, func() {
		shown := g
		shown.Current, shown.Use = b.paths, func(paths []string) {
			b.SetPaths(paths)
			g.Use(paths)
		}
		shown.Show(host)
	})
	b.SetPaths(g.Current)
	return b
}

// SetPaths shows other images.
func (b *PictureButton) SetPaths(paths []string) {
	b.paths = slices.Clone(paths)
	b.thumbnails.forget()
	b.thumbnails.want(b.shown())
	b.render()
}

func (b *PictureButton) shown() []string {
	if len(b.paths) == 0 {
		return b.whileEmpty
	}
	return b.paths
}

func (b *PictureButton) render() {
	var picture image.Image = image.NewRGBA(image.Rect(0, 0, 1, 1)) // It keeps the button's size.
	icon, problem := ui.Icon(assets.IconTextures), ""
	for i, path := range slices.Backward(b.shown()) {
		if small := b.thumbnails.read[path]; small.err != nil {
			problem = problemWith(path, small.err)
		} else if i == 0 && small.picture != nil {
			picture, icon = small.picture, nil
		}
	}
	b.Change(func(p *ui.ButtonProps) { p.Icon, p.Picture = icon, picture })
	b.onProblem(problem)
}

func problemWith(path string, err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Sprintf("There is no file %s.", path)
	}
	return words.Sentence(err.Error())
}

// PictureField is a PictureButton with its paths as text that can be typed. It says which of them cannot be read.
type PictureField struct {
	Object fyne.CanvasObject
	entry  *ui.Entry
	button *PictureButton
}

// NewPictureField returns a field that holds g.Current, and needs no g.Use. It calls resized when its message comes or goes.
func NewPictureField(host *feature.Host, g Gallery, resized func()) *PictureField {
	f := &PictureField{entry: ui.NewEntry("")}
	g.Use = func(paths []string) { f.entry.PutPath(strings.Join(paths, FrameSeparator+" ")) }
	g.Use(g.Current)
	button, problem := NewPictureButton(host, 26, g), ui.NewText("").In(ui.Bad).Larger(-1).Cut()
	problem.Hide()
	f.button = button
	button.onProblem = func(text string) {
		if text != problem.Value() {
			problem.Say(text)
			resized()
		}
	}
	f.entry.PlaceHolder, f.entry.OnTyped = "Built-in image", func(string) { button.SetPaths(f.Paths()) }
	f.Object = ui.Column(0, ui.Sides(container.NewCenter(button.Button), f.entry, nil), problem)
	return f
}

// ShowWhileEmpty shows the images that are used if the field has none, and says where they come from.
func (f *PictureField) ShowWhileEmpty(paths []string, source string) {
	f.button.whileEmpty, f.entry.PlaceHolder = paths, source
	f.button.SetPaths(f.Paths())
}

// Paths returns the path of the image, or those of its frames.
func (f *PictureField) Paths() (paths []string) {
	for part := range strings.SplitSeq(f.entry.Text, FrameSeparator) {
		part = strings.TrimSpace(part)
		if part != "" {
			paths = append(paths, part)
		}
	}
	return paths
}
