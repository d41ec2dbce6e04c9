package model

import "slices"

func (j *judge) checkCubMap() {
	if len(j.rowAt) == 0 {
		j.report(Problem{Code: NoMap, Message: "the file has no map",
			Advice: "add rows of 0 and 1 below the header, with one spawn"})
		j.skip(mapCodes()...)
		return
	}
	j.checkGaps(BlankLineInMap, "delete the line, or join the two parts with walls")
	j.checkLetters()
	j.checkExactlyOne(Spawn, j.spawns, NoSpawn, MultipleSpawns, "spawn", "N, S, E or W")

	// A tab is as wide as each editor likes, so the columns mean nothing until it is gone.
	if slices.ContainsFunc(j.unknown.cells, func(c Cell) bool { return j.level.At(c) == '\t' }) {
		j.skip(NotClosed, UnreachableFloor)
		return
	}
	j.checkFloorReached(j.checkClosed())
}

// checkClosed reports leaks and open corners, and says for each place in the survey whether it leaks; nil if none does.
func (j *judge) checkClosed() (leaking []bool) {
	var open, corners cellList
	roles, stride := j.roles, j.stride
	for i, role := range roles {
		if role != Void {
			continue
		}
		// Looking from the void touches few cells, since most maps have little of it.
		for _, beside := range [...]int{i - stride, i - 1, i + 1, i + stride} {
			if j.walkable(beside) {
				if leaking == nil {
					leaking = make([]bool, len(roles))
				}
				leaking[beside] = true
			}
		}
		for _, d := range [...][2]int{{-1, -stride}, {1, -stride}, {-1, stride}, {1, stride}} {
			if j.walkable(i+d[0]+d[1]) && roles[i+d[0]] == Wall && roles[i+d[1]] == Wall {
				corners.add(j.cell(i))
				break
			}
		}
	}
	for i, leaks := range leaking {
		if leaks {
			open.add(j.cell(i))
		}
	}
	j.reportEach(open, func([]Cell) Problem {
		return Problem{Code: NotClosed, Message: "the map is open here: floor touches the void",
			Advice: "put walls (1) between the floor and every space or edge"}
	})
	j.reportEach(corners, func([]Cell) Problem {
		return Problem{Code: OpenCorner, Message: "this corner is missing, so the void touches the floor diagonally, which some games refuse",
			Advice: "put a wall (1) in the corner"}
	})
	return leaking
}

func (j *judge) walkable(index int) bool {
	return uint(index) < uint(len(j.roles)) && j.roles[index].Walkable()
}

func (j *judge) checkFloorReached(leaking []bool) {
	if j.spawns.total == 0 {
		j.skip(UnreachableFloor)
		return
	}
	f := j.floodFromSpawns()
	for i, leaks := range leaking {
		if leaks { // floor outside the walls has its problem already
			f.spreadFrom(i)
		}
	}
	floor := f.missed(Floor)
	f.crossHazards()
	j.reportUnreached(f, floor, Floor, UnreachableFloor, func([]Cell) string { return "this floor" },
		"open a way to it, or fill it with walls (1)")
}
