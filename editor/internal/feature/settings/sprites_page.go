package settings

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/project"
	"cubber/internal/gallery"
	"cubber/internal/spritename"
	"cubber/model"
)

// spriteGroup is the part of the Sprites page that shows.
type spriteGroup uint8

const (
	standardSprites spriteGroup = iota
	facingSprites
	wallSprites
)

// spriteTable edits the sprites of one program in the draft.
type spriteTable struct {
	first  *map[string]string
	frames *map[string][]string
}

func (t spriteTable) paths(name string) []string {
	return project.Settings{Sprites: *t.first, SpriteFrames: *t.frames}.Frames(name)
}

func (t spriteTable) set(name string, paths []string) {
	spritename.SetPaths(t.first, t.frames, name, paths)
}

func (f *form) spriteFields() fyne.CanvasObject {
	type option = ui.Option[spriteGroup]
	var groups *ui.Choice[spriteGroup]
	groups = ui.NewChoice(f.spriteGroup, func() {
		f.read()
		f.spriteGroup = groups.Value()
		f.build()
	}, option{Label: "Standard tiles", Value: standardSprites}, option{Label: "Facings", Value: facingSprites}, option{Label: "Wall pieces", Value: wallSprites})
	column := [...]func(spriteTable) fyne.CanvasObject{f.standardColumn, f.facingColumn, f.wallColumn}[f.spriteGroup]
	note := [...]string{
		fmt.Sprintf("Click a picture to choose an image or frames. If you type the paths, put %s between the frames.", forms.FrameSeparator),
		"Choose how the player and the enemies look when they walk each way. You can leave any of them empty.",
		"A wall takes the piece of its place on the border, or else the piece for its edges, or else the plain wall.",
	}[f.spriteGroup]

	s := &f.draft
	page := ui.Column(6, ui.Sides(groups.Object, ui.Pad(6, 0, ui.NewText(note).In(ui.Muted).Larger(-1).Cut()), nil))
	mandatory := column(spriteTable{&s.Sprites, &s.SpriteFrames})
	if s.HasBonusProgram() {
		page.Add(pair(ui.NewHeading("Mandatory program"), ui.NewHeading("Bonus program, where it differs")))
		page.Add(pair(mandatory, column(spriteTable{&s.Bonus.Sprites, &s.Bonus.SpriteFrames})))
	} else {
		page.Add(mandatory)
	}
	if f.spriteGroup == standardSprites {
		page.Add(ui.Field("Colour key", f.text((*string)(&s.ColourKey), "Automatic. Type the colour that your game does not draw, such as #FF00FF, or none")))
	}
	return page
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

func (f *form) standardColumn(table spriteTable) fyne.CanvasObject {
	column := ui.Column(6)
	for _, name := range spritename.Standard() {
		field := f.imageField(gallery.RoleOf(name), spaced(name), table.paths(name))
		if table.first == &f.draft.Bonus.Sprites {
			field.ShowWhileEmpty(f.draft.Frames(name), "As in the mandatory program")
		}
		f.onRead(func() { table.set(name, field.Paths()) })
		column.Add(ui.Field(words.Capital(spaced(name)), field.Object))
	}
	return column
}

func (f *form) facingColumn(table spriteTable) fyne.CanvasObject {
	row := func(who string, role model.Role) fyne.CanvasObject {
		slots := container.NewGridWithColumns(2)
		for _, d := range model.Directions() {
			slots.Add(f.spriteSlot(table, spritename.Facing(who, d), role, words.Capital(d.String())))
		}
		return ui.Row(0, slots)
	}
	return ui.Column(6, ui.NewText("Player").Bold(), row(spritename.Player, model.Spawn), ui.NewText("Enemies").Bold(), row(spritename.Enemy, model.Enemy))
}

func (f *form) wallColumn(table spriteTable) fyne.CanvasObject {
	border := container.NewGridWithColumns(3)
	for place := range spritename.BottomRight + 1 {
		label := words.Capital(spaced(strings.TrimPrefix(place.Name(), "wall_")))
		if place == spritename.Inside {
			label = "Plain wall"
		}
		border.Add(f.spriteSlot(table, place.Name(), model.Wall, label))
	}
	edges, unused := container.NewGridWithColumns(3), []ui.Option[string]{}
	for _, piece := range spritename.AllEdges() {
		name := piece.Name()
		label := strings.ToUpper(spaced(strings.TrimPrefix(name, "wall_edge_")))
		if table.paths(name) != nil {
			edges.Add(f.spriteSlot(table, name, model.Wall, label))
		} else {
			unused = append(unused, ui.Option[string]{Label: words.Capital(piece.Words()), Value: name})
		}
	}
	column := ui.Column(6, ui.NewText("On the border of the map").Bold(), ui.Row(0, border), ui.NewText("With edges, where the neighbours are not walls").Bold())
	if len(unused) > 0 {
		column.Add(f.pieceAdder(table, unused))
	}
	column.Add(ui.Row(0, edges))
	return column
}

func (f *form) pieceAdder(table spriteTable, unused []ui.Option[string]) fyne.CanvasObject {
	which := ui.NewSelect(spritename.S.Name(), unused...)
	add := ui.NewButton(ui.ButtonProps{Label: "Add this piece…", Icon: theme.ContentAddIcon(), Weight: ui.Plain}, func() {
		f.slotGallery(table, which.Value(), model.Wall).Show(f.host)
	})
	return ui.Row(6, ui.AtLeast(300, 0, which), add)
}

// spriteSlot is a picture with a short name, for where a field for each sprite would be too many.
func (f *form) spriteSlot(table spriteTable, name string, role model.Role, label string) fyne.CanvasObject {
	picture := forms.NewPictureButton(f.host, 40, f.slotGallery(table, name, role))
	remove := f.listButton(ui.ButtonProps{Icon: theme.DeleteIcon(), IconColour: ui.Muted, Side: 14}, func() { table.set(name, nil) })
	ui.SetVisible(remove, table.paths(name) != nil)
	return ui.AtLeast(152, 0, ui.Sides(container.NewCenter(picture.Button), ui.Column(0, ui.Pad(4, 0, ui.NewText(label).Cut()), ui.Row(0, remove)), nil))
}

func (f *form) slotGallery(table spriteTable, name string, role model.Role) forms.Gallery {
	g := forms.SpriteGallery(fmt.Sprintf("Choose the image for %s", name), f.game.Folder, f.game.Rules.TileSize, role, spaced(name), table.paths(name))
	g.Use = func(paths []string) {
		table.set(name, paths)
		f.build()
	}
	return g
}
