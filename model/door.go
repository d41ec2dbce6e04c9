package model

import "slices"

// DoorSides returns where a letter must have walls. That is nowhere unless it is a door or a secret wall.
func (g *Legend) DoorSides(t Tile) Sides {
	if !g.Role(t).Opens() {
		return ""
	}
	custom, _ := g.Custom(t)
	return custom.Between
}

// DoorsNeedWalls reports whether some letter has DoorSides.
func (g *Legend) DoorsNeedWalls() bool {
	return slices.ContainsFunc(g.custom, func(t CustomTile) bool { return t.Role.Opens() && t.Between != "" })
}

// FitDoor returns the letter that a door must have among its neighbours: its own, or that of the
// other direction. If neither fits, it returns the door and false. Any other tile fits everywhere.
func (g *Legend) FitDoor(door Tile, isWall func(Direction) bool) (Tile, bool) {
	northSouth, westEast := isWall(North) && isWall(South), isWall(West) && isWall(East)
	switch sides := g.DoorSides(door); {
	case sides == "", northSouth && sides != WestEast, westEast && sides != NorthSouth:
		return door, true
	case northSouth || westEast:
		turned := g.RotatedDoor(door)
		return turned, turned != door
	}
	return door, false
}

// RotatedDoor returns a door's letter after a quarter turn, and any other tile as it is. The letters of
// the two directions pair up in their order. Without a partner, a door that has no direction stands in.
func (g *Legend) RotatedDoor(door Tile) Tile {
	own, other := NorthSouth, WestEast
	switch g.DoorSides(door) {
	case NorthSouth:
	case WestEast:
		own, other = other, own
	default:
		return door
	}
	for _, sides := range [...]Sides{other, AnySides, ""} {
		if partners := g.doorsLike(door, sides); len(partners) > 0 {
			return partners[slices.Index(g.doorsLike(door, own), door)%len(partners)]
		}
	}
	return door
}

func (g *Legend) doorsLike(door Tile, sides Sides) (doors []Tile) {
	for _, t := range g.custom {
		if t.Role == g.Role(door) && t.Between == sides {
			doors = append(doors, t.Letter)
		}
	}
	return doors
}
