package sheet

import (
	"fmt"
	"image"
	"slices"
)

// Grid says where the tiles of a sheet lie. A tile is named by its column and its row.
type Grid struct {
	Tile    image.Point
	Margin  image.Point // Left of and above the first tile.
	Spacing image.Point // Between two tiles.
}

// Check says why the grid has no tile in a sheet of a size.
func (g Grid) Check(size image.Point) error {
	switch {
	case min(g.Tile.X, g.Tile.Y) < 1 || min(g.Margin.X, g.Margin.Y, g.Spacing.X, g.Spacing.Y) < 0:
		return fmt.Errorf("a tile needs at least one pixel, and the margin and the spacing cannot be less than 0")
	case g.Tile.X > size.X || g.Tile.Y > size.Y:
		return fmt.Errorf("a tile of %d×%d pixels does not fit in the image, which has %d×%d", g.Tile.X, g.Tile.Y, size.X, size.Y)
	case g.Margin.X > size.X-g.Tile.X || g.Margin.Y > size.Y-g.Tile.Y:
		return fmt.Errorf("the margin leaves no room for a tile of %d×%d pixels", g.Tile.X, g.Tile.Y)
	case max(g.Spacing.X, g.Spacing.Y) > max(size.X, size.Y):
		return fmt.Errorf("the spacing is larger than the image, which has %d×%d pixels", size.X, size.Y)
	}
	return nil
}

// Step returns the distance from one tile to the next.
func (g Grid) Step() image.Point { return g.Tile.Add(g.Spacing) }

// Count returns how many columns and rows of whole tiles a sheet of a size has.
func (g Grid) Count(size image.Point) image.Point {
	room := size.Sub(g.Margin).Add(g.Spacing)
	return image.Pt(room.X/g.Step().X, room.Y/g.Step().Y)
}

// Box returns the pixels of a tile.
func (g Grid) Box(tile image.Point) image.Rectangle {
	corner := g.Margin.Add(image.Pt(tile.X*g.Step().X, tile.Y*g.Step().Y))
	return image.Rectangle{corner, corner.Add(g.Tile)}
}

// Nearest returns the tile that has a pixel, or else one beside it.
func (g Grid) Nearest(pixel, size image.Point) image.Point {
	pixel, count := pixel.Sub(g.Margin), g.Count(size)
	return image.Pt(max(0, min(pixel.X/g.Step().X, count.X-1)), max(0, min(pixel.Y/g.Step().Y, count.Y-1)))
}

// MostPicks bounds the tiles that are picked at once.
const MostPicks = 4096

// Range lists the tiles of the rectangle between two, a row at a time. It starts at
// from, so a drag to the left runs the frames backwards. It ends after MostPicks.
func Range(from, to image.Point) (tiles []image.Point) {
	way := to.Sub(from)
	for row := range abs(way.Y) + 1 {
		for column := range abs(way.X) + 1 {
			if len(tiles) == MostPicks {
				return tiles
			}
			tiles = append(tiles, from.Add(image.Pt(column*sign(way.X), row*sign(way.Y))))
		}
	}
	return tiles
}

// Toggled returns the picked tiles without the others if it has them all, and else with those that it lacks at its end.
func Toggled(picked, others []image.Point) []image.Point {
	if added := without(others, picked); len(added) > 0 {
		all := slices.Concat(picked, added)
		return all[:min(len(all), MostPicks)]
	}
	return without(picked, others)
}

func without(tiles, unwanted []image.Point) []image.Point {
	set := make(map[image.Point]bool, len(unwanted))
	for _, tile := range unwanted {
		set[tile] = true
	}
	return slices.DeleteFunc(slices.Clone(tiles), func(tile image.Point) bool { return set[tile] })
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return max(-1, min(n, 1)) }
