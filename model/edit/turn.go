package edit

import "cubber/model"

// Turn is a flip or a rotation.
type Turn uint8

// The turns.
const (
	FlipAcross Turn = iota // left and right change places
	FlipDown               // top and bottom change places
	Rotate                 // a quarter turn clockwise
)

func (t Turn) String() string {
	return [...]string{"Flip horizontally", "Flip vertically", "Rotate"}[t]
}

// Tile returns a tile after the turn. Only a player or a door whose letter has a direction changes.
func (t Turn) Tile(tile model.Tile, legend *model.Legend) model.Tile {
	switch role := legend.Role(tile); {
	case role.Opens() && t == Rotate:
		return legend.RotatedDoor(tile)
	case role != model.Spawn:
		return tile
	}
	facing, _ := legend.Facing(tile)
	sideways := facing == model.East || facing == model.West
	switch {
	case t == Rotate:
		facing = facing.Turn(1)
	case sideways == (t == FlipAcross):
		facing = facing.Turn(2)
	}
	return legend.SpawnTile(facing)
}

// Clip returns a clip after the turn.
func (t Turn) Clip(c *Clip) *Clip { return c.turned(t) }

func (c *Clip) turned(t Turn) *Clip {
	size := c.bounds.Size()
	source := func(x, y int) (int, int) { return size.X - 1 - x, y }
	switch t {
	case FlipDown:
		source = func(x, y int) (int, int) { return x, size.Y - 1 - y }
	case Rotate:
		size.X, size.Y = size.Y, size.X
		source = func(x, y int) (int, int) { return y, size.X - 1 - x }
	}
	return newClip(size, c.legend, func(cell model.Cell) model.Tile {
		cell.X, cell.Y = source(cell.X, cell.Y)
		return t.Tile(c.at(cell), c.legend)
	})
}

// TurnMap returns the whole level flipped or rotated.
func TurnMap(l *model.Level, t Turn) *model.Level {
	clip := Copy(l, SelectAll(l)).turned(t)
	size, padding := clip.bounds.Size(), emptyTile(l)
	turned := model.Build(l.Format, size.X, size.Y, func(c model.Cell) model.Tile {
		if tile := clip.at(c); tile != model.NoTile {
			return tile
		}
		return padding
	})
	for y := range min(size.Y, l.Height()) { // line ends belong to the file, and do not turn
		turned.Rows[y].End = l.Rows[y].End
	}
	return l.WithMap(turned)
}
