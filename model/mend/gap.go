package mend

import (
	"slices"

	"cubber/model"
)

// maxGapsTried bounds closeGap, in which each try reads the whole map.
const maxGapsTried = 8

// closeGap walls the one missing cell through which a room of spaces reaches the outside, if there is one.
// Without it, closeLeaks would build walls around the player in the middle of that room.
func closeGap(t task, b *board) error {
	if !b.level.Rules.SpaceIsFloor {
		return nil
	}
	var leaks []spot
	for at := range b.spots() {
		if b.isLeak(at) && b.isInside(at) && t.hasCell(b.cell(at)) {
			leaks = append(leaks, at)
		}
	}
	gaps := slices.DeleteFunc(b.wayOut(leaks), func(at spot) bool { return !b.isBetweenWalls(at) })
	for _, gap := range gaps[:min(len(gaps), maxGapsTried)] {
		closed := newBoard(b.level.Paint(model.Change{Cell: b.cell(gap), Tile: wall}))
		if !slices.ContainsFunc(leaks, closed.isLeak) && (t.everywhere || len(leaks) == len(t.cells)) {
			b.set(gap, wall)
			break
		}
	}
	return nil
}

// wayOut returns the shortest way through empty space from the edge of the grid to one of the starts.
func (b *board) wayOut(starts []spot) (way []spot) {
	cameFrom := make([]spot, len(b.roles))
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; !b.isInside(at) {
			for ; cameFrom[at] != nowhere; at = cameFrom[at] {
				way = append(way, at)
			}
			return way
		}
		for _, next := range b.beside(queue[0]) {
			if b.roles[next] == model.Void && cameFrom[next] == nowhere {
				cameFrom[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	return nil
}

func (b *board) isBetweenWalls(at spot) bool {
	isWall := func(d model.Direction) bool { return b.roles[b.beside(at)[d]].IsWall() }
	return isWall(model.North) && isWall(model.South) || isWall(model.West) && isWall(model.East)
}
