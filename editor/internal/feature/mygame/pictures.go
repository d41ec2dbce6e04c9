package mygame

import (
	"context"
	"fmt"
	"image"
	"maps"
	"path"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/background"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/fit"
	"cubber/model"
)

// imageButton shows one of the game's images. A click chooses another one, and gives its path to picked.
type imageButton struct {
	*ui.Button
	card    *card
	loading background.Latest
}

func (c *card) newImageButton(title string, side float32, picked func(path string)) *imageButton {
	b := &imageButton{card: c, loading: background.Latest{Runner: c.host.Runner}}
	b.Button = ui.NewButton(ui.ButtonProps{Picture: image.NewRGBA(image.Rect(0, 0, 1, 1)), Icon: theme.QuestionIcon(), IconColour: ui.Muted,
		Side: side, Weight: ui.Plain}, func() {
		forms.PickImage(c.host, title, c.findings.Root, c.findings.Images, func(path string) {
			picked(path)
			b.show(path)
		})
	})
	return b
}

func (b *imageButton) show(path string) {
	cache, root := b.card.host.Workspace.Projects.Loader().Cache, b.card.findings.Root
	b.loading.Start(func(context.Context) func() {
		picture, err := forms.Thumbnail(cache, root, path)
		return func() {
			if err == nil {
				b.Change(func(p *ui.ButtonProps) { p.Icon, p.Picture = nil, picture })
			}
		}
	})
}

// labelled puts a name, a file and a mark beside a large image.
func labelled(button *imageButton, name string, file, mark *ui.Text) fyne.CanvasObject {
	return ui.Sides(container.NewCenter(button.Button), ui.Column(-1, ui.NewText(name).Bold().Cut(), file, mark), nil)
}

func fileText() *ui.Text { return ui.NewText("").Larger(-2).In(ui.Muted).CutMiddle() }

// sprites shows the five standard tiles. Of the bonus it shows only those that differ.
func (c *card) sprites(title, keyPrefix string, paths *map[string]string, frames *map[string][]string) fyne.CanvasObject {
	*paths, *frames = maps.Clone(*paths), maps.Clone(*frames)
	row := container.NewGridWithColumns(5)
	for _, name := range project.SpriteNames() {
		current := (*paths)[name]
		if name == "exit_open" || current == "" && paths == &c.draft.Bonus.Sprites {
			continue
		}
		file, mark := fileText(), c.mark(keyPrefix+name, current != "")
		button := c.newImageButton(fmt.Sprintf("Choose the image of the %s", name), 52, func(picked string) {
			if *paths == nil {
				*paths = map[string]string{}
			}
			(*paths)[name] = picked
			delete(*frames, name)
			file.Set(path.Base(picked))
			mark.Set(" ")
		})
		if count := len((*frames)[name]); count > 1 {
			file.Set(words.Counted(count, "frame"))
		} else if current != "" {
			file.Set(path.Base(current))
		}
		button.show(current)
		row.Add(labelled(button, words.Capital(name), file, mark))
	}
	return section(title, row)
}

// walls shows the textures that a new level gets. A choice goes into the default scene, which wins over the pattern.
func (c *card) walls() fyne.CanvasObject {
	c.draft.Scene = maps.Clone(c.draft.Scene)
	row := container.NewGridWithColumns(4)
	shows := map[model.Element]func(path string){}
	for _, d := range model.Directions() {
		id, file := model.WallTexture(d), fileText()
		button := c.newImageButton(fmt.Sprintf("Choose the image of the %s wall", id.Name()), 52, func(picked string) {
			if c.draft.Scene == nil {
				c.draft.Scene = model.Scene{}
			}
			c.draft.Scene[id] = picked
			file.Set(path.Base(picked))
		})
		shows[id] = func(name string) {
			file.Set(filepath.Base(name))
			button.show(name)
		}
		row.Add(labelled(button, words.Capital(id.Name()), file, c.mark("game.pattern", c.draft.Pattern != "")))
	}
	c.withHeader(project.MandatoryPart, func(images map[model.Element]string) {
		for id, show := range shows {
			show(images[id])
		}
	})
	return section("Walls of a new level", row)
}

// withHeader finds the images that the header of a part's new level names.
func (c *card) withHeader(part project.Part, then func(map[model.Element]string)) {
	game := project.Project{Root: c.findings.Root, Settings: c.draft}.For(part)
	game.Scene = maps.Clone(game.Scene)
	c.host.Runner.Go(context.Background(), func(context.Context) func() {
		images := map[model.Element]string{}
		empty := &model.Level{Format: model.Cub, Rules: game.RulesFor(part)} // The rules tell which bonus lines hold paths.
		for id, paths := range fit.Dress(empty, export.Kind{Format: model.Cub}, game, nil).Paths() {
			images[id] = export.Resolve(paths[0], game.Root)
		}
		return func() { then(images) }
	})
}

func (c *card) letters() fyne.CanvasObject {
	row := container.NewGridWithColumns(3)
	var buttons []*imageButton
	for i := range c.tiles {
		tile := &c.tiles[i]
		letter := string(rune(tile.Letter))
		button := c.newImageButton(fmt.Sprintf("Choose the image of the letter %s", letter), 28, func(picked string) { tile.Frames = []string{picked} })
		if len(tile.Frames) > 0 {
			button.show(tile.Frames[0])
		}
		buttons = append(buttons, button)
		name := ui.AtLeast(42, 0, ui.Column(-3, ui.NewText(letter).Bold(), c.mark("tiles."+letter, true)))
		row.Add(ui.Sides(ui.Row(6, container.NewCenter(button.Button), name), ui.Pad(0, 2, forms.RoleSelect(tile)), ui.Space(4, 0)))
	}
	c.withHeader(project.BonusPart, func(images map[model.Element]string) {
		for i, tile := range c.tiles {
			if file := images[tile.Header]; file != "" {
				buttons[i].show(file)
			}
		}
	})
	return section("Bonus letters", row)
}
