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
	leaks := j.checkClosed()
	j.checkFloorReached(leaks)
}

// checkClosed reports leaks and open corners, and returns where the leaks are in the survey.
func (j *judge) checkClosed() (leaks []int32) {
	var open, corners cellList
	roles, stride := j.roles, j.stride
	for i, role := range roles {
		if role != Void {
			continue
		}
		// Looking from the void touches few cells, since most maps have little of it.
		for _, beside := range [...]int{i - stride, i - 1, i + 1, i + stride} {
			if j.walkable(beside) {
				leaks = append(leaks, int32(beside))
			}
		}
		for _, d := range [...][2]int{{-1, -stride}, {1, -stride}, {-1, stride}, {1, stride}} {
			if j.walkable(i+d[0]+d[1]) && roles[i+d[0]] == Wall && roles[i+d[1]] == Wall {
				corners.add(j.cell(i))
				break
			}
		}
	}
	slices.Sort(leaks)
	leaks = slices.Compact(leaks)
	for _, i := range leaks {
		open.add(j.cell(int(i)))
	}
	j.reportEach(open, func([]Cell) Problem {
		return Problem{Code: NotClosed, Message: "the map is open here: floor touches the void",
			Advice: "put walls (1) between the floor and every space or edge"}
	})
	j.reportEach(corners, func([]Cell) Problem {
		return Problem{Code: OpenCorner, Message: "this corner is missing, so the void touches the floor diagonally, which some games refuse",
			Advice: "put a wall (1) in the corner"}
	})
	return leaks
}

func (j *judge) walkable(index int) bool {
	return uint(index) < uint(len(j.roles)) && j.roles[index].Walkable()
}

func (j *judge) checkFloorReached(leaks []int32) {
	if j.spawns.total == 0 {
		j.skip(UnreachableFloor)
		return
	}
	f := j.floodFromSpawns()
	for _, i := range leaks { // floor outside the walls has its problem already
		f.visit(i)
	}
	f.spread(true)
	j.reportEach(f.missed(Floor), func([]Cell) Problem {
		return Problem{Code: UnreachableFloor, Message: "the player cannot reach this floor",
			Advice: "open a way to it, or fill it with walls (1)"}
	})
}
