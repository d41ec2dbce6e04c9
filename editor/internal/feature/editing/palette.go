package editing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/preview"
)

// numberedTiles is how many tiles have a digit for their key.
const numberedTiles = 9

// largeTiles is how many tiles fit at their full size.
const largeTiles = 8

// palette lists the tiles of a level.
type palette struct {
	object *fyne.Container
	hints  *ui.Hints
	pick   func(model.Tile)
	top    preview.TopView

	tiles  []model.Tile
	art    *preview.Art
	custom *model.Custom
}

func newPalette(hints *ui.Hints, pick func(model.Tile)) *palette {
	return &palette{object: ui.Column(2), hints: hints, pick: pick}
}

// render shows the level's tiles in its art. A chosen tile that the rules do not know comes last.
func (p *palette) render(level *model.Level, art *preview.Art, chosen model.Tile) {
	tiles := level.Legend().Letters()
	if !slices.Contains(tiles, chosen) {
		tiles = append(slices.Clone(tiles), chosen)
	}
	if !slices.Equal(tiles, p.tiles) || art != p.art || level.Rules.Custom != p.custom {
		p.tiles, p.art, p.custom = tiles, art, level.Rules.Custom
		columns, side := 2, float32(56)
		if len(tiles) > largeTiles {
			columns, side = 3, 40
		}
		p.object.Layout, p.object.Objects = layout.NewGridLayoutWithColumns(columns), nil
		for i := range tiles {
			p.object.Objects = append(p.object.Objects, p.newButton(level, i, side))
		}
		p.object.Refresh()
	}
	for i, button := range p.object.Objects {
		button.(*ui.Button).SetSelected(tiles[i] == chosen)
	}
}

func (p *palette) newButton(level *model.Level, i int, side float32) *ui.Button {
	legend, tile := level.Legend(), p.tiles[i]
	name := tileName(legend, tile)
	props := ui.ButtonProps{Label: name, Badge: string(rune(tile)), Picture: p.top.Swatch(level, p.art, tile, 64), Side: side}
	if own, ok := legend.Custom(tile); ok && own.Name == "" {
		props.Label = words.Capital(own.Role.Name()) // The badge has the letter.
	}
	if facing, ok := legend.Facing(tile); ok && len(p.tiles) > largeTiles {
		props.Label = words.Capital(facing.String())
	} else if len(p.tiles) > largeTiles {
		props.Label, _, _ = strings.Cut(props.Label, " ") // The hint has the whole name.
	}
	if tile <= ' ' || tile > '~' {
		props.Badge = "·" // The hint names a letter that cannot be seen.
	}
	switch {
	case legend.Role(tile) == model.Unknown:
		props.Hint = fmt.Sprintf("Cubber does not know the letter %v.", tile)
	case i < numberedTiles:
		props.Hint = fmt.Sprintf("%s (%d)\nIts letter in the file is %v.", name, i+1, tile)
	default:
		props.Hint = fmt.Sprintf("%s\nIts letter in the file is %v.", name, tile)
	}
	return p.hints.Button(props, func() { p.pick(tile) })
}

// tileName says what a tile is, in a word or two.
func tileName(legend *model.Legend, tile model.Tile) string {
	if own, ok := legend.Custom(tile); ok {
		return words.Capital(cmp.Or(own.Name, fmt.Sprintf("%s %c", own.Role.Name(), rune(tile))))
	}
	if facing, ok := legend.Facing(tile); ok {
		return fmt.Sprintf("Player %v", facing)
	}
	return words.Capital(legend.Role(tile).Name())
}
