package textures

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"
	"strconv"

	"cubber/assets"
	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/texture"
)

type backgroundKind uint8

const (
	noBackground backgroundKind = iota
	builtinFloor
	ownFloor
)

type textureForm struct {
	host         *feature.Host
	name, folder string
	source       *image.NRGBA
	done         func(path string)

	dialog        *ui.Dialog
	tile, size    forms.SizeFields
	number        *ui.Number
	backgrounds   *ui.Choice[backgroundKind]
	ownFloor      *image.NRGBA
	sheet, result *imageView
	remark        *ui.Text
	saveAll       *ui.Button
	worker        background.Latest
}

// Convert shows the dialog that cuts a sprite sheet, scales without blur and lays a sprite over the floor.
// done hears of a single file that was saved.
func (t *Feature) Convert(source *image.NRGBA, name, folder string, done func(path string)) {
	host := t.host
	f := &textureForm{host: host, name: name, folder: folder, source: source, done: done,
		remark: ui.NewNote("", 620), worker: background.Latest{Runner: host.Runner}}
	f.tile = forms.NewSizeFields(source.Rect.Size(), 1, texture.MaxSide, func() {
		f.number.Put("1")
		f.update()
	})
	f.size = forms.NewSizeFields(image.Pt(64, 64), 1, texture.MaxSide, f.update)
	f.number = ui.NewNumber("tile number", 1, 1, 1<<16, f.update)
	f.backgrounds = ui.NewChoice(noBackground, f.chooseBackground, ui.Option[backgroundKind]{Label: "None", Value: noBackground},
		ui.Option[backgroundKind]{Label: "The built-in floor", Value: builtinFloor}, ui.Option[backgroundKind]{Label: "My floor…", Value: ownFloor})
	f.sheet = newImageView(400, 220, func(tile int) { f.number.SetText(strconv.Itoa(tile + 1)) })
	f.result = newImageView(208, 220, func(int) {})

	f.dialog = &ui.Dialog{Title: "Make a texture from " + name, Width: 620, Focus: f.tile.Width.Entry, OnClose: f.worker.Stop,
		Content: ui.Column(8, ui.Row(12, f.sheet, f.result),
			ui.Field("Cut into tiles", ui.Row(6, f.tile.Row("pixels. Use tile"), f.number.Box())),
			ui.Field("Scale to", f.size.Row("pixels, without blur")),
			ui.Field("Background", f.backgrounds.Object), ui.AtLeast(0, 34, ui.Column(0, f.remark)))}
	f.dialog.Button("Cancel", ui.Plain, nil)
	f.saveAll = f.dialog.Action("Save all tiles…", ui.Plain, func() { f.save(true) })
	f.dialog.Action("Save…", ui.Primary, func() { f.save(false) })
	f.update()
	host.Dialogs.Show(f.dialog)
}

func (f *textureForm) chooseBackground() {
	if f.backgrounds.Value() == ownFloor {
		f.backgrounds.Set(noBackground) // It stays so until a floor has been read.
		f.host.Choose(ask.OpenImage("Choose the image of your floor", f.folder), func(path string) {
			loadImage(f.host, path, func(floor *image.NRGBA) {
				f.ownFloor = floor
				f.backgrounds.Set(ownFloor)
				f.update()
			})
		})
	}
	f.update()
}

func (f *textureForm) conversion() (c conversion, chosen int, err error) {
	tile, badTile := f.tile.Value()
	size, badSize := f.size.Value()
	number, badNumber := f.number.Value()
	floor := map[backgroundKind]*image.NRGBA{builtinFloor: assets.Sprite(assets.Floor), ownFloor: f.ownFloor}[f.backgrounds.Value()]
	return conversion{f.source, tile, size, floor}, int(number) - 1, cmp.Or(badTile, badSize, badNumber)
}

func (f *textureForm) update() {
	c, chosen, err := f.conversion()
	f.worker.Start(func(context.Context) func() {
		var tiles []*image.NRGBA
		if err == nil {
			tiles, err = c.cut()
		}
		if err == nil && chosen >= len(tiles) {
			err = noSuchTile(len(tiles))
		}
		if err != nil {
			return func() { f.remark.In(ui.Bad).Set(words.Sentence(err.Error())) }
		}
		result := c.finish(tiles[chosen])
		return func() {
			f.sheet.show(f.source, c.tile, chosen)
			f.result.show(result, c.size, 0)
			f.saveAll.SetEnabled(len(tiles) > 1)
			f.remark.In(ui.Muted).Set(fmt.Sprintf("The image has %d×%d pixels and %s. Save it as .xpm for MiniLibX, or as .png for MLX42. "+
				"MiniLibX on Linux cannot draw transparent pixels, so give a so_long sprite the floor as its background.", f.source.Rect.Dx(), f.source.Rect.Dy(), words.Counted(len(tiles), "tile")))
		}
	})
}

func (f *textureForm) save(all bool) {
	c, chosen, err := f.conversion()
	if err != nil {
		return // The remark says why.
	}
	if all {
		chosen = everyTile
	}
	request := ask.SaveTexture(f.folder, export.PlainName(f.name, "texture"))
	f.host.Choose(request, func(path string) {
		f.host.Jobs.Run("Converting "+f.name, func(ctx context.Context) func() {
			files, err := c.files(ctx, path, chosen)
			var replaced []string
			for _, file := range files {
				if all && file.Effect() == export.Replaces { // The system's dialog has asked about a single file.
					replaced = append(replaced, file.Path)
				}
			}
			return func() {
				switch {
				case err != nil:
					f.host.Ask(ask.Failure("The texture is not saved", err))
				case replaced != nil:
					f.host.Ask(ask.Replace(replaced, func() { f.write(files, all) }))
				default:
					f.write(files, all)
				}
			}
		})
	})
}

func (f *textureForm) write(files []export.File, all bool) {
	f.host.Jobs.RunToEnd("Saving", func(context.Context) func() {
		err := export.WriteFiles(files)
		return func() {
			if err != nil {
				f.host.Ask(ask.Failure("The texture is not saved", err))
				return
			}
			f.dialog.Close()
			f.host.Say(fmt.Sprintf("Saved %s in %s.", words.Counted(len(files), "texture"), filepath.Dir(files[0].Path)))
			if !all {
				f.done(files[0].Path)
			}
		}
	})
}
