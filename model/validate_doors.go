package model

import "fmt"

// checkDoors reports each door that lacks its two walls, or has the letter of the other direction.
func checkDoors(c *checker) {
	if !c.legend.DoorsNeedWalls() {
		return
	}
	steps := [...]int{North: -c.stride, East: 1, South: c.stride, West: -1}
	for i, role := range c.roles {
		if !role.Opens() {
			continue
		}
		at := c.cell(i)
		door := c.level.At(at)
		wanted, fits := c.legend.FitDoor(door, func(d Direction) bool { return c.roles[i+steps[d]].IsWall() })
		_, mayFit := c.legend.FitDoor(door, func(d Direction) bool { return c.roles[i+steps[d]].IsWall() || c.roles[i+steps[d]] == Unknown })
		switch {
		case fits && wanted != door:
			c.report(Problem{Code: MisplacedDoor, Cells: []Cell{at}, WantedLetter: wanted,
				Message: fmt.Sprintf("the door %v has the letter of the other direction", door),
				Advice:  fmt.Sprintf("write %v for a door between these two walls", wanted)})
		case !mayFit: // An unknown letter may be a wall, and has a problem of its own.
			c.report(Problem{Code: MisplacedDoor, Cells: []Cell{at},
				Message: fmt.Sprintf(missingWalls(c.legend.DoorSides(door)), door),
				Advice:  "add the walls, move the door, or change it to floor (0)"})
		}
	}
}

// checkDoorsLeadSomewhere reports each door that has a third wall besides the two that it needs.
func checkDoorsLeadSomewhere(c *checker) {
	if !c.legend.DoorsNeedWalls() {
		return
	}
	for i, role := range c.roles {
		if !role.Opens() {
			continue
		}
		walls := 0
		for _, step := range [...]int{-c.stride, 1, c.stride, -1} {
			if c.roles[i+step].IsWall() {
				walls++
			}
		}
		if door := c.level.At(c.cell(i)); walls > 2 && c.legend.DoorSides(door) != "" {
			c.report(Problem{Code: BlockedDoor, Cells: []Cell{c.cell(i)},
				Message: fmt.Sprintf("the door %v has a wall in front of it, and some games refuse that", door),
				Advice:  "remove that wall, or change the door to floor (0)"})
		}
	}
}

func missingWalls(sides Sides) (format string) {
	switch sides {
	case NorthSouth:
		return "the door %v needs a wall above it and a wall below it"
	case WestEast:
		return "the door %v needs a wall on its left and a wall on its right"
	}
	return "the door %v needs walls on two opposite sides"
}
