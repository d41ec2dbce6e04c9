package solong

import (
	"image"
	"slices"

	"cubber/model"
)

// A grid says where a picture shows the cells of a map.
type grid struct {
	tile   int
	origin image.Point // It may be some pixels off.
}

const smallestTile = 8

func (g grid) area(c model.Cell) image.Rectangle {
	return image.Rect(0, 0, g.tile, g.tile).Add(g.origin).Add(image.Pt(c.X, c.Y).Mul(g.tile))
}

// findGrid reads the grid from the picture of a level that has three collectibles in three rows.
// It looks for what the picture shows just three times, lying as they do. So it needs no sprite,
// and a frame around the map, a counter or a camera does not mislead it. Failing that, the map must just fill the window.
func findGrid(picture *image.RGBA, level *model.Level) (g grid, found bool) {
	cells := slices.Collect(level.Find(model.Collectible))
	if len(cells) != 3 {
		return grid{}, false
	}
	votes, bounds := map[int]int{}, map[int]image.Rectangle{}
	for _, places := range placesOfDetails(picture) {
		tile := spacingOf(places, cells)
		if tile < smallestTile {
			continue
		}
		for _, p := range places[:len(places)/3] {
			votes[tile]++
			bounds[tile] = bounds[tile].Union(image.Rectangle{p, p.Add(image.Pt(2, 2))})
		}
		if votes[tile] > votes[g.tile] {
			g.tile = tile
		}
	}
	const fewestVotes = 8
	isShown := votes[g.tile] >= fewestVotes
	if !isShown {
		g.tile = picture.Rect.Dx() / level.Width
	}
	fillsWindow := picture.Rect.Size() == image.Pt(level.Width, level.Height()).Mul(g.tile)
	switch {
	case fillsWindow && g.tile >= smallestTile:
		return g, true
	case !isShown:
		return grid{}, false
	}
	g.origin = middle(bounds[g.tile]).Sub(middle(g.area(cells[0])))
	return g, true
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// placesOfDetails groups the pixels that differ from a neighbour by how they and their neighbours look, in reading order.
func placesOfDetails(picture *image.RGBA) map[[3]colour][]image.Point {
	places := map[[3]colour][]image.Point{}
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y-1; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X-1; x++ {
			detail := [3]colour{colourAt(picture, x, y), colourAt(picture, x+1, y), colourAt(picture, x, y+1)}
			if detail[0] != detail[1] || detail[0] != detail[2] {
				places[detail] = append(places[detail], image.Pt(x, y))
			}
		}
	}
	return places
}

// spacingOf returns the tile size at which the places are one shape in each of three cells, or 0.
func spacingOf(places []image.Point, cells []model.Cell) (tile int) {
	third := len(places) / 3
	if len(places)%3 != 0 {
		return 0
	}
	tile = (places[third].Y - places[0].Y) / (cells[1].Y - cells[0].Y)
	for i, p := range places {
		cell := cells[i/third]
		if p != places[i%third].Add(image.Pt(cell.X-cells[0].X, cell.Y-cells[0].Y).Mul(tile)) {
			return 0
		}
	}
	return tile
}
