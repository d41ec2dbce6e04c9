package mend

import (
	"slices"

	"cubber/model"
)

// fixDoors gives each door the letter of its direction. One that is not between two walls
// becomes floor, because new walls could shut the player in.
func fixDoors(t task, b *board) error {
	if !b.legend.DoorsNeedWalls() {
		return nil
	}
	l := b.result()
	for at := range b.spots() {
		if !b.roles[at].Opens() || !t.hasCell(b.cell(at)) {
			continue
		}
		door, fits := b.legend.FitDoor(l.At(b.cell(at)), func(d model.Direction) bool { return b.roles[b.beside(at)[d]] == model.Wall })
		if !fits {
			door = floor
		}
		b.set(at, door)
	}
	return nil
}

func (b *board) isBesideDoor(at spot) bool {
	beside := b.beside(at)
	return slices.ContainsFunc(beside[:], func(near spot) bool { return b.roles[near].Opens() })
}
