package mend

import (
	"cmp"
	"slices"

	"cubber/model"
)

// keepOne keeps the first of a role that stands within the walls.
func keepOne(role model.Role) boardStep {
	return func(_ task, b *board) error {
		found := b.find(role)
		kept := max(0, slices.IndexFunc(found, b.isEnclosed))
		for i, at := range found {
			if i != kept {
				b.set(at, b.plainTile(at))
			}
		}
		return nil
	}
}

func placePlayer(_ task, b *board) error {
	if b.has(model.Spawn) {
		return nil
	}
	at := cmp.Or(b.bestStart(), b.freeFrom(nowhere))
	if walls := slices.Concat(b.find(model.Wall), b.find(model.Breakable)); at == nowhere && len(walls) > 0 { // All tiles lie at the edge of the grid.
		at = b.freeNear(b.cell(walls[0]))
	}
	if at == nowhere { // The map is full, so the player replaces something that is not needed.
		collectibles := b.find(model.Collectible)
		at = cmp.Or(first(slices.Concat(b.find(model.Sprite), collectibles[min(1, len(collectibles)):]), b.isInside), b.removableBonusTile())
	}
	if at == nowhere {
		return errNoRoom
	}
	b.put(at, b.legend.SpawnTile(b.result().LongestView(b.cell(at))))
	return nil
}

// bestStart returns floor in the area that has the most objects, and among those the most ground.
func (b *board) bestStart() spot {
	w := b.newWalk()
	best, mostObjects, mostGround := nowhere, 0, 0
	for at := range b.spots() {
		if w.reached(at) || !b.isInnerFloor(at) {
			continue
		}
		area, objects := w.spread(at), 0
		for _, in := range area {
			if isObject(b.roles[in]) {
				objects++
			}
		}
		if cmp.Or(objects-mostObjects, len(area)-mostGround) > 0 {
			safe := first(area, func(in spot) bool { return b.isInnerFloor(in) && b.isEnclosed(in) })
			best, mostObjects, mostGround = cmp.Or(safe, at), objects, len(area)
		}
	}
	return best
}

func (b *board) isInnerFloor(at spot) bool { return b.roles[at] == model.Floor && b.isInside(at) }

// playersWalk starts from the player, or from where one would be placed.
func (b *board) playersWalk() *walk {
	w := b.newWalk()
	if players := b.find(model.Spawn); len(players) > 0 {
		w.spread(players...)
	} else if start := b.bestStart(); start != nowhere {
		w.spread(start)
	}
	return w
}

// placeCollectible chooses a cell half-way out, which leaves the far end to the exit.
func placeCollectible(_ task, b *board) error {
	if b.has(model.Collectible) {
		return nil
	}
	w := b.playersWalk()
	half := len(w.order) / 2
	at := cmp.Or(first(w.order[half:], b.isInnerFloor), first(w.order, b.isInnerFloor), w.farWall(), b.freeFrom(nowhere), b.removableBonusTile())
	if at == nowhere {
		return errNoRoom
	}
	b.put(at, b.legend.Tile(model.Collectible))
	return nil
}

// placeExit chooses the farthest cell that is on the way to nothing.
func placeExit(t task, b *board) error {
	if b.has(model.Exit) {
		return nil
	}
	w, exit := b.playersWalk(), b.legend.Tile(model.Exit)
	if at := cmp.Or(w.farDeadEnd(), w.farWall()); at != nowhere {
		b.put(at, exit)
		return nil
	}
	// Every dead end holds something, so the farthest object moves aside.
	if n := len(w.order); n > 0 && b.roles[w.order[n-1]] != model.Spawn && b.isInside(w.order[n-1]) {
		return t.displace(b, w.order[n-1], exit)
	}
	at := cmp.Or(b.freeFrom(nowhere), b.removableBonusTile())
	if at == nowhere {
		return errNoRoom
	}
	b.put(at, exit)
	return nil
}

// farDeadEnd returns the farthest floor that no shortest walk to an object crosses.
func (w *walk) farDeadEnd() spot {
	needed := make([]bool, len(w.roles))
	for _, at := range slices.Backward(w.order) {
		if needed[at] || isObject(w.roles[at]) {
			needed[w.cameFrom[at]] = true
		} else if w.isInnerFloor(at) {
			return at
		}
	}
	return nowhere
}

// farWall returns the farthest wall that can be dug out from the ground reached.
func (w *walk) farWall() spot {
	for _, at := range slices.Backward(w.order) {
		beside := w.beside(at)
		if found := first(beside[:], w.isDiggable); found != nowhere && !w.blocks(at) {
			return found
		}
	}
	return nowhere
}

// first returns the first spot that passes the test, or nowhere.
func first(spots []spot, test func(spot) bool) spot {
	if i := slices.IndexFunc(spots, test); i >= 0 {
		return spots[i]
	}
	return nowhere
}
