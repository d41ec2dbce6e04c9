package generate

import (
	"math/bits"

	"cubber/model"
)

// lattice is a maze as rooms and the passages between neighbours. On the
// level's grid, rooms are the odd cells and walls or passages lie between.
type lattice struct {
	width, height int
	passages      []uint8 // for each room, a bit for each open direction
}

func newLattice(width, height int) *lattice {
	return &lattice{width, height, make([]uint8, width*height)}
}

func (l *lattice) contains(room model.Cell) bool {
	return room.X >= 0 && room.Y >= 0 && room.X < l.width && room.Y < l.height
}

func (l *lattice) at(room model.Cell) *uint8 { return &l.passages[room.Y*l.width+room.X] }

func (l *lattice) isOpen(room model.Cell, d model.Direction) bool { return *l.at(room)&(1<<d) != 0 }

func (l *lattice) join(room model.Cell, d model.Direction) {
	*l.at(room) |= 1 << d
	*l.at(room.Step(d)) |= 1 << d.Turn(2)
}

// openDeadEnds gives a share of the dead ends a second way out, which makes loops.
func (l *lattice) openDeadEnds(dice dice, percent int) {
	if percent == 0 {
		return
	}
	for i := range l.passages {
		if bits.OnesCount8(l.passages[i]) != 1 || !dice.chance(percent) {
			continue
		}
		room := model.Cell{X: i % l.width, Y: i / l.width}
		var closed []model.Direction
		for _, d := range model.Directions() {
			if l.contains(room.Step(d)) && !l.isOpen(room, d) {
				closed = append(closed, d)
			}
		}
		l.join(room, closed[dice.below(len(closed))])
	}
}

// stretch draws the lattice at exactly this size. For an even size one line of
// walls is doubled: its passages grow longer, and the maze stays as it was.
func (l *lattice) stretch(base *model.Level, width, height int, dice dice) *model.Level {
	squeezeX, squeezeY := squeezer(width, l.width, dice), squeezer(height, l.height, dice)
	legend := base.Legend()
	wall, floor := legend.Tile(model.Wall), legend.Tile(model.Floor)
	return base.WithMap(model.Build(base.Format, width, height, func(c model.Cell) model.Tile {
		x, y := squeezeX(c.X), squeezeY(c.Y)
		room := model.Cell{X: (x - 1) / 2, Y: (y - 1) / 2}
		switch {
		case x == 0 || y == 0:
		case x%2 == 1 && y%2 == 1,
			y%2 == 1 && l.isOpen(room, model.East),
			x%2 == 1 && l.isOpen(room, model.South):
			return floor
		}
		return wall
	}))
}

// squeezer maps a coordinate of the level to one of a grid of odd size.
func squeezer(size, rooms int, dice dice) func(int) int {
	doubled := size
	if size%2 == 0 {
		doubled = 2 + 2*dice.below(rooms-1)
	}
	return func(n int) int {
		if n > doubled {
			return n - 1
		}
		return n
	}
}
