package load

import (
	"cubber/export"
	"cubber/export/project"
	"cubber/model"
)

// A game scales a sprite that is smaller or larger than this, so its size tells nothing.
const leastSprite, largestSprite = 16, 256

// TileSize returns the pixels to a cell in a game: as its settings say, else as its sprites show, else 0.
func (c *Cache) TileSize(game project.Project) int {
	if game.Rules.TileSize != 0 {
		return game.Rules.TileSize
	}
	return c.Art(sizeSprites(game), game.Root, 0).TileSize
}

// sizeSprites names the images that must be read to know a game's tile size.
func sizeSprites(game project.Project) export.Appearance {
	if game.Rules.TileSize != 0 {
		return export.Appearance{}
	}
	return export.AppearanceOf(&model.Level{Format: model.Cub}, nil, model.Skin{Standard: game.Skin().Standard})
}

// tileSizeOf prefers the sprites that fill their cell.
func tileSizeOf(look model.Look) int {
	for _, role := range []model.Role{model.Wall, model.Floor, model.Exit, model.Spawn, model.Collectible} {
		if sprite := look.Standard[role]; sprite != nil {
			if size := sprite.Bounds().Size(); size.X == size.Y && size.X >= leastSprite && size.X <= largestSprite {
				return size.X
			}
		}
	}
	return 0
}
