package generate

// Algorithm names a way of carving.
type Algorithm string

// The algorithms. All but Rooms and Caves carve perfect mazes.
const (
	Sidewinder  Algorithm = "sidewinder"
	BinaryTree  Algorithm = "binary-tree"
	Backtracker Algorithm = "backtracker"
	Prim        Algorithm = "prim"
	Kruskal     Algorithm = "kruskal"
	Wilson      Algorithm = "wilson"
	Rooms       Algorithm = "rooms"
	Caves       Algorithm = "caves"
)

// Algorithms lists the algorithms.
func Algorithms() []Algorithm {
	return []Algorithm{Sidewinder, BinaryTree, Backtracker, Prim, Kruskal, Wilson, Rooms, Caves}
}

// carver digs one connected floor into a grid of exactly the given size.
// The floor reaches the border on every side, but never enters it.
type carver interface {
	carve(j *job, width, height int) *grid
}

var algorithms = map[Algorithm]struct {
	carver
	title, description string
}{
	Sidewinder:  {maze(sidewinder), "Sidewinder", "Horizontal corridors that all lead up to an open top row."},
	BinaryTree:  {maze(binaryTree), "Binary tree", "An easy maze in which every way leads north or east."},
	Backtracker: {maze(backtracker), "Backtracker", "Long corridors with many turns and few dead ends."},
	Prim:        {maze(prim), "Prim", "Grows from one cell, and has many short dead ends."},
	Kruskal:     {maze(kruskal), "Kruskal", "Many short corridors, spread evenly over the map."},
	Wilson:      {maze(wilson), "Wilson", "A fully random maze, with no pattern."},
	Rooms:       {roomCarver{}, "Rooms", "Rooms, some with pillars, joined by corridors."},
	Caves:       {caveCarver{}, "Caves", "Natural caves, joined by tunnels."},
}

// Title returns the name to show to people.
func (a Algorithm) Title() string { return algorithms[a].title }

// Description says in one short sentence what the algorithm makes.
func (a Algorithm) Description() string { return algorithms[a].description }

// UsesBias reports whether Options.Bias has any effect.
func (a Algorithm) UsesBias() bool { return a == Sidewinder || a == BinaryTree }

func (a Algorithm) isMaze() bool {
	_, is := algorithms[a].carver.(maze)
	return is
}
