package settings

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/export"
	"cubber/model"
)

// tableRow lays cells out at fixed widths, but for the one of width 0, which takes the rest.
func tableRow(widths []float32, cells ...fyne.CanvasObject) fyne.CanvasObject {
	wide := slices.Index(widths, 0)
	for i := range cells {
		cells[i] = ui.AtLeast(widths[i], 0, ui.Column(0, cells[i])) // A message under one cell must not stretch the others.
	}
	return ui.Sides(ui.Row(6, cells[:wide]...), cells[wide], ui.Row(6, cells[wide+1:]...))
}

func tableHead(widths []float32, names ...string) fyne.CanvasObject {
	var cells []fyne.CanvasObject
	for _, name := range names {
		cells = append(cells, ui.NewHeading(name))
	}
	return tableRow(widths, cells...)
}

// listButton changes a list of the draft, and shows the page again.
func (f *form) listButton(face ui.ButtonProps, change func()) fyne.CanvasObject {
	return ui.NewButton(face, func() {
		f.read() // A wrong row is kept as far as it can be, so that it can be removed.
		change()
		f.build()
	})
}

func (f *form) tileFields() fyne.CanvasObject {
	widths := []float32{48, 216, 120, 0, 90, 84, 28}
	column := ui.Column(6, ui.NewNote("Add the letters that your game has but the subject does not, such as doors and enemies.", settingsWidth))
	if len(f.custom.Tiles) > 0 {
		column = ui.Column(6, tableHead(widths, "Letter", "Role", "Name", "Image or frames", "Header line", "Mandatory", ""))
	}
	for i := range f.custom.Tiles {
		tile := &f.custom.Tiles[i]
		letter, frames := ui.NewEntry(""), f.imageField(tile.Role, tile.Name, tile.Frames)
		if paths := f.headerPaths(tile.Header); paths != nil {
			frames.ShowWhileEmpty(paths, fmt.Sprintf("From the %s line", tile.Header))
		}
		if tile.Letter != 0 {
			letter.Put(string(rune(tile.Letter)))
		}
		role := forms.RoleSelect(tile)
		f.readers = append(f.readers, func() error {
			tile.Frames = frames.Paths()
			typed := []rune(strings.TrimSpace(letter.Text))
			if len(typed) != 1 {
				return fmt.Errorf("the tile in row %d needs exactly one letter", i+1)
			}
			tile.Letter = model.Tile(typed[0])
			return nil
		})
		column.Add(tableRow(widths, letter, role, f.text(&tile.Name, ""), frames.Object,
			f.text((*string)(&tile.Header), ""), f.check("", &tile.Mandatory, false),
			f.listButton(ui.ButtonProps{Icon: theme.DeleteIcon()}, func() { f.custom.Tiles = slices.Delete(f.custom.Tiles, i, i+1) })))
	}
	column.Add(ui.Row(0, f.listButton(ui.ButtonProps{Label: "Add a tile", Icon: theme.ContentAddIcon(), Weight: ui.Plain}, func() {
		f.custom.Tiles = append(f.custom.Tiles, model.CustomTile{Role: model.Enemy})
	})))
	f.onRead(func() {
		for i, tile := range f.custom.Tiles {
			f.custom.Tiles[i].NeedsHeader = tile.NeedsHeader && tile.Header != ""
		}
	})
	return column
}

// headerPaths returns the files that a header line of the open level names.
func (f *form) headerPaths(id model.Element) (files []string) {
	if doc := f.host.Doc(); doc != nil {
		for _, path := range doc.Level().Paths()[id] {
			files = append(files, export.Resolve(path, doc.Game().Root))
		}
	}
	return files
}

func (f *form) headerFields() fyne.CanvasObject {
	widths := []float32{90, 170, 0, 96, 84, 84, 28}
	column := ui.Column(6, ui.NewNote("Add the header lines that your game reads but the subject does not have. Each one gets a field in the Scene panel. "+
		"Tick Mandatory if your mandatory program reads the line too.", settingsWidth))
	if len(f.custom.Headers) > 0 {
		column.Add(tableHead(widths, "Starts with", "Value", "Name", "Many times", "Required", "Mandatory", ""))
	}
	for i := range f.custom.Headers {
		header := &f.custom.Headers[i]
		type kind = ui.Option[model.ValueKind]
		kinds := ui.NewSelect(header.Kind, kind{Label: "Texture", Value: model.TextureValue},
			kind{Label: "Colour", Value: model.ColourValue}, kind{Label: "Texture and numbers", Value: model.MixedValue}, kind{Label: "Text", Value: model.TextValue})
		f.onRead(func() { header.Kind = kinds.Value() })
		column.Add(tableRow(widths, f.text((*string)(&header.ID), "DO"), kinds, f.text(&header.Name, ""),
			f.check("", &header.Repeats, false), f.check("", &header.Required, false), f.check("", &header.Mandatory, false),
			f.listButton(ui.ButtonProps{Icon: theme.DeleteIcon()}, func() { f.custom.Headers = slices.Delete(f.custom.Headers, i, i+1) })))
	}
	column.Add(ui.Row(0, f.listButton(ui.ButtonProps{Label: "Add a header line", Icon: theme.ContentAddIcon(), Weight: ui.Plain}, func() {
		f.custom.Headers = append(f.custom.Headers, model.CustomHeader{Kind: model.TextureValue})
	})))
	return column
}
