package preview

import "cubber/model"

// sides is a set of directions.
type sides uint8

const allSides sides = 0b1111

func (s sides) has(d model.Direction) bool { return s&(1<<d) != 0 }

// tileKey is all that makes one tile of a picture differ from another.
type tileKey struct {
	letter  model.Tile // of an unknown tile
	role    model.Role
	sides   sides           // a wall's faces that show, or the walls that shade a floor
	rim     sides           // where a wall meets the void
	variant uint8           // which floor, or the actor's frame
	facing  model.Direction // of a spawn or the actor
	arrow   bool            // the spawn has a facing of its own
	open    bool            // of the exit
	actor   bool            // the player alone, without ground
}

// plan decides which tile each cell of a picture gets.
type plan struct {
	Top
	legend *model.Legend
}

func (p *plan) style() tileStyle {
	return tileStyle{&p.Art.tiles, p.Level.Format, pixelOf(p.Backdrop)}
}

func (p *plan) shownAs(role model.Role) model.Role {
	if role == model.Spawn && p.HideSpawns {
		return model.Floor
	}
	return role
}

// keyOf returns the key of a tile that has no neighbours.
func (p *plan) keyOf(tile model.Tile) tileKey {
	key := tileKey{role: p.shownAs(p.legend.Role(tile))}
	switch key.role {
	case model.Unknown:
		key.letter = tile
	case model.Exit:
		key.open = p.ExitOpen
	case model.Spawn:
		if key.facing, key.arrow = p.legend.Facing(tile); !key.arrow {
			key.facing = model.South
		}
	}
	return key
}

func (p *plan) keyAt(c model.Cell) tileKey {
	key := p.keyOf(p.Level.At(c))
	beside := func(d model.Direction) model.Role { return p.legend.Role(p.Level.At(c.Step(d))) }
	switch {
	case key.role == model.Wall:
		for _, d := range model.Directions() {
			if role := beside(d); role == model.Void {
				key.rim |= 1 << d
			} else if role != model.Wall {
				key.sides |= 1 << d
			}
		}
	case key.role.Walkable():
		for _, d := range [...]model.Direction{model.North, model.West} {
			if beside(d) == model.Wall {
				key.sides |= 1 << d
			}
		}
		key.variant = floorVariant(c)
	}
	return key
}

// floorVariant scatters a few worn tiles, always on the same cells.
func floorVariant(c model.Cell) uint8 {
	hash := uint32(c.X)*0x9E3779B1 ^ uint32(c.Y)*0x85EBCA77
	hash = (hash ^ hash>>15) * 0x2C1B3C6D
	if pick := hash >> 28; pick < floorVariants {
		return uint8(pick)
	}
	return 0
}
