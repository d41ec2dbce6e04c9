//go:build linux

package main

import (
	"image"

	"cubber/cmd/internal/desktop"
)

// The tests' maps are small, so that the grid shows all of one with room to spare.
const mapWidth, mapHeight = 9, 6

var (
	emptyHall = rows("111111111", "100000001", "100000001", "100000001", "100000001", "111111111")
	hall      = rows("111111111", "1P0000001", "100000001", "100000001", "100000CE1", "111111111")
)

// board is the map where it lies in the window.
type board struct {
	window desktop.Window
	image.Rectangle
}

// findMap looks for the largest shape of the map's proportions on one of the window's main colours.
func findMap(p desktop.Picture, cells image.Point) (found image.Rectangle) {
	colours := p.Colours()
	for _, backdrop := range colours[:min(3, len(colours))] {
		for _, shape := range p.Shapes(backdrop) {
			cell := shape.Dx() / cells.X
			if cell >= 16 && shape.Size() == cells.Mul(cell) && shape.Dx() > found.Dx() {
				found = shape
			}
		}
	}
	return found
}

// boardWhere waits until the map is seen in a place that satisfies a condition.
func (u *user) boardWhere(what string, condition func(board) bool) (b board) {
	u.t.Helper()
	u.Wait(what, func() bool {
		b = board{u.window, findMap(u.window.Picture(), image.Pt(mapWidth, mapHeight))}
		return !b.Empty() && condition(b)
	})
	return b
}

func (u *user) board() board {
	u.t.Helper()
	return u.boardWhere("the map to show", func(board) bool { return true })
}

func (b board) cellSize() int { return b.Dx() / mapWidth }

// at returns a point of a cell, clear of the camera's handles in its middle and on its sides.
func (b board) at(x, y int) image.Point {
	return b.Min.Add(image.Pt(4*x+1, 4*y+1).Mul(b.cellSize()).Div(4))
}

func (b board) click(x, y int) { b.window.Click(desktop.Left, b.at(x, y)) }

func (b board) drag(x0, y0, x1, y1 int) { b.window.Drag(desktop.Left, b.at(x0, y0), b.at(x1, y1)) }
