package editing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/preview"
)

// These many tiles fit a small window at their full size, and at the middle one.
const largeTiles, middleTiles = 8, 18

// palette lists the tiles of a level.
type palette struct {
	object *fyne.Container
	hints  *ui.Hints
	keymap *command.Keymap
	pick   func(model.Tile)
	top    preview.TopView

	buttons []*ui.Button
	keys    int // It is the revision of the keymap that they show.
	tiles   []model.Tile
	art     *preview.Art
	custom  *model.Custom
}

func newPalette(hints *ui.Hints, keymap *command.Keymap, pick func(model.Tile)) *palette {
	return &palette{object: ui.Column(2), hints: hints, keymap: keymap, pick: pick}
}

// render shows the level's tiles in its art. A chosen tile that the rules do not know comes last.
func (p *palette) render(level *model.Level, art *preview.Art, chosen model.Tile) {
	tiles := offeredTiles(level)
	offered := len(tiles)
	if !slices.Contains(tiles, chosen) {
		tiles = append(tiles, chosen)
	}
	if !slices.Equal(tiles, p.tiles) || art != p.art || level.Rules.Custom != p.custom || p.keymap.Revision() != p.keys {
		p.tiles, p.art, p.custom, p.keys = tiles, art, level.Rules.Custom, p.keymap.Revision()
		columns, side := 2, float32(56)
		if len(tiles) > middleTiles {
			columns, side = 4, 34
		} else if len(tiles) > largeTiles {
			columns, side = 3, 40
		}
		p.object.Layout, p.object.Objects, p.buttons = layout.NewGridLayoutWithColumns(columns), nil, nil
		for i := range tiles {
			var id command.ID
			if i < offered {
				id = command.NumberedID(tilePrefix, i)
			}
			p.buttons = append(p.buttons, p.newButton(level, tiles[i], id, side))
			p.object.Objects = append(p.object.Objects, ui.WithKeyCap(p.buttons[i], p.keymap.KeyText(id)))
		}
		p.object.Refresh()
	}
	for i, button := range p.buttons {
		button.SetSelected(tiles[i] == chosen)
	}
}

// offeredTiles leaves a bonus exit out of a .ber, which has its own.
func offeredTiles(level *model.Level) []model.Tile {
	legend := level.Legend()
	return slices.DeleteFunc(slices.Clone(legend.Letters()), func(t model.Tile) bool {
		own, isBonus := legend.Custom(t)
		return isBonus && own.Role == model.Exit && level.Format == model.Ber
	})
}

func (p *palette) newButton(level *model.Level, tile model.Tile, id command.ID, side float32) *ui.Button {
	legend := level.Legend()
	name := tileName(legend, tile)
	props := ui.ButtonProps{Label: name, Badge: string(rune(tile)), Picture: p.top.Swatch(level, p.art, tile, 64), Side: side}
	if own, ok := legend.Custom(tile); ok && own.Name == "" {
		props.Label = words.Capital(own.Role.Name()) // The badge has the letter.
	}
	if facing, ok := legend.Facing(tile); ok && len(p.tiles) > largeTiles {
		props.Label = words.Capital(facing.String())
	} else if len(p.tiles) > largeTiles {
		props.Label, _, _ = strings.Cut(words.Capital(strings.TrimPrefix(props.Label, "Other ")), " ") // The hint has the whole name.
	}
	if tile <= ' ' || tile > '~' {
		props.Badge = "·" // The hint names a letter that cannot be seen.
	}
	props.Hint = fmt.Sprintf("%s\nIts letter in the file is %v.", p.keymap.WithKey(name, id), tile)
	if legend.Role(tile) == model.Unknown {
		props.Hint = fmt.Sprintf("Cubber does not know the letter %v.", tile)
	}
	if job := jobOf(level, tile); job != "" {
		props.Hint += "\n" + job
	}
	return p.hints.Button(props, func() { p.pick(tile) })
}

// jobOf says what a bonus tile does in play, where its picture cannot show that.
func jobOf(level *model.Level, tile model.Tile) string {
	legend := level.Legend()
	own, isBonus := legend.Custom(tile)
	switch role := legend.Role(tile); {
	case !isBonus:
		return ""
	case legend.Hits(tile) > 0:
		return fmt.Sprintf("It breaks after %s.", words.Counted(legend.Hits(tile), "hit"))
	case own.Hits > 0:
		return "It cannot break, because the player has no weapon."
	case role == model.Enemy && level.Rules.Declared().Weapon:
		return fmt.Sprintf("It dies after %s.", words.Counted(legend.Life(tile), "hit"))
	case role == model.Pickup:
		return fmt.Sprintf("It gives %s.", cmp.Or(own.Gives, "points"))
	case role == model.Exit:
		return "The player wins here."
	}
	return ""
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
