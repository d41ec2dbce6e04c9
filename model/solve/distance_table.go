package solve

import (
	"cmp"
	"context"
	"slices"
)

const (
	maxCandidates = 8       // neighbours that a stop may be joined to when a tour is improved
	maxNear       = 16      // neighbours whose distance a partial table knows
	tooFar        = 1 << 28 // stands for a distance that is not known
)

// link is the way to another stop.
type link struct {
	to    stop
	moves int32
}

// distanceTable holds distances between stops: all of them, or those between neighbours.
type distanceTable struct {
	near [][]link  // by stop, nearest first
	all  [][]int32 // nil in a partial table
}

func (t distanceTable) moves(a, b stop) int {
	if t.all != nil {
		return int(t.all[a][b])
	}
	return min(movesTo(t.near[a], b), movesTo(t.near[b], a))
}

func movesTo(links []link, to stop) int {
	for _, l := range links {
		if l.to == to {
			return int(l.moves)
		}
	}
	return tooFar
}

func (t distanceTable) candidates(a stop) []link {
	return t.near[a][:min(len(t.near[a]), maxCandidates)]
}

func (p *routeProblem) fullTable(ctx context.Context) distanceTable {
	exit := p.exit()
	t := distanceTable{near: make([][]link, exit+1), all: make([][]int32, exit+1)}
	for a := range exit {
		t.all[a] = make([]int32, exit+1)
		links := p.neighbours(ctx, a, len(p.stopCells)-1, len(p.roles))
		for _, l := range links {
			t.all[a][l.to] = l.moves
		}
		t.near[a] = slices.Clone(links[:min(len(links), maxCandidates)])
	}
	t.all[exit] = append(slices.Clone(p.toExit), 0)
	for a, moves := range p.toExit {
		t.all[a][exit] = moves
	}
	return t
}

// nearTable knows the neighbours of each stop, and the legs of one tour however long they are.
func (p *routeProblem) nearTable(ctx context.Context, order []stop, legs []int32) distanceTable {
	t := distanceTable{near: make([][]link, p.exit()+1)}
	for a := range p.exit() {
		t.near[a] = p.neighbours(ctx, a, maxNear, maxTableCells/len(p.stopCells))
	}
	for i, moves := range legs {
		if a, b := order[i], order[i+1]; t.moves(a, b) == tooFar {
			t.near[a] = append(t.near[a], link{b, moves})
		}
	}
	return t
}

// neighbours lists the exit and up to count other stops, nearest first, from a flood of at most so many cells.
func (p *routeProblem) neighbours(ctx context.Context, a stop, count, cells int) []link {
	links := make([]link, 0, count+2)
	for index, moves := range p.from(ctx, p.stopCells[a]) {
		if b, ok := p.stopAt(index); ok && b != a {
			links = append(links, link{b, int32(moves)})
		}
		cells--
		if len(links) == count || cells == 0 {
			break
		}
	}
	i, _ := slices.BinarySearchFunc(links, p.toExit[a], func(l link, moves int32) int { return cmp.Compare(l.moves, moves) })
	return slices.Insert(links, i, link{p.exit(), p.toExit[a]})
}
