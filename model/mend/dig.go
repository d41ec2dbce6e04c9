package mend

import (
	"errors"
	"math"
	"slices"

	"cubber/model"
)

var errNoPassage = errors.New("any way to it would open the map; put walls around it first, or remove it")

// digTo opens passages from the player to the cells with a role.
func digTo(role model.Role) boardStep {
	return func(t task, b *board) error {
		var goals []spot
		for _, at := range b.find(role) {
			if t.hasCell(b.cell(at)) {
				goals = append(goals, at)
			}
		}
		if role == model.Exit && !isError(b.level, model.MultipleExits) {
			return t.digToAnyExit(b, goals)
		}
		err := t.dig(b, goals)
		if exits := b.find(model.Exit); errors.Is(err, errNoPassage) && role == model.Collectible && len(exits) == 1 {
			return t.digPastExit(b, exits[0], goals)
		}
		return err
	}
}

// digToOrMove is digTo for a .cub, where empty space can lie between the player and a goal.
// Such a goal moves to floor that the player can reach, or is left out if there is none.
func digToOrMove(role model.Role) boardStep {
	return func(t task, b *board) error {
		if err := digTo(role)(t, b); !errors.Is(err, errNoPassage) {
			return err
		}
		w, l := b.playersWalk(), b.result()
		free := slices.Clone(w.order)
		slices.Reverse(free) // An exit in the farthest cell blocks little.
		for _, goal := range b.find(role) {
			if w.reached(goal) {
				continue
			}
			b.set(goal, floor)
			for len(free) > 0 && !b.isInnerFloor(free[0]) {
				free = free[1:]
			}
			if len(free) > 0 {
				b.set(free[0], l.At(b.cell(goal)))
			}
		}
		return nil
	}
}

// digToAnyExit opens a passage to the first of the exits that can have one, unless one can be reached already.
func (t task) digToAnyExit(b *board, exits []spot) (err error) {
	if w := b.playersWalk(); first(b.find(model.Exit), w.reached) != nowhere {
		return nil
	}
	const maxTries = 16 // Each is a search of the whole map.
	for _, exit := range exits[:min(len(exits), maxTries)] {
		if err = t.dig(b, []spot{exit}); !errors.Is(err, errNoPassage) {
			break
		}
	}
	return err
}

// digForFirstPlayer opens the ways that the first player needs to win alone.
func digForFirstPlayer(t task, b *board) error {
	players := b.find(model.Spawn)
	if len(players) < 2 {
		return nil
	}
	for _, at := range players[1:] {
		b.roles[at] = model.Scenery // The letter stays, but no passage starts from it.
	}
	if err := digTo(model.Collectible)(t, b); err != nil {
		return err
	}
	return digTo(model.Exit)(t, b)
}

// digPastExit moves an exit that there is no way around.
func (t task) digPastExit(b *board, exit spot, goals []spot) error {
	b.set(exit, floor)
	if err := t.dig(b, goals); err != nil {
		return err
	}
	if err := placeExit(t, b); err != nil {
		return err
	}
	return t.dig(b, goals) // In a small map with an open border, the exit's new place may block too.
}

// dig removes enemies, traps, decorations and the walls of doors only if no passage can lead around them.
func (t task) dig(b *board, goals []spot) error {
	framed := b.legend.DoorsNeedWalls()
	err := t.digThrough(b, goals, func(at spot) bool { return b.isDiggable(at) && !(framed && b.isBesideDoor(at)) })
	if errors.Is(err, errNoPassage) && b.level.Rules.Custom != nil {
		return t.digThrough(b, goals, func(at spot) bool { return b.isDiggable(at) || b.isObstacle(at) })
	}
	return err
}

// digThrough is a 0-1 search in which walls cost and ground is free. It opens the
// passage to the nearest goal and searches on from there too, so that later
// passages branch from earlier ones, and one search serves thousands of goals.
func (t task) digThrough(b *board, goals []spot, canRemove func(spot) bool) error {
	d := newDigger(b, canRemove)
	wanted, left := make([]bool, len(b.roles)), len(goals)
	for _, at := range goals {
		wanted[at] = true
	}
	// If several exits are an error, most are about to go, so none is in the way.
	exitBlocks := len(b.find(model.Exit)) == 1 || !isError(b.level, model.MultipleExits)
	for round := 0; left > 0; round++ {
		if round%4096 == 0 && t.ctx.Err() != nil {
			return t.ctx.Err()
		}
		at := d.nearest()
		if at == nowhere {
			return errNoPassage
		}
		if wanted[at] {
			wanted[at] = false
			left--
			d.openWayTo(at)
		}
		if !exitBlocks || !b.blocks(at) {
			d.searchBeside(at)
		}
	}
	return nil
}

type digger struct {
	*board
	canRemove func(spot) bool // what may be dug out
	walls     []int32         // the fewest known between the player and each spot
	cameFrom  []spot
	queues    [][]spot // by number of walls
	lowest    int32    // no queue before it holds anything
}

func newDigger(b *board, canRemove func(spot) bool) *digger {
	d := &digger{board: b, canRemove: canRemove, walls: make([]int32, len(b.roles)), cameFrom: make([]spot, len(b.roles))}
	for i := range d.walls {
		d.walls[i] = math.MaxInt32
	}
	for _, at := range b.find(model.Spawn) {
		d.enqueue(at, 0)
	}
	return d
}

func (d *digger) enqueue(at spot, walls int32) {
	if int(walls) == len(d.queues) {
		d.queues = append(d.queues, nil)
	}
	d.walls[at], d.lowest = walls, min(d.lowest, walls)
	d.queues[walls] = append(d.queues[walls], at)
}

// nearest takes the waiting spot behind the fewest walls, or nowhere.
func (d *digger) nearest() spot {
	for ; int(d.lowest) < len(d.queues); d.lowest++ {
		for queue := &d.queues[d.lowest]; len(*queue) > 0; {
			at := (*queue)[0]
			*queue = (*queue)[1:]
			if d.walls[at] == d.lowest { // Otherwise a better way has been found since it was queued.
				return at
			}
		}
	}
	return nowhere
}

func (d *digger) searchBeside(at spot) {
	for _, next := range d.beside(at) {
		walls := d.walls[at]
		if !d.isOpen(next) {
			walls++
		}
		if walls < d.walls[next] && (d.isOpen(next) || d.canRemove(next)) {
			d.cameFrom[next] = at
			d.enqueue(next, walls)
		}
	}
}

func (d *digger) openWayTo(goal spot) {
	for at := goal; d.walls[at] > 0; at = d.cameFrom[at] {
		if !d.isOpen(at) {
			d.set(at, floor)
		}
		d.enqueue(at, 0)
	}
}
