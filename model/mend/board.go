package mend

import (
	"iter"
	"slices"

	"cubber/model"
)

// board holds a level's roles in one slice, for searching and changing. A margin of empty
// space gives every cell four neighbours. As in model.Validate, blank rows that split
// the map are left out.
type board struct {
	level   *model.Level // as it was before the changes
	legend  *model.Legend
	roles   []model.Role
	stride  int
	width   int   // up to and including the right border
	rowAt   []int // the grid row of each of the board's rows
	changes []model.Change
}

// spot is a cell's index on a board.
type spot int32

// nowhere is a corner of the margin, which no search reaches.
const nowhere spot = 0

func newBoard(l *model.Level) *board {
	b := &board{level: l, legend: l.Legend(), stride: l.Width + 2, width: l.Width}
	if l.Format == model.Ber {
		b.width = usualWidth(l)
	}
	first, last := slices.IndexFunc(l.Rows, hasTiles), l.Height()-1
	for last >= 0 && !hasTiles(l.Rows[last]) {
		last--
	}
	for y, row := range l.Rows {
		// The empty space above and below a .cub is room for walls.
		if hasTiles(row) || l.Format == model.Cub && (y < first || y > last) {
			b.rowAt = append(b.rowAt, y)
		}
	}
	b.roles = make([]model.Role, b.stride*(len(b.rowAt)+2))
	played := l.WithSpacesAsFloor()
	for i, y := range b.rowAt {
		roles := b.roles[b.spotAt(0, i):]
		for x, t := range played.Rows[y].Tiles {
			roles[x] = b.legend.RouteRole(t)
		}
	}
	return b
}

// A boardStep is a step that only changes cells.
type boardStep func(task, *board) error

func onBoard(steps ...boardStep) step {
	return func(t task, l *model.Level) (*model.Level, error) {
		b := newBoard(l)
		for _, s := range steps {
			if err := t.ctx.Err(); err != nil {
				return nil, err
			}
			if err := s(t, b); err != nil {
				return nil, err
			}
		}
		return b.result(), nil
	}
}

func (b *board) set(at spot, t model.Tile) {
	b.roles[at] = b.legend.RouteRole(t)
	b.changes = append(b.changes, model.Change{Cell: b.cell(at), Tile: t})
}

func (b *board) result() *model.Level { return b.level.Paint(b.changes...) }

func (b *board) spotAt(x, row int) spot { return spot((row+1)*b.stride + x + 1) }

func (b *board) position(at spot) (x, row int) { return int(at)%b.stride - 1, int(at)/b.stride - 1 }

func (b *board) cell(at spot) model.Cell {
	x, row := b.position(at)
	return model.Cell{X: x, Y: b.rowAt[row]}
}

// spotOf is the inverse of cell. What the board leaves out is nowhere.
func (b *board) spotOf(c model.Cell) spot {
	row, found := slices.BinarySearch(b.rowAt, c.Y)
	if !found || !b.level.Contains(c) {
		return nowhere
	}
	return b.spotAt(c.X, row)
}

// spots yields the board without its margin, in reading order.
func (b *board) spots() iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for row := range b.rowAt {
			for x := range b.level.Width {
				if !yield(b.spotAt(x, row)) {
					return
				}
			}
		}
	}
}

func (b *board) find(role model.Role) []spot {
	var found []spot
	for at := range b.spots() {
		if b.roles[at] == role {
			found = append(found, at)
		}
	}
	return found
}

func (b *board) has(role model.Role) bool { return slices.Contains(b.roles, role) }

// beside lists the four neighbours, in the order of model.Directions.
func (b *board) beside(at spot) [4]spot {
	down := spot(b.stride)
	return [4]spot{at - down, at + 1, at + down, at - 1}
}

func (b *board) around(at spot) [8]spot {
	down := spot(b.stride)
	return [8]spot{at - down - 1, at - down, at - down + 1, at - 1, at + 1, at + down - 1, at + down, at + down + 1}
}

// isInside reports whether a spot lies within the border.
func (b *board) isInside(at spot) bool {
	x, row := b.position(at)
	return x > 0 && x < b.width-1 && row > 0 && row < len(b.rowAt)-1
}

// isEnclosed reports whether floor there would open neither the map nor a corner.
func (b *board) isEnclosed(at spot) bool {
	if !b.isInside(at) {
		return false
	}
	for _, near := range b.around(at) {
		if b.roles[near] == model.Void {
			return false
		}
	}
	return true
}

// isOpen reports whether the player can stand there. Unknown tiles are most often doors or enemies.
func (b *board) isOpen(at spot) bool { return b.level.Rules.Passable(b.roles[at]) }

// isObstacle reports whether a bonus tile stands in the way there.
func (b *board) isObstacle(at spot) bool { return b.roles[at].Walkable() && !b.isOpen(at) }

func (b *board) isDiggable(at spot) bool { return b.roles[at] == model.Wall && b.isEnclosed(at) }

// plainTile is floor where that is safe and joins other ground, and else wall.
func (b *board) plainTile(at spot) model.Tile {
	if beside := b.beside(at); b.isEnclosed(at) && slices.ContainsFunc(beside[:], b.isOpen) {
		return floor
	}
	return wall
}
