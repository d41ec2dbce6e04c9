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
		door, fits := b.legend.FitDoor(l.At(b.cell(at)), func(d model.Direction) bool { return b.roles[b.beside(at)[d]].IsWall() })
		if !fits {
			door = floor
		}
		b.set(at, door)
	}
	return nil
}

// removeBlockedDoors makes floor of each door that has a third wall, because removing that wall could open the map.
func removeBlockedDoors(t task, b *board) error {
	l := b.result()
	for at := range b.spots() {
		if !b.roles[at].Opens() || !t.hasCell(b.cell(at)) || b.legend.DoorSides(l.At(b.cell(at))) == "" {
			continue
		}
		walls := 0
		for _, near := range b.beside(at) {
			if b.roles[near].IsWall() {
				walls++
			}
		}
		if walls > 2 {
			b.set(at, floor)
		}
	}
	return nil
}

func (b *board) isBesideDoor(at spot) bool {
	beside := b.beside(at)
	return slices.ContainsFunc(beside[:], func(near spot) bool { return b.roles[near].Opens() })
}
