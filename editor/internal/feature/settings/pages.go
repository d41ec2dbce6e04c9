package settings

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/export/launch"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/model"
)

func pair(left, right fyne.CanvasObject) fyne.CanvasObject {
	return container.NewGridWithColumns(2, ui.Sides(nil, left, ui.Space(10, 0)), right)
}

// command returns a field for a command, which must be one that can be split into words.
func (f *form) command(value *string, placeholder string) fyne.CanvasObject {
	entry := f.text(value, placeholder)
	f.readers = append(f.readers, func() (err error) {
		if *value != "" {
			_, err = launch.Split(*value)
		}
		return err
	})
	return entry
}

// size returns a field for a number of pixels, which may be left empty.
func (f *form) size(name string, value *int, most int64, placeholder string) fyne.CanvasObject {
	return f.number(name, value, 1, most, placeholder, "pixels")
}

// number returns a field for a whole number with its unit. Left empty, it is read as 0.
func (f *form) number(name string, value *int, least, most int64, placeholder, unit string) fyne.CanvasObject {
	number := ui.NewNumber(name, int64(*value), least, most, func() {})
	number.PlaceHolder = placeholder
	if *value == 0 {
		number.Put("")
	}
	f.readers = append(f.readers, func() error {
		size, err := number.Value()
		if err != nil && strings.TrimSpace(number.Text) != "" {
			return err
		}
		*value = int(size)
		return nil
	})
	return ui.Row(6, ui.AtLeast(100, 0, number.Entry), ui.NewText(unit).In(ui.Muted))
}

func (f *form) gameFields() fyne.CanvasObject {
	const same = "The same as the mandatory part"
	s, b := &f.draft, &f.draft.Bonus
	usual := map[model.Format]string{model.Ber: "For example: ./so_long {map}", model.Cub: "For example: ./cub3D {map}"}[f.host.Doc().Level().Format]
	formats := ui.NewChoice(texture.Format(s.TextureFormat), func() {},
		append([]ui.Option[texture.Format]{{Label: "Choose at each export"}}, forms.TextureFormats()...)...)
	type ends = ui.Option[project.LineEnds]
	lineEnds := func(value *project.LineEnds) fyne.CanvasObject {
		choice := ui.NewChoice(*value, func() {}, ends{Label: "Automatic"}, ends{Label: "LF", Value: project.LF}, ends{Label: "CRLF", Value: project.CRLF})
		f.onRead(func() { *value = choice.Value() })
		return ui.Field("Line ends", choice.Object)
	}
	f.onRead(func() { s.TextureFormat = string(formats.Value()) })

	column := ui.Column(5,
		pair(ui.NewHeading("Mandatory program"), ui.NewHeading("Bonus program")),
		pair(ui.Field("Command", f.command(&s.Run, usual)), ui.Field("Command", f.command(&b.Run, same))),
		pair(ui.Field("Build with", f.command(&s.Build, "For example: make")), ui.Field("Build with", f.command(&b.Build, same))),
		pair(ui.Field("Runs in", f.text(&s.RunFolder, "The game folder")), ui.Field("Runs in", f.text(&b.RunFolder, same))),
		pair(lineEnds(&s.LineEnds), lineEnds(&b.LineEnds)))
	if f.isCub3D {
		column.Add(pair(ui.Field("Header like", f.text(&s.Pattern, "A .cub file whose header new levels get")), ui.Field("Header like", f.text(&b.Pattern, same))))
	}
	sizes := pair(ui.Field("Tile size", f.size("tile size", &s.Rules.TileSize, 1080, "32")),
		ui.Field("Texture size", f.size("texture size", &s.TextureSize, texture.MaxSide, "Automatic")))
	return ui.Column(5, column, ui.Space(0, 2), ui.NewHeading("New files"),
		pair(ui.Field("Levels in", f.text(&s.MapsFolder, "The game folder")), ui.Field("Textures in", f.text(&s.TexturesFolder, "textures"))),
		sizes, ui.Field("Images", formats.Object), forms.NewlineField(&s.FinalNewline, func() {}))
}

// allows returns a box that switches rules off. One that the user has not touched keeps their severities.
func (f *form) allows(label string, codes ...model.Code) fyne.CanvasObject {
	rules := &f.draft.Rules
	var box *ui.Check
	box = ui.NewCheck(label, rules.Severity(codes[0]) != codes[0].Severity() && rules.Severity(codes[0]) != model.Error, func() {
		for _, code := range codes {
			*rules, _ = rules.WithSeverity(code, map[bool]model.Severity{true: model.Off, false: code.Severity()}[box.Checked]) // None of these is locked.
		}
	})
	return box
}

func (f *form) ruleFields() fyne.CanvasObject {
	s := &f.draft
	left := ui.Column(0, ui.NewHeading("Maps"),
		f.allows("A map can have several exits", model.MultipleExits),
		f.allows("A map can have several players", model.MultiplePlayers, model.MultipleSpawns),
		f.allows("A map needs no collectible", model.NoCollectible),
		f.check("A so_long map needs an enemy", &f.custom.NeedsEnemy, false),
		f.check("The exit is a wall until everything is collected", &s.Rules.ExitPassable, true),
		f.check("Traps and enemies that stand still block the way", &s.Rules.HazardsPassable, true),
		ui.Space(0, 10), ui.NewHeading("Warnings that are ignored"))
	ignored := slices.DeleteFunc(model.Codes(), func(code model.Code) bool {
		return code.Severity() != model.Warning || s.Rules.Severity(code) != model.Off
	})
	for _, code := range ignored {
		left.Add(f.allows(string(code), code))
	}
	if len(ignored) == 0 {
		left.Add(ui.NewNote("There are none. To ignore a warning, press Ignore on its card in the Problems panel.", settingsWidth/2))
	}
	if !f.isCub3D {
		return left
	}
	right := ui.Column(0, ui.NewHeading("cub3D"),
		f.check("Spaces inside the walls are floor", &s.Rules.SpaceIsFloor, false),
		f.check("The floor (F) and ceiling (C) can be textures", &f.custom.SurfaceTextures, false),
		f.check("The floor (F) and ceiling (C) must be textures", &f.custom.SurfaceTexturesOnly, false),
		f.check("New levels follow the 2020 subject", &s.Dialect2020, false),
		ui.Space(0, 10), f.drawingFields())
	f.onRead(func() { f.custom.SurfaceTextures = f.custom.SurfaceTextures || f.custom.SurfaceTexturesOnly })
	return pair(left, right)
}

// drawingFields say how the game draws its walls, so that Cubber can draw them alike.
func (f *form) drawingFields() fyne.CanvasObject {
	s := &f.draft
	mirrored := ui.Row(4)
	for _, d := range [...]model.Direction{model.North, model.South, model.West, model.East} {
		mirrored.Add(f.check(d.String(), &s.MirroredWalls[d], false))
	}
	return ui.Column(0, ui.NewHeading("How your game draws"),
		f.check("Swap NO and SO: looking north shows SO", &s.SwapNorthSouth, false),
		f.check("Swap WE and EA: looking east shows WE", &s.SwapWestEast, false),
		ui.Space(0, 6), ui.NewText("Textures are mirrored left to right when you look:"), mirrored, ui.Space(0, 6),
		ui.Field("Field of view", f.number("field of view", &s.FieldOfView, project.MinFieldOfView, project.MaxFieldOfView, "66", "degrees, from left to right")))
}
