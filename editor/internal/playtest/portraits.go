package playtest

import (
	"cmp"
	"image"

	"cubber/model"
	"cubber/preview"
)

// portraits are the pictures of the bar and the end screen, in the level's own art.
type portraits struct{ player, collectible, pickup, hazard *image.RGBA }

func portraitsOf(level *model.Level, art *preview.Art) portraits {
	first := func(role model.Role) *image.RGBA {
		if level.Legend().Tile(role) == model.NoTile {
			return nil // Searching would read the whole level.
		}
		for cell := range level.Find(role) {
			return art.Portrait(level, level.At(cell))
		}
		return nil
	}
	ber := &model.Level{Format: model.Ber} // Its player faces the viewer, which that of a .cub may not.
	player, coin := art.Portrait(ber, 'P'), art.Portrait(ber, 'C')
	return portraits{
		player:      player,
		collectible: cmp.Or(first(model.Collectible), coin),
		pickup:      cmp.Or(first(model.Pickup), coin),
		hazard:      cmp.Or(first(model.Enemy), first(model.Trap), player),
	}
}
