package mygame

import (
	"context"
	"fmt"
	"maps"
	"path"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/fit"
	"cubber/internal/gallery"
	"cubber/internal/spritename"
	"cubber/model"
)

// labelled puts a name, a file and a mark beside a large image.
func labelled(button *forms.PictureButton, name string, file, mark *ui.Text) fyne.CanvasObject {
	return ui.Sides(container.NewCenter(button.Button), ui.Column(-1, ui.NewText(name).Bold().Cut(), file, mark), nil)
}

func fileText() *ui.Text { return ui.NewText("").Larger(-2).In(ui.Muted).CutMiddle() }

// sprites shows the five standard tiles. Of the bonus it shows only those that differ.
func (c *card) sprites(title, keyPrefix string, tileSize int, paths *map[string]string, frames *map[string][]string) fyne.CanvasObject {
	row := container.NewGridWithColumns(5)
	for _, name := range project.SpriteNames() {
		current := (*paths)[name]
		if name == "exit_open" || current == "" && paths == &c.draft.Bonus.Sprites {
			continue
		}
		file, mark := fileText(), c.mark(keyPrefix+name, current != "")
		g := forms.SpriteGallery(fmt.Sprintf("Choose the image of the %s", name), c.findings.Root, tileSize, gallery.RoleOf(name), name,
			project.Settings{Sprites: *paths, SpriteFrames: *frames}.Frames(name))
		g.Use = func(picked []string) {
			spritename.SetPaths(paths, frames, name, picked)
			file.Set(nameOf(picked))
			mark.Set(" ")
		}
		file.Set(nameOf(g.Current))
		button := forms.NewPictureButton(c.host, 52, g)
		row.Add(labelled(button, words.Capital(name), file, mark))
	}
	shown := section(title, row)
	ui.SetVisible(shown, len(row.Objects) > 0) // A bonus may only add facings or an open exit.
	return shown
}

func nameOf(paths []string) string {
	switch len(paths) {
	case 0:
		return ""
	case 1:
		return path.Base(paths[0])
	}
	return words.Counted(len(paths), "frame")
}

// walls shows the textures that a new level gets. A choice goes into the default scene, which wins over the pattern.
func (c *card) walls() fyne.CanvasObject {
	scene := model.Scene{}
	maps.Copy(scene, c.draft.Scene)
	game := project.Project{Root: c.findings.Root, Settings: c.draft}.For(project.MandatoryPart)
	row := container.NewGridWithColumns(4)
	shows := map[model.Element]func(path string){}
	use := func(id model.Element, path string) {
		scene[id], c.draft.Scene = path, scene
		shows[id](path)
	}
	for _, d := range model.Directions() {
		id, file := model.WallTexture(d), fileText()
		button := forms.NewPictureButton(c.host, 52, forms.Gallery{Title: fmt.Sprintf("Choose the image of the %s wall", id.Name()),
			Field: gallery.Field{Folder: c.findings.Root, Root: game.Root, Role: model.Wall, Name: id.Name(), Builtins: gallery.Textures(id, game)},
			Use:   func(paths []string) { use(id, paths[0]) },
			UseForAllWalls: func(path string) {
				for id := range shows {
					use(id, path)
				}
			}})
		shows[id] = func(name string) {
			file.Set(path.Base(name))
			button.SetPaths([]string{name})
		}
		row.Add(labelled(button, words.Capital(id.Name()), file, c.mark("game.pattern", c.draft.Pattern != "")))
	}
	c.withHeader(project.MandatoryPart, game.Root, func(images map[model.Element]string) {
		for id, show := range shows {
			show(images[id])
		}
	})
	return section("Walls of a new level", row)
}

// withHeader finds the images that the header of a part's new level names, as paths from root.
func (c *card) withHeader(part project.Part, root string, then func(map[model.Element]string)) {
	game := project.Project{Root: c.findings.Root, Settings: c.draft}.For(part)
	game.Scene = maps.Clone(game.Scene)
	c.host.Runner.Go(context.Background(), func(context.Context) func() {
		images := map[model.Element]string{}
		empty := &model.Level{Format: model.Cub, Rules: game.RulesFor(part)} // The rules tell which bonus lines hold paths.
		for id, paths := range fit.Dress(empty, export.Kind{Format: model.Cub}, game, nil).Paths() {
			images[id] = gallery.Field{Folder: c.findings.Root, Root: root}.PathOf(export.Resolve(paths[0], game.Root))
		}
		return func() { then(images) }
	})
}

func (c *card) letters() fyne.CanvasObject {
	row := container.NewGridWithColumns(3)
	tileSize := c.draft.RulesFor(project.BonusPart).TileSize
	var buttons []*forms.PictureButton
	for i := range c.tiles {
		tile := &c.tiles[i]
		letter := string(rune(tile.Letter))
		g := forms.SpriteGallery(fmt.Sprintf("Choose the image of the letter %s", letter), c.findings.Root, tileSize, tile.Role, tile.Name, tile.Frames)
		g.Use = func(picked []string) { tile.Frames = picked }
		button := forms.NewPictureButton(c.host, 28, g)
		buttons = append(buttons, button)
		name := ui.AtLeast(42, 0, ui.Column(-3, ui.NewText(letter).Bold(), c.mark("tiles."+letter, true)))
		row.Add(ui.Sides(ui.Row(6, container.NewCenter(button.Button), name), ui.Pad(0, 2, forms.RoleSelect(tile)), ui.Space(4, 0)))
	}
	c.withHeader(project.BonusPart, c.findings.Root, func(images map[model.Element]string) {
		for i, tile := range c.tiles {
			if file := images[tile.Header]; file != "" {
				buttons[i].SetPaths([]string{file})
			}
		}
	})
	return section("Bonus letters", row)
}
