package settings

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/launch"
	"cubber/export/project"
	"cubber/export/texture"
)

func (f *form) gameFields() fyne.CanvasObject {
	s := &f.draft
	run := f.text(&s.Run, "./so_long {map}")
	tileSize := ui.NewNumber("tile size", int64(cmp.Or(s.Rules.TileSize, 32)), 1, 1080, func() {})
	formats := ui.NewChoice(texture.Format(s.TextureFormat), func() {}, append([]ui.Option[texture.Format]{{Label: "Choose at each export"}}, forms.TextureFormats()...)...)
	f.readers = append(f.readers, func() error {
		s.TextureFormat = string(formats.Value())
		size, err := tileSize.Value()
		if err == nil && tileSize.Text != strconv.Itoa(cmp.Or(s.Rules.TileSize, 32)) {
			s.Rules.TileSize = int(size)
		}
		if err == nil && s.Run != "" {
			_, err = launch.Split(s.Run)
		}
		return err
	})
	return ui.Column(6, ui.Field("Command", run),
		container.NewGridWithColumns(2, ui.Field("Maps in", f.text(&s.MapsFolder, "anywhere in the game folder")),
			ui.Field("  Textures in", f.text(&s.TexturesFolder, "textures"))),
		ui.Field("Textures", formats.Object), ui.Field("Tile size", ui.Row(6, tileSize.Box(), ui.NewText("pixels (so_long only)").In(ui.Muted))),
		forms.NewlineField(&s.FinalNewline, func() {}), ui.Space(0, 4),
		container.NewGridWithColumns(2,
			ui.Column(0, ui.NewHeading("Routes"),
				f.check("The exit is a wall until everything is collected", &s.Rules.ExitPassable, true),
				f.check("Enemies and traps block the way", &s.Rules.HazardsPassable, true)),
			ui.Column(0, ui.NewHeading("cub3D"),
				f.check("Swap NO and SO: looking north shows SO", &s.SwapNorthSouth, false),
				f.check("Swap WE and EA: looking east shows WE", &s.SwapWestEast, false),
				f.check("The floor (F) and ceiling (C) can be textures", &f.custom.SurfaceTextures, false),
				f.check("New levels follow the 2020 subject", &s.Dialect2020, false))))
}

func (f *form) spriteFields() fyne.CanvasObject {
	column := ui.Column(6, ui.NewNote("Choose your game's images for the standard tiles. Cubber shows them on the grid and in the play-test.", settingsWidth))
	for _, name := range project.SpriteNames() {
		field := f.imageField([]string{f.draft.Sprites[name]}, false)
		f.onRead(func() {
			delete(f.draft.Sprites, name)
			if field.paths() != nil {
				if f.draft.Sprites == nil {
					f.draft.Sprites = map[string]string{}
				}
				f.draft.Sprites[name] = field.paths()[0]
			}
		})
		column.Add(ui.Field(words.Capital(strings.ReplaceAll(name, "_", " ")), field.object))
	}
	return column
}
