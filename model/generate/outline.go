package generate

import "cubber/model"

// raggedOutline returns a shape of one piece that touches all four sides of
// a grid of at least 2×2, and lacks at least its top left corner.
func (j *job) raggedOutline(width, height int) *grid {
	// The row and the column of the heart stay whole.
	heart := model.Cell{X: j.between((width+2)/3, width*2/3), Y: j.between((height+2)/3, height*2/3)}
	top, bottom := j.bites(width, heart.X, height), j.bites(width, heart.X, height)
	left, right := j.bites(height, heart.Y, width), j.bites(height, heart.Y, width)
	outline := newGrid(width, height, false)
	outline.flood(j, heart, func(c model.Cell) bool {
		bitten := c.Y < top[c.X] || c.Y >= height-bottom[c.X] || c.X < left[c.Y] || c.X >= width-right[c.Y]
		return c.X == heart.X || c.Y == heart.Y || !bitten && c != model.Cell{}
	})
	return outline
}

// bites returns how deep a side is eaten away along its length: in steps, and not at all at the spared place.
func (j *job) bites(length, spared, breadth int) []int {
	depths := make([]int, length)
	for from := 0; from < length; {
		to := min(length, from+j.between(1+length/12, 1+length/5))
		if depth := j.between(0, (breadth+1)/4); spared < from || spared >= to {
			for i := from; i < to; i++ {
				depths[i] = depth
			}
		}
		from = to
	}
	return depths
}
