package mend

import (
	"cmp"
	"errors"
	"slices"

	"cubber/model"
)

// object is a tile that stands on the floor, such as the player or a collectible, and needs another cell.
type object struct {
	from model.Cell
	tile model.Tile
}

func isObject(role model.Role) bool { return role.Walkable() && role != model.Floor }

var errNoRoom = errors.New("there is no room for it inside the walls; make the map larger")

// moveInside gives each object a free cell near where it was. Where they do not
// all fit, a single fix fails, and All leaves out the rest.
func (t task) moveInside(b *board, objects []object) error {
	rank := func(o object) int {
		return slices.Index([]model.Role{model.Exit, model.Spawn}, b.legend.Role(o.tile))
	}
	slices.SortStableFunc(objects, func(a, b object) int { return cmp.Compare(rank(b), rank(a)) })
	anywhere := nowhere // This only moves forward, so that a full map is searched once.
	for _, o := range objects {
		at := b.freeNear(o.from)
		if at == nowhere {
			anywhere = b.freeFrom(anywhere)
			at = anywhere
		}
		switch {
		case at != nowhere:
			b.put(at, o.tile)
		case t.everywhere:
			return nil
		default:
			return errNoRoom
		}
	}
	return nil
}

// put sets an object on a spot inside the border, with walls around it where that would open the map.
func (b *board) put(at spot, t model.Tile) {
	if b.level.Format == model.Cub && (!b.isOpen(at) || b.roles[at] == model.Breakable) {
		b.enclose(at)
	}
	b.set(at, t)
}

// isFree reports whether an object may be put there without another being lost.
func (b *board) isFree(at spot) bool {
	role := b.roles[at]
	return b.isInside(at) && (role == model.Floor || role.IsWall() || role == model.Void && b.level.Format == model.Cub)
}

// displace puts a tile where an object stands, and moves that. In a full map, a bonus tile is lost.
func (t task) displace(b *board, at spot, tile model.Tile) error {
	old := object{b.cell(at), b.result().At(b.cell(at))}
	b.put(at, tile)
	if b.freeFrom(nowhere) == nowhere && b.legend.Role(old.tile) == model.Collectible {
		if spare := b.removableBonusTile(); spare != nowhere {
			b.set(spare, floor)
		}
	}
	return t.moveInside(b, []object{old})
}

// isRemovable reports whether the role is that of a bonus object, which no level needs.
func (b *board) isRemovable(role model.Role) bool {
	if role == model.Exit || role == model.Collectible {
		return b.level.Format == model.Cub
	}
	return role == model.Scenery || isObject(role) && slices.Contains(model.CustomRoles(), role)
}

// removableBonusTile returns a bonus tile, which can be removed in a map that is full.
func (b *board) removableBonusTile() spot {
	for at := range b.spots() {
		if b.isInside(at) && b.isRemovable(b.roles[at]) {
			return at
		}
	}
	return nowhere
}

// freeNear returns the nearest floor a few steps inside from c, else the nearest other free spot there.
func (b *board) freeNear(c model.Cell) spot {
	const reach = 2
	row, _ := slices.BinarySearch(b.rowAt, c.Y)
	x, row := max(1, min(c.X, b.width-2)), max(1, min(row, len(b.rowAt)-2))
	best, lowest := nowhere, 0
	for dy := max(-reach, -row); dy <= reach && row+dy < len(b.rowAt); dy++ {
		for dx := max(-reach, -x); dx <= reach && x+dx < b.width; dx++ {
			at, cost := b.spotAt(x+dx, row+dy), dx*dx+dy*dy
			if b.roles[at] != model.Floor {
				cost += 3 * reach * reach // This makes it cost more than any floor in reach.
			}
			if b.isFree(at) && (best == nowhere || cost < lowest) {
				best, lowest = at, cost
			}
		}
	}
	return best
}

// freeFrom returns the first free spot from start on, in reading order. It
// passes over blank rows, where an object would stand apart from the map.
func (b *board) freeFrom(start spot) spot {
	for at := start; int(at) < len(b.roles); at++ {
		if b.isFree(at) && hasTiles(b.level.Rows[b.cell(at).Y]) {
			return at
		}
	}
	return nowhere
}
