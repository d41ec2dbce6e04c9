package preview

import "cubber/model"

// sides is a set of directions.
type sides uint8

const allSides sides = 0b1111

func (s sides) has(d model.Direction) bool { return s&(1<<d) != 0 }

// slideSteps is how many places a sliding door is drawn in.
const slideSteps = 16

// tileKey is all that makes one tile of a picture differ from another.
// It has no padding, which lets a map hash it in one go.
type tileKey struct {
	picture *frame     // nil for the level's plain wall and floor
	letter  model.Tile // of an unknown tile
	variant uint32     // which floor
	role    model.Role
	sides   sides           // a wall's faces that show, or the walls that shade a floor
	rim     sides           // where a wall meets the void
	facing  model.Direction // of a spawn or a figure, or the way that a door slides
	slid    uint8           // in slideSteps
	arrow   bool            // the spawn has a facing of its own
	marked  bool            // a secret is revealed, or a figure hurt
	actor   bool            // the picture alone, without ground
}

func (k tileKey) isWall() bool { return k.role == model.Wall || k.role == model.Secret }

// plan decides which tile each cell of a picture gets.
type plan struct {
	Top
	scenery *scenery
}

func (p *plan) style() tileStyle { return tileStyle{p.Art, p.Level.Format, pixelOf(p.Backdrop)} }

// keyOf returns the key of a tile that has no neighbours.
func (p *plan) keyOf(tile model.Tile) tileKey {
	part := p.scenery.part(tile)
	key := tileKey{role: part.role, picture: p.scenery.frameOf(part, p.Motion.Time, p.ExitOpen)}
	switch key.role {
	case model.Unknown:
		key.letter = tile
	case model.Floor:
		key.picture = part.floor.at(p.Motion.Time)
	case model.Secret:
		key.marked = p.Reveal
	case model.Spawn:
		if p.HideSpawns {
			return tileKey{role: model.Floor}
		}
		if key.facing, key.arrow = p.scenery.legend.Facing(tile); !key.arrow {
			key.facing = model.South
		}
		key.picture = p.Art.tiles.player[key.facing][0]
	}
	return key
}

func (p *plan) keyAt(c model.Cell) tileKey {
	key := p.keyOf(p.Level.At(c))
	if key.role == model.Door || key.role == model.Secret {
		key.facing, key.slid = p.scenery.slideOf(c), uint8(p.Motion.openness(c)*slideSteps)
	}
	switch {
	case key.isWall():
		for _, d := range model.Directions() {
			if role := p.roleAt(c.Step(d)); role == model.Void {
				key.rim |= 1 << d
			} else if role != model.Wall {
				key.sides |= 1 << d
			}
		}
	case key.role.Walkable():
		for _, d := range [...]model.Direction{model.North, model.West} {
			if p.roleAt(c.Step(d)) == model.Wall {
				key.sides |= 1 << d
			}
		}
		key.variant = floorVariant(c)
	}
	return key
}

// roleAt returns what a cell is to its neighbours, to which a shut secret is a wall.
func (p *plan) roleAt(c model.Cell) model.Role {
	part := p.scenery.part(p.Level.At(c))
	if part.isSolid(&p.Motion, c) {
		return model.Wall
	}
	return part.role
}

// floorVariant scatters a few worn tiles, always on the same cells.
func floorVariant(c model.Cell) uint32 {
	hash := uint32(c.X)*0x9E3779B1 ^ uint32(c.Y)*0x85EBCA77
	hash = (hash ^ hash>>15) * 0x2C1B3C6D
	if pick := hash >> 28; pick < floorVariants {
		return pick
	}
	return 0
}
