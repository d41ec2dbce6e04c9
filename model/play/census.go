package play

import "cubber/model"

// Census counts the things in a level.
type Census struct {
	Collectibles, Pickups, Exits int
	Traps, Enemies, Decorations  int
}

func censusOf(level *model.Level) (c Census) {
	legend := level.Legend()
	for _, row := range level.Rows {
		c.add(legend, row.Tiles, 1)
	}
	return c
}

// after returns the census of an edited level. It reads only the rows that the edit does not share.
func (c Census) after(old, edited *model.Level) Census {
	if old.Format != edited.Format || old.Rules != edited.Rules || old.Is2020() != edited.Is2020() || old.Height() != edited.Height() {
		return censusOf(edited)
	}
	legend := edited.Legend()
	for y, row := range edited.Rows {
		was, is := old.Rows[y].Tiles, row.Tiles
		if len(was) != len(is) || len(is) > 0 && &was[0] != &is[0] {
			c.add(legend, was, -1)
			c.add(legend, is, 1)
		}
	}
	return c
}

func (c *Census) add(legend *model.Legend, tiles []model.Tile, each int) {
	for _, tile := range tiles {
		switch legend.Role(tile) {
		case model.Collectible:
			c.Collectibles += each
		case model.Pickup:
			c.Pickups += each
		case model.Exit:
			c.Exits += each
		case model.Trap:
			c.Traps += each
		case model.Enemy:
			c.Enemies += each
		case model.Decoration, model.Scenery:
			c.Decorations += each
		}
	}
}
