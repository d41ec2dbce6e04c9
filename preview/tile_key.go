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
	rim     sides           // where a wall meets empty space
	facing  model.Direction // of the player or a figure, or the way that a door slides
	slid    uint8           // in slideSteps
	arrow   bool            // the player's letter says where it faces
	marked  bool            // a secret is revealed, or a figure hurt
	actor   bool            // the picture alone, without ground
}

func (k tileKey) isWall() bool { return k.role.LooksLikeWall() }

// topFrame decides which tile each cell of a picture gets.
type topFrame struct {
	Top
	letterArt *letterArt
}

func (p *topFrame) style() tileStyle { return tileStyle{p.Art, p.Level.Format, pixelOf(p.Backdrop)} }

// keyOf returns the key of a tile that has no neighbours.
func (p *topFrame) keyOf(tile model.Tile) tileKey { return p.keyIn(model.Cell{X: -1, Y: -1}, tile) }

// keyIn is keyOf for a tile that has the cracks of a cell.
func (p *topFrame) keyIn(c model.Cell, tile model.Tile) tileKey {
	a := p.letterArt.appearance(tile)
	key := tileKey{role: a.role, picture: p.letterArt.frameOf(a, p.Motion.Time, p.ExitOpen)}
	key.picture = a.worn(key.picture, &p.Motion, c, p.Reveal)
	switch key.role {
	case model.Unknown:
		key.letter = tile
	case model.Floor:
		key.picture = a.floor.at(p.Motion.Time)
	case model.Secret:
		key.marked = p.Reveal
	case model.Spawn:
		if p.HideSpawns {
			return tileKey{role: model.Floor}
		}
		key.facing, key.arrow = p.letterArt.legend.Facing(tile)
		if !key.arrow {
			key.facing = model.South
		}
		key.picture = p.Art.tiles.player.frameOf(Actor{Facing: key.facing}, !key.arrow, p.Motion.Time)
	}
	return key
}

func (p *topFrame) keyAt(c model.Cell) tileKey {
	key := p.keyIn(c, p.Level.At(c))
	if key.role.Opens() {
		key.facing, key.slid = p.letterArt.slideOf(c), uint8(p.Motion.openness(c)*slideSteps)
	}
	if key.isWall() && key.picture == nil {
		key.picture = p.ownWallAt(c)
		if key.picture != nil {
			return key
		}
	}
	switch {
	case key.isWall() && p.Level.Format == model.Ber && p.Art.tiles.ownWall: // The game draws no outlines.
	case key.isWall():
		for _, d := range model.Directions() {
			if role := p.roleAt(c.Step(d)); role == model.Void {
				key.rim |= 1 << d
			} else if role != model.Wall {
				key.sides |= 1 << d
			}
		}
	case key.role.Walkable():
		ground := p.Art.tiles.groundOf(p.Level.Format)
		key.sides, key.variant = p.shadowsAt(c, ground), floorVariant(c)
		if ground.ownFloor {
			key.variant = frameAt(p.Motion.Time, len(ground.floors))
		}
	}
	return key
}

// shadowsAt returns the walls that shade a floor. A so_long's own floor looks as it does in the game.
func (p *topFrame) shadowsAt(c model.Cell, ground *ground) (walls sides) {
	if ground.ownFloor && p.Level.Format == model.Ber {
		return 0
	}
	for _, d := range [...]model.Direction{model.North, model.West} {
		if p.roleAt(c.Step(d)) == model.Wall {
			walls |= 1 << d
		}
	}
	return walls
}

// figureKey mirrors an enemy that walks west, unless the game has a picture for that.
func (p *topFrame) figureKey(f Figure) tileKey {
	custom, _ := p.letterArt.legend.Custom(f.Tile)
	keepsItsPicture := f.Stance == Crumbling || custom.Role == model.Enemy && custom.Movement == model.Stands
	if own := p.Art.tiles.enemy[f.Facing%4].at(p.Motion.Time); own != nil && !keepsItsPicture {
		return tileKey{picture: f.posed(own), marked: f.Hurt}
	}
	return tileKey{picture: p.letterArt.figure(&f, p.Motion.Time), facing: f.Facing, marked: f.Hurt}
}

// roleAt returns the role of a cell as its neighbours see it: a shut secret wall counts as a wall.
func (p *topFrame) roleAt(c model.Cell) model.Role {
	a := p.letterArt.appearance(p.Level.At(c))
	if a.isSolid(&p.Motion, c) {
		return model.Wall
	}
	return a.role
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
