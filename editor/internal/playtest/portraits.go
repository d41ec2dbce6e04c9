package playtest

import (
	"cmp"
	"image"

	"cubber/model"
	"cubber/preview"
)

// portraits are the pictures of the bar and the end screen, in the level's own art.
type portraits struct{ player, collectible, pickup, ammunition, exit, hazard *image.RGBA }

func portraitsOf(level *model.Level, art *preview.Art) portraits {
	first := func(role model.Role) *image.RGBA {
		if cell, found := firstOf(level, role); found {
			return art.Portrait(level, level.At(cell))
		}
		return nil
	}
	legend := level.Legend()
	giving := func(reward model.Reward) *image.RGBA {
		for _, tile := range legend.Letters() {
			if legend.Role(tile) == model.Pickup && legend.Gives(tile) == reward {
				return art.Portrait(level, tile)
			}
		}
		return nil
	}
	ber := &model.Level{Format: model.Ber} // Its player faces the viewer, which that of a .cub may not.
	player, coin := art.Portrait(ber, 'P'), art.Portrait(ber, 'C')
	return portraits{
		player:      player,
		collectible: cmp.Or(first(model.Collectible), coin),
		pickup:      cmp.Or(giving(model.GivesPoints), coin),
		ammunition:  giving(model.GivesAmmunition),
		exit:        cmp.Or(first(model.Exit), coin),
		hazard:      player,
	}
}

// firstOf returns the first cell that has a role.
func firstOf(level *model.Level, role model.Role) (model.Cell, bool) {
	if level.Legend().Tile(role) != model.NoTile { // Otherwise the search would read the whole level.
		for cell := range level.Find(role) {
			return cell, true
		}
	}
	return model.Cell{}, false
}
