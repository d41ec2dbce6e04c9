package testpack

import (
	"slices"
	"strings"

	"cubber/model"
)

// spareCub takes the faults for which the user's map has no room.
var spareCub = []string{
	"111111111",
	"100000001",
	"100000001",
	"100000N01",
	"100000001",
	"111111111",
}

const spawns = "NESW" // in the order of model.Directions

func cubRecipes() []recipe {
	return slices.Concat(borderRecipes(model.NotClosed), gapRecipes(model.BlankLineInMap), leakRecipes(),
		spawnRecipes(), cubShapeRecipes())
}

func leakRecipes() []recipe {
	recipes := []recipe{
		invalid(model.NotClosed, "inner-hole", "a space lies in the middle of the floor", put(openFloor, " ")),
		invalid(model.NotClosed, "inner-wall", "the wall around an inner void has floor in it",
			drawn("1111111", "1N00001", "1011101", "101 001", "1011101", "1000001", "1111111")),
		invalid(model.NotClosed, "row-above-short", "floor lies past the end of the row above", drawn("1111", "1N0001", "111111")),
		invalid(model.NotClosed, "row-below-short", "floor lies past the end of the row below", drawn("111111", "1N0001", "1111")),
		invalid(model.NotClosed, "under-indent", "floor lies below the spaces that start a row", drawn("  1111", "100N01", "111111")),
		invalid(model.NotClosed, "other-room", "a room that the player cannot reach is open", drawn("1111111", "1N01000", "1111111")),
		invalid(model.NotClosed, "no-last-row", "the bottom wall is missing", drawn("11111", "1N001", "10001")),
		invalid(model.NotClosed, "no-first-row", "the top wall is missing", drawn("10001", "1N001", "11111")),
	}
	for _, side := range model.Directions() {
		name := sideName(side)
		recipes = append(recipes,
			invalid(model.NotClosed, name+"-space", "the "+name+" wall has a gap in it", put(edge(side), " ")),
			invalid(model.NotClosed, name+"-spawn", "the spawn is in the "+name+" wall", without(spawns, put(edge(side), "N"))))
	}
	return recipes
}

func openFloor(d draft, c model.Cell) bool {
	sides := model.Directions()
	return floor(d, c) && !slices.ContainsFunc(sides[:], func(side model.Direction) bool { return !floor(d, c.Step(side)) })
}

func spawnRecipes() []recipe {
	recipes := []recipe{invalid(model.NoSpawn, "", "there is no spawn", replace(spawns, '0'))}
	for _, facing := range model.Directions() {
		letter, name := spawns[facing], facing.String()
		recipes = append(recipes,
			invalid(model.MultipleSpawns, name, "a second spawn faces "+name, put(floor, string(letter))),
			valid("facing-"+name, "the spawn faces "+name, replace(spawns, rune(letter))))
	}
	return recipes
}

func cubShapeRecipes() []recipe {
	wall := strings.Repeat("1", 200)
	return []recipe{
		invalid(model.NoMap, "", "the file ends after the header", drawn()),
		invalid(model.BlankLineInMap, "second-map", "a block of walls follows the map after a blank line", insert(pastTheEnd, "", "111", "111")),

		valid("smallest", "the map is as small as can be", drawn("111", "1N1", "111")),
		valid("indented", "every row starts with spaces",
			one(func(d draft) draft { return d.withEachRow(func(row string) string { return "    " + row }) })),
		valid("ragged", "the rows start and end in different columns",
			drawn("    1111", "  111001111", "11100000001", "1000N001111", "11111111")),
		valid("inner-void", "walls enclose a void inside the map",
			drawn("1111111", "1N00001", "1011101", "101 101", "1011101", "1000001", "1111111")),
		valid("loose-walls", "some walls stand apart from the room", drawn("11111  1", "10N01", "11111 11")),
		valid("long-rows", "the rows are 200 tiles long", drawn(wall, "1E"+strings.Repeat("0", len(wall)-3)+"1", wall)),

		disputed(model.OpenCorner, "", "the void touches the floor diagonally", drawn(" 1111", "10001", "10N01", "11111")),
		disputed(model.UnreachableFloor, "", "a closed room cannot be reached", drawn("1111111", "1N01001", "1111111")),
		disputed(model.Spacing, "row-end", "a row ends in spaces", extend(middleRow, "  ")),
		disputed("", "blank-lines-after-map", "blank lines follow the map", insert(pastTheEnd, "", "")),
	}
}
