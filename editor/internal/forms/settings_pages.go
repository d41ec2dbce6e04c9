package forms

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/launch"
	"cubber/export/project"
)

func (f *settingsForm) gamePage() fyne.CanvasObject {
	s := &f.draft
	run := f.text(&s.Run, "./so_long {map}")
	tileSize := ui.NewNumber("tile size", int64(cmp.Or(s.Rules.TileSize, 32)), 1, 1080, func() {})
	type format = ui.Option[string]
	formats := ui.NewChoice(s.TextureFormat, func() {}, format{Label: "Ask at export"}, format{Label: "XPM (MiniLibX)", Value: "xpm"},
		format{Label: "PNG (MLX42)", Value: "png"}, format{Label: "XPM42 (MLX42)", Value: "xpm42"})
	newline := newlineChoice(newlineOf(s.FinalNewline), func() {})
	f.readers = append(f.readers, func() error {
		s.TextureFormat, s.FinalNewline = formats.Value(), newline.Value().choice()
		size, err := tileSize.Value()
		if err == nil && tileSize.Text != strconv.Itoa(cmp.Or(s.Rules.TileSize, 32)) {
			s.Rules.TileSize = int(size)
		}
		if err == nil && s.Run != "" {
			_, err = launch.Split(s.Run)
		}
		return err
	})
	return ui.Column(6, ui.Field("Run with", run),
		container.NewGridWithColumns(2, ui.Field("Maps in", f.text(&s.MapsFolder, "anywhere in the game's folder")),
			ui.Field("  Textures in", f.text(&s.TexturesFolder, "textures"))),
		ui.Field("Textures", formats.Object), ui.Field("Tile size", ui.Row(6, tileSize.Box(), ui.NewText("pixels, in so_long").In(ui.Muted))),
		ui.Field("Final newline", newline.Object), ui.Space(0, 4),
		container.NewGridWithColumns(2,
			ui.Column(0, ui.NewHeading("Routes"),
				f.check("The exit is a wall until everything is collected", &s.Rules.ExitPassable, true),
				f.check("Enemies and traps block the way", &s.Rules.HazardsPassable, true)),
			ui.Column(0, ui.NewHeading("cub3D"),
				f.check("Looking north shows SO, and south NO", &s.SwapNorthSouth, false),
				f.check("Looking east shows WE, and west EA", &s.SwapWestEast, false),
				f.check("F and C may be textures", &f.custom.SurfaceTextures, false),
				f.check("New levels follow the 2020 subject", &s.Dialect2020, false))))
}

func (f *settingsForm) spritesPage() fyne.CanvasObject {
	column := ui.Column(6, ui.NewNote("Your game's own pictures for the standard tiles, shown on the grid and in the play-test.", settingsWidth))
	for _, name := range project.SpriteNames() {
		field := f.artField([]string{f.draft.Sprites[name]}, false)
		f.onRead(func() {
			if delete(f.draft.Sprites, name); field.paths() != nil {
				if f.draft.Sprites == nil {
					f.draft.Sprites = map[string]string{}
				}
				f.draft.Sprites[name] = field.paths()[0]
			}
		})
		column.Add(ui.Field(words.Capital(strings.ReplaceAll(name, "_", ", ")), field.object))
	}
	return column
}
