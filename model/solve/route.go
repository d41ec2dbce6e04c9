package solve

import "cubber/model"

// Route is a way to finish a level.
type Route struct {
	Solvable   bool
	Reason     string       // why not
	Path       []model.Cell // from the start to the end, both included
	Optimal    bool         // only when that is proven
	LowerBound int          // no route has fewer moves
}

// Moves returns the length of the route.
func (r Route) Moves() int { return max(len(r.Path)-1, 0) }

// Letters spells the moves in U, D, L and R.
func (r Route) Letters() string {
	letters := make([]byte, r.Moves())
	for i := range letters {
		for _, d := range model.Directions() {
			if r.Path[i].Step(d) == r.Path[i+1] {
				letters[i] = "URDL"[d]
			}
		}
	}
	return string(letters)
}
