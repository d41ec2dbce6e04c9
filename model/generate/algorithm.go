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

// carver digs floor that is all of one piece into a grid of exactly the
// given size. The floor comes up to the border on every side, and never into it.
type carver interface {
	carve(j *job, width, height int) *grid
}

var catalogue = map[Algorithm]struct {
	carver
	title, description string
}{
	Sidewinder:  {maze(sidewinder), "Sidewinder", "Runs to the east, each with one way up to an open top row."},
	BinaryTree:  {maze(binaryTree), "Binary tree", "Every way leads north or east, so it is easy to read."},
	Backtracker: {maze(backtracker), "Backtracker", "Long winding passages with few dead ends."},
	Prim:        {maze(prim), "Prim", "Grows from one spot, with many short dead ends."},
	Kruskal:     {maze(kruskal), "Kruskal", "Joins scraps of passage into an even, busy maze."},
	Wilson:      {maze(wilson), "Wilson", "Picks any of the possible mazes, without favour."},
	Rooms:       {dungeon{}, "Rooms", "Rooms and pillared halls, joined by corridors."},
	Caves:       {caves{}, "Caves", "Rough chambers, joined by winding tunnels."},
}

// Title returns the name to show to people.
func (a Algorithm) Title() string { return catalogue[a].title }

// Description says in one short sentence what the algorithm makes.
func (a Algorithm) Description() string { return catalogue[a].description }

// UsesBias reports whether Options.Bias has any effect.
func (a Algorithm) UsesBias() bool { return a == Sidewinder || a == BinaryTree }

func (a Algorithm) isMaze() bool {
	_, is := catalogue[a].carver.(maze)
	return is
}
