package generate

import "cubber/model"

// raggedOutline returns a shape of one piece that touches all four sides of
// a grid of at least 2×2, and lacks at least its top left corner.
func (j *job) raggedOutline(width, height int) *grid {
	// The row and the column of the centre stay whole.
	centre := model.Cell{X: j.between((width+2)/3, width*2/3), Y: j.between((height+2)/3, height*2/3)}
	top, bottom := j.edgeCuts(width, centre.X, height), j.edgeCuts(width, centre.X, height)
	left, right := j.edgeCuts(height, centre.Y, width), j.edgeCuts(height, centre.Y, width)
	outline := newGrid(width, height, false)
	outline.flood(j, centre, func(c model.Cell) bool {
		cutAway := c.Y < top[c.X] || c.Y >= height-bottom[c.X] || c.X < left[c.Y] || c.X >= width-right[c.Y]
		return c.X == centre.X || c.Y == centre.Y || !cutAway && c != model.Cell{}
	})
	return outline
}

// edgeCuts returns how deep one side is cut away at each place along it. Nothing is cut at the kept place.
func (j *job) edgeCuts(length, kept, breadth int) []int {
	depths := make([]int, length)
	for from := 0; from < length; {
		to := min(length, from+j.between(1+length/12, 1+length/5))
		if depth := j.between(0, (breadth+1)/4); kept < from || kept >= to {
			for i := from; i < to; i++ {
				depths[i] = depth
			}
		}
		from = to
	}
	return depths
}
