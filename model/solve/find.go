package solve

import (
	"context"
	"fmt"
	"slices"

	"cubber/model"
)

// Algorithm names a way to search.
type Algorithm string

// The algorithms.
const (
	BFS       Algorithm = "bfs"
	DFS       Algorithm = "dfs"
	Dijkstra  Algorithm = "dijkstra"
	AStar     Algorithm = "astar"
	RightHand Algorithm = "right-hand"
)

type method struct {
	name   Algorithm
	title  string
	search func(ctx context.Context, g *grid, from, to cellIndex) (explored, path []cellIndex, outcome Outcome)
}

var methods = []method{
	{BFS, "Breadth-first", breadthFirst},
	{DFS, "Depth-first", depthFirst},
	{Dijkstra, "Dijkstra", dijkstra},
	{AStar, "A*", aStar},
	{RightHand, "Right hand", followWall},
}

// Algorithms lists the searches in the order in which to offer them.
func Algorithms() []Algorithm {
	names := make([]Algorithm, len(methods))
	for i, m := range methods {
		names[i] = m.name
	}
	return names
}

// Title returns the algorithm's name for people.
func (a Algorithm) Title() string {
	if m, ok := a.method(); ok {
		return m.title
	}
	return string(a)
}

func (a Algorithm) method() (method, bool) {
	if i := slices.Index(Algorithms(), a); i >= 0 {
		return methods[i], true
	}
	return method{}, false
}

// Outcome is how a search ended.
type Outcome uint8

// The outcomes.
const (
	Found    Outcome = iota
	NoWay            // nothing leads to the goal
	Circling         // the wall follower came back to where it began, although there may be a way
)

// Search is what an algorithm did.
type Search struct {
	Explored []model.Cell // in order, each once
	Path     []model.Cell // both ends included; for the wall follower the whole walk, also when it circles
	Outcome  Outcome
}

// Find searches for a way between two cells, and collects nothing on it. So an
// exit blocks, unless it is the goal or the level's rules make it passable.
func Find(ctx context.Context, l *model.Level, a Algorithm, from, to model.Cell) (Search, error) {
	m, ok := a.method()
	if !ok {
		return Search{}, fmt.Errorf("there is no algorithm %q; choose one of %v", a, Algorithms())
	}
	g := newGrid(l)
	for _, c := range []model.Cell{from, to} {
		switch {
		case !l.Contains(c):
			return Search{}, fmt.Errorf("cell %v is outside the map, which is %d×%d cells", c, l.Width, l.Height())
		case g.roles[g.indexOf(c)] == model.Void:
			return Search{}, fmt.Errorf("cell %v is empty space; choose a floor cell", c)
		case g.access(g.indexOf(c)) == blocked:
			return Search{}, fmt.Errorf("the player cannot stand in cell %v; choose a floor cell", c)
		}
	}
	explored, path, outcome := m.search(ctx, g, g.indexOf(from), g.indexOf(to))
	if err := ctx.Err(); err != nil {
		return Search{}, err
	}
	return Search{Explored: g.cells(explored), Path: g.cells(path), Outcome: outcome}, nil
}

// Goal returns where a search goes unless told otherwise: the exit, else the cell
// farthest from the start. Of several exits it takes the nearest.
func Goal(l *model.Level) (model.Cell, bool) {
	g := newGrid(l)
	goal, ok := g.goal(context.Background())
	if !ok {
		return model.Cell{}, false
	}
	return g.cell(goal), true
}

func (g *grid) goal(ctx context.Context) (cellIndex, bool) {
	exits := g.find(model.Exit)
	goal, ok := g.spawn()
	if ok && len(exits) != 1 {
		for index := range newFlood(g).from(ctx, goal) {
			if g.roles[index] == model.Exit {
				return index, true
			}
			if g.roles[index] != model.Breakable {
				goal = index
			}
		}
	}
	if len(exits) > 0 {
		return exits[0], true
	}
	return goal, ok
}
