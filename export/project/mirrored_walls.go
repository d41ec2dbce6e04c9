package project

import (
	"slices"
	"strings"

	"cubber/model"
)

func mirroredWallsKey() key { return key{"game", "mirrored_walls"} }

// namedWalls reads a list of directions.
func namedWalls(names []string, found *mistakes) (walls [4]bool) {
	for _, d := range model.Directions() {
		walls[d] = slices.Contains(names, d.String())
		names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == d.String() })
	}
	for _, name := range names {
		found.require(false, mirroredWallsKey(), `%s has %s in it; choose from "north", "south", "west" and "east"`, quote(name))
	}
	return walls
}

// wallList spells the chosen directions as a TOML list.
func wallList(walls [4]bool) string {
	var names []string
	for _, d := range [...]model.Direction{model.North, model.South, model.West, model.East} {
		if walls[d] {
			names = append(names, quote(d.String()))
		}
	}
	return "[" + strings.Join(names, ", ") + "]"
}
