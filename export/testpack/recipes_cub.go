package testpack

import (
	"fmt"
	"slices"

	"cubber/model"
)

// spareCub is used for the problems for which the user's map has no room.
var spareCub = []string{
	"111111111",
	"100000001",
	"100000001",
	"100000N01",
	"100000001",
	"111111111",
}

const playerLetters = "NESW" // in the order of model.Directions

func cubRecipes() []recipe {
	return slices.Concat(borderRecipes(model.NotClosed), gapRecipes(model.BlankLineInMap), leakRecipes(),
		playerRecipes(), cubShapeRecipes())
}

func leakRecipes() []recipe {
	recipes := []recipe{
		withProblem(model.NotClosed, "inner-hole", "a space lies in the middle of the floor", put(openFloor, " ")),
		withProblem(model.NotClosed, "inner-wall", "the wall around empty space inside the map has floor in it",
			withMap("1111111", "1N00001", "1011101", "101 001", "1011101", "1000001", "1111111")),
		withProblem(model.NotClosed, "void-on-right", "empty space lies to the right of floor, inside a row", withMap("111 111", "1N0 111", "111 111")),
		withProblem(model.NotClosed, "void-on-left", "empty space lies to the left of floor, inside a row", withMap("111 111", "111 0N1", "111 111")),
		withProblem(model.NotClosed, "row-above-short", "floor lies past the end of the row above", withMap("1111", "1N0001", "111111")),
		withProblem(model.NotClosed, "row-below-short", "floor lies past the end of the row below", withMap("111111", "1N0001", "1111")),
		withProblem(model.NotClosed, "under-indent", "floor lies below the spaces that start a row", withMap("  1111", "100N01", "111111")),
		withProblem(model.NotClosed, "other-room", "a room that the player cannot reach is open", withMap("1111111", "1N01000", "1111111")),
		withProblem(model.NotClosed, "no-last-row", "the bottom wall is missing", withMap("11111", "1N001", "10001")),
		withProblem(model.NotClosed, "no-first-row", "the top wall is missing", withMap("10001", "1N001", "11111")),
	}
	for _, side := range model.Directions() {
		name := sideName(side)
		recipes = append(recipes,
			withProblem(model.NotClosed, name+"-space", fmt.Sprintf("the %s wall has a gap in it", name), put(edge(side), " ")),
			withProblem(model.NotClosed, name+"-spawn", fmt.Sprintf("the player is in the %s wall", name), without(playerLetters, put(edge(side), "N"))))
	}
	return recipes
}

func openFloor(d draft, c model.Cell) bool {
	sides := model.Directions()
	return floor(d, c) && !slices.ContainsFunc(sides[:], func(side model.Direction) bool { return !floor(d, c.Step(side)) })
}

func playerRecipes() []recipe {
	recipes := []recipe{withProblem(model.NoSpawn, "", "there is no player", replace(playerLetters, '0'))}
	for _, facing := range model.Directions() {
		letter, name := playerLetters[facing], facing.String()
		recipes = append(recipes,
			withProblem(model.MultipleSpawns, name, fmt.Sprintf("a second player faces %s", name), put(floor, string(letter))),
			valid("facing-"+name, fmt.Sprintf("the player faces %s", name), replace(playerLetters, rune(letter))))
	}
	return recipes
}

func cubShapeRecipes() []recipe {
	return []recipe{
		withProblem(model.NoMap, "", "the file ends after the header", withMap()),
		withProblem(model.BlankLineInMap, "second-map", "a block of walls follows the map after a blank line", insert(pastTheEnd, "", "111", "111")),

		valid("smallest", "the map is as small as possible", withMap("111", "1N1", "111")),
		valid("player-last", "the player is in the last free cell", withMap("111111", "100001", "100001", "1000W1", "111111")),
		valid("indented", "every row starts with spaces",
			one(func(d draft) draft { return d.withEachRow(func(row string) string { return "    " + row }) })),
		valid("ragged", "the rows start and end in different columns",
			withMap("    1111", "  111001111", "11100000001", "1000N001111", "11111111")),
		valid("inner-void", "walls enclose empty space inside the map",
			withMap("1111111", "1N00001", "1011101", "101 101", "1011101", "1000001", "1111111")),
		valid("loose-walls", "some walls stand apart from the room", withMap("11111  1", "10N01", "11111 11")),
		valid("long-rows", fmt.Sprintf("the rows are %d tiles long", longRow), withMap(room(longRow, 3, "E")...)),
		valid("large", "the map is one room of 500×500 tiles", withMap(room(500, 500, "E")...)),

		withProblem(model.OpenCorner, "", "empty space touches the floor diagonally", withMap(" 1111", "10001", "10N01", "11111")),
		withProblem(model.UnreachableFloor, "", "a closed room cannot be reached", withMap("1111111", "1N01001", "1111111")),
		withProblem(model.Spacing, "row-end", "a row ends in spaces", extend(middleRow, "  ")),
		disputed("", "blank-lines-after-map", "blank lines follow the map", insert(pastTheEnd, "", "")),
	}
}
