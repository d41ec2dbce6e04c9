package forms

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strconv"

	"cubber/assets"
	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/texture"
)

type underlay uint8

const (
	noUnderlay underlay = iota
	builtinFloor
	ownFloor
)

type textureForm struct {
	host         Host
	name, folder string
	source       *image.NRGBA
	done         func(path string)

	dialog        *ui.Dialog
	tile, size    sizeFields
	number        *ui.Number
	underlays     *ui.Choice[underlay]
	ownFloor      *image.NRGBA
	sheet, result *picture
	remark        *ui.Text
	saveAll       *ui.Button
	worker        background.Latest
}

// Texture makes texture files from an image: it cuts a sprite sheet, scales
// without blur and lays a sprite over the floor. done hears of a single file that was saved.
func Texture(host Host, source *image.NRGBA, name, folder string, done func(path string)) {
	f := &textureForm{host: host, name: name, folder: folder, source: source, done: done,
		remark: ui.NewNote("", 620), worker: background.Latest{Runner: host.Runner}}
	f.tile = newSizeFields(source.Rect.Size(), 1, texture.MaxSide, func() { f.number.Put("1"); f.update() })
	f.size = newSizeFields(image.Pt(64, 64), 1, texture.MaxSide, f.update)
	f.number = ui.NewNumber("tile's number", 1, 1, 1<<16, f.update)
	f.underlays = ui.NewChoice(noUnderlay, f.chooseUnderlay, ui.Option[underlay]{Label: "Nothing", Value: noUnderlay},
		ui.Option[underlay]{Label: "The built-in floor", Value: builtinFloor}, ui.Option[underlay]{Label: "My floor…", Value: ownFloor})
	f.sheet = newPicture(400, 220, func(tile int) { f.number.SetText(strconv.Itoa(tile + 1)) })
	f.result = newPicture(208, 220, func(int) {})

	f.dialog = &ui.Dialog{Title: "Make a texture from " + name, Width: 620, Focus: f.tile.width.Entry, OnClose: f.worker.Stop,
		Content: ui.Column(8, ui.Row(12, f.sheet, f.result),
			ui.Field("Cut into tiles", ui.Row(6, f.tile.row("pixels, and take tile"), f.number.Box())),
			ui.Field("Scale to", f.size.row("pixels, without blur")),
			ui.Field("Lay it over", f.underlays.Object), ui.AtLeast(0, 34, ui.Column(0, f.remark)))}
	f.dialog.Button("Cancel", ui.Plain, nil)
	f.saveAll = f.dialog.Action("Save all tiles…", ui.Plain, func() { f.save(true) })
	f.dialog.Action("Save…", ui.Primary, func() { f.save(false) })
	f.update()
	host.Dialogs.Show(f.dialog)
}

// LoadImage reads an image in the background, or says why it cannot.
func LoadImage(host Host, path string, loaded func(*image.NRGBA)) {
	host.Jobs.Run("Reading "+filepath.Base(path), func(context.Context) func() {
		t, err := texture.Load(path)
		return func() {
			if err != nil {
				host.Dialogs.Tell("Cannot read "+filepath.Base(path), words.Sentence(err.Error()))
				return
			}
			if loaded(t.Image); len(t.Damage) > 0 {
				host.Dialogs.Tell(filepath.Base(path)+" is damaged", words.Sentence(t.Damage[0])+" What can be read of it is used.")
			}
		}
	})
}

func (f *textureForm) chooseUnderlay() {
	if f.underlays.Value() == ownFloor {
		f.underlays.Set(noUnderlay) // until there is one
		f.host.Choose(ask.OpenImage("The floor", f.folder), func(path string) {
			LoadImage(f.host, path, func(floor *image.NRGBA) {
				f.ownFloor = floor
				f.underlays.Set(ownFloor)
				f.update()
			})
		})
	}
	f.update()
}

func (f *textureForm) recipe() (r recipe, chosen int, err error) {
	tile, badTile := f.tile.value()
	size, badSize := f.size.value()
	number, badNumber := f.number.Value()
	floor := map[underlay]*image.NRGBA{builtinFloor: assets.Sprite(assets.Floor), ownFloor: f.ownFloor}[f.underlays.Value()]
	return recipe{f.source, tile, size, floor}, int(number) - 1, cmp.Or(badTile, badSize, badNumber)
}

func (f *textureForm) update() {
	r, chosen, err := f.recipe()
	f.worker.Start(func(context.Context) func() {
		var tiles []*image.NRGBA
		if err == nil {
			tiles, err = r.cut()
		}
		if err == nil && chosen >= len(tiles) {
			err = fmt.Errorf("the sheet has only %s", words.Counted(len(tiles), "tile"))
		}
		if err != nil {
			return func() { f.remark.In(ui.Bad).Set(words.Sentence(err.Error())) }
		}
		result := r.finish(tiles[chosen])
		return func() {
			f.sheet.display(f.source, r.tile, chosen)
			f.result.display(result, r.size, 0)
			f.saveAll.SetEnabled(len(tiles) > 1)
			f.remark.In(ui.Muted).Set(fmt.Sprintf("The image is %d×%d pixels: %s. Name the file .xpm for MiniLibX, or .png or .xpm42 for MLX42. "+
				"MiniLibX on Linux has no transparency, so lay a so_long sprite over its floor.", f.source.Rect.Dx(), f.source.Rect.Dy(), words.Counted(len(tiles), "tile")))
		}
	})
}

func (f *textureForm) save(all bool) {
	r, chosen, err := f.recipe()
	if err != nil {
		return // the remark says why
	}
	if all {
		chosen = everyTile
	}
	request := ask.SaveTexture(f.folder, export.PlainName(f.name, "texture"))
	f.host.Choose(request, func(path string) {
		f.host.Jobs.Run("Converting "+f.name, func(ctx context.Context) func() {
			files, err := r.files(ctx, path, chosen)
			replaces := all && slices.ContainsFunc(files, func(file export.File) bool { return file.Effect() == export.Replaces })
			return func() {
				switch {
				case ctx.Err() != nil:
				case err != nil:
					f.host.Dialogs.Tell("The texture is not saved", words.Sentence(err.Error()))
				case replaces:
					d := ui.Message("Replace files?", fmt.Sprintf("Some of the names from %s to %s are taken by different files.",
						filepath.Base(files[0].Path), filepath.Base(files[len(files)-1].Path)))
					d.Button("Cancel", ui.Plain, nil)
					d.Button("Replace", ui.Primary, func() { f.write(files, all) })
					f.host.Dialogs.Show(d)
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
				f.host.Dialogs.Tell("The texture is not saved", words.Sentence(err.Error()))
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
