package export

import "cubber/model"

// addGoals makes a former .cub winnable. It keeps its exit if it can, and else gets one at the
// farthest cell, where it blocks nothing. It has only collectibles that can be reached.
func (c *conversion) addGoals() {
	start, _, ok := c.to.Start()
	if !ok {
		return
	}
	if c.keepExit(start) {
		return
	}
	c.makeRoom(start)
	legend := c.to.Legend()
	collectible := legend.Tile(model.Collectible)
	reached := make([]bool, c.to.Width*c.to.Height())
	exit, cells, collectibles := start, 0, 0
	for cell := range c.to.Reach(start) {
		cells++
		if legend.RouteRole(c.to.At(cell)) != model.Breakable {
			exit = cell
		}
		reached[cell.Y*c.to.Width+cell.X] = true
		if legend.Role(c.to.At(cell)) == model.Collectible {
			collectibles++
		}
	}
	c.dropCollectibles(func(cell model.Cell) bool { return !reached[cell.Y*c.to.Width+cell.X] })
	if legend.Role(c.to.At(exit)) == model.Collectible {
		collectibles--
	}
	c.place(legend.Tile(model.Exit), exit, "An exit is placed at %v.", "An exit takes the place of the %v at %v.")
	if collectibles == 0 {
		c.place(collectible, nthReached(c.to, start, cells/2), "A collectible is placed at %v.", "A collectible takes the place of the %v at %v.")
	}
}

// keepExit reports whether the level can be won by the exit that it has, once it has a collectible. If not, the exit goes.
func (c *conversion) keepExit(start model.Cell) bool {
	legend := c.to.Legend()
	paintExits := func(role model.Role) *model.Level {
		var changes []model.Change
		for cell := range c.to.Find(model.Exit) {
			changes = append(changes, model.Change{Cell: cell, Tile: legend.Tile(role)})
		}
		return c.to.Paint(changes...)
	}
	closed := paintExits(model.Wall)
	if closed == c.to {
		return false
	}
	for range c.to.Find(model.Collectible) {
		return true // It was won the same way as a .cub.
	}
	var floor []model.Cell
	for cell := range closed.Reach(start) {
		if legend.Role(closed.At(cell)) == model.Floor {
			floor = append(floor, cell)
		}
	}
	if len(floor) == 0 {
		c.to = paintExits(model.Floor)
		c.say("The exit moves, because there is no room for a collectible in front of it.")
		return false
	}
	halfway := floor[len(floor)/2]
	c.to = c.to.Paint(model.Change{Cell: halfway, Tile: legend.Tile(model.Collectible)})
	c.say("A collectible is placed at %v.", halfway)
	return true
}

// place paints a tile, and says one of two sentences, which names what is lost under it.
func (c *conversion) place(tile model.Tile, at model.Cell, onFloor, onOther string) {
	if role := c.to.Legend().Role(c.to.At(at)); role == model.Floor || role == model.Unknown {
		c.say(onFloor, at)
	} else {
		c.say(onOther, role.Name(), at)
	}
	c.to = c.to.Paint(model.Change{Cell: at, Tile: tile})
}

// makeRoom digs beside a player who has no two cells to walk to: one for the exit, one for a collectible.
func (c *conversion) makeRoom(start model.Cell) {
	if nthReached(c.to, start, 2) != start {
		return
	}
	legend, towards := c.to.Legend(), model.West
	if start.X < 3 { // Digging west would open the border.
		towards = model.East
		c.to = c.to.Reframe(model.Cell{}, max(c.to.Width, start.X+4), c.to.Height(), legend.Tile(model.Wall))
	}
	near, far := start.Step(towards), start.Step(towards).Step(towards)
	floor := legend.Tile(model.Floor)
	c.to = c.to.Paint(model.Change{Cell: near, Tile: floor}, model.Change{Cell: far, Tile: floor})
	c.say("There is no room for an exit and a collectible, so %v and %v become floor. The map is now %d cells wide.", near, far, c.to.Width)
}

// dropCollectibles paints in batches, since a list of millions of changes would take more memory than the level.
func (c *conversion) dropCollectibles(unreachable func(model.Cell) bool) {
	const batch = 1 << 16
	floor := c.to.Legend().Tile(model.Floor)
	var changes []model.Change
	dropped := 0
	for cell := range c.to.Find(model.Collectible) {
		if !unreachable(cell) {
			continue
		}
		changes = append(changes, model.Change{Cell: cell, Tile: floor})
		dropped++
		if len(changes) == batch {
			c.to, changes = c.to.Paint(changes...), changes[:0]
		}
	}
	c.to = c.to.Paint(changes...)
	if dropped > 0 {
		c.say("The player cannot reach %d of the collectibles, so those become floor.", dropped)
	}
}

// nthReached returns from itself if fewer cells can be reached.
func nthReached(level *model.Level, from model.Cell, n int) model.Cell {
	for cell := range level.Reach(from) {
		if n == 0 {
			return cell
		}
		n--
	}
	return from
}
