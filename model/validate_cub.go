package model

func checkHasMap(c *checker) {
	if !aMap(c) {
		c.report(Problem{Code: NoMap, Message: "the file has no map",
			Advice: "add rows of 0 and 1 below the header, with one player (N, S, E or W)"})
	}
}

func checkCubBlankLines(c *checker) {
	c.reportGaps(BlankLineInMap, "delete the line, or join the two parts with walls")
}

func checkHasCubPlayer(c *checker) {
	c.reportNone(Spawn, c.players.total, Problem{Code: NoSpawn, Message: "the map has no player",
		Advice: "put one player (N, S, E or W) on the floor"})
}

func checkOneCubPlayer(c *checker) {
	c.reportSeveral(c.players, MultipleSpawns, "the map has %d players")
}

// checkClosed reports leaks and open corners.
func checkClosed(c *checker) {
	var open, corners cellList
	roles, stride := c.roles, c.stride
	for i, role := range roles {
		if role != Void { // Most maps have little empty space, so it is quicker to start from that.
			continue
		}
		for _, beside := range [...]int{i - stride, i - 1, i + 1, i + stride} {
			if c.walkable(beside) {
				if c.leaking == nil {
					c.leaking = make([]bool, len(roles))
				}
				c.leaking[beside] = true
			}
		}
		for _, d := range [...][2]int{{-1, -stride}, {1, -stride}, {-1, stride}, {1, stride}} {
			if c.walkable(i+d[0]+d[1]) && roles[i+d[0]].IsWall() && roles[i+d[1]].IsWall() {
				corners.add(c.cell(i))
				break
			}
		}
	}
	for i, leaks := range c.leaking {
		if leaks {
			open.add(c.cell(i))
		}
	}
	advice := "put walls (1) all around the floor"
	if c.level.Rules.SpaceIsFloor {
		advice = "put walls (1) all around the floor; spaces are floor only in a room that has no gap in its walls"
	}
	c.reportEach(open, Problem{Code: NotClosed, Message: "the map is open here: the floor touches empty space", Advice: advice})
	c.reportEach(corners, Problem{Code: OpenCorner, Message: "this corner has no wall, which some games refuse",
		Advice: "put a wall (1) in the corner"})
}

func (c *checker) walkable(index int) bool {
	return uint(index) < uint(len(c.roles)) && c.roles[index].Walkable()
}

func checkFloorReached(c *checker) {
	grid := c.roleGrid
	if c.exits.total > 0 { // The checker's own grid has been flooded.
		grid = newRoleGrid(c.level)
	}
	f := grid.floodFromPlayers()
	for i, leaks := range c.leaking {
		if leaks { // Floor outside the walls has its problem already.
			f.spreadFrom(i)
		}
	}
	f.crossExits()
	floor := f.missed(Floor)
	f.crossHazards()
	behindHazards, behindWalls := f.reachedSince(floor, Floor)
	c.reportEach(behindWalls, Problem{Code: UnreachableFloor, Message: "the player cannot reach this floor",
		Advice: "open a way to it, or fill it with walls (1)"})
	c.reportEach(behindHazards, Problem{Code: UnreachableFloor, Message: "an enemy or a trap blocks the way to this floor",
		Advice: adviceOnHazards})
}
