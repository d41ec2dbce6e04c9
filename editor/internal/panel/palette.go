// Package panel holds the parts of the main window around the grid. Each is
// told what to show, and reports what the user does through its callbacks.
package panel

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/preview"
)

// NumberedTiles is how many tiles have a digit for their key.
const NumberedTiles = 9

// Palette lists the tiles of a level.
type Palette struct {
	Object *fyne.Container
	OnPick func(model.Tile)

	hints  *ui.Hints
	top    preview.TopView
	tiles  []model.Tile
	art    *preview.Art
	custom *model.Custom
}

// NewPalette returns an empty palette.
func NewPalette(hints *ui.Hints) *Palette { return &Palette{Object: ui.Column(2), hints: hints} }

// Display shows the level's tiles in its art. A chosen tile that the rules do not know comes last.
func (p *Palette) Display(level *model.Level, art *preview.Art, chosen model.Tile) {
	legend := level.Legend()
	tiles := legend.Letters()
	if !slices.Contains(tiles, chosen) {
		tiles = append(slices.Clone(tiles), chosen)
	}
	if !slices.Equal(tiles, p.tiles) || art != p.art || level.Rules.Custom != p.custom {
		p.tiles, p.art, p.custom = tiles, art, level.Rules.Custom
		p.Object.Objects = nil
		for i, tile := range tiles {
			name := TileName(legend, tile)
			face := ui.ButtonProps{Label: name, Detail: strconv.Itoa(i + 1), Picture: p.top.Swatch(level, art, tile, 64), Side: 32,
				Hint: fmt.Sprintf("%s (%d)\nIn the file it is %v.", name, i+1, tile)}
			if i >= NumberedTiles {
				face.Detail, face.Hint = " ", fmt.Sprintf("%s\nIn the file it is %v.", name, tile)
			}
			if len(tiles) > 8 {
				face.Side = 20 // so that a bonus game's tiles fit
			}
			if legend.Role(tile) == model.Unknown {
				face.Detail, face.Hint = " ", fmt.Sprintf("The rules do not know %v.", tile)
			}
			p.Object.Objects = append(p.Object.Objects, p.hints.Button(face, func() { p.OnPick(tile) }))
		}
		p.Object.Refresh()
	}
	for i, button := range p.Object.Objects {
		button.(*ui.Button).SetSelected(tiles[i] == chosen)
	}
}

// TileName says what a tile is, in a word or two.
func TileName(legend *model.Legend, tile model.Tile) string {
	if own, ok := legend.Custom(tile); ok {
		return words.Capital(cmp.Or(own.Name, fmt.Sprintf("%v %c", own.Role, rune(tile))))
	}
	if facing, ok := legend.Facing(tile); ok {
		return "Spawn " + facing.String()
	}
	return map[model.Role]string{model.Void: "Void", model.Wall: "Wall", model.Floor: "Floor", model.Spawn: "Player",
		model.Collectible: "Coin", model.Exit: "Exit", model.Sprite: "Sprite", model.Unknown: "Unknown"}[legend.Role(tile)]
}
