package testpack

import (
	"fmt"
	"slices"
	"strings"

	"cubber/model"
)

// spareBer is used for the problems for which the user's map has no room.
var spareBer = []string{
	"111111111",
	"100000001",
	"10P010C01",
	"100000001",
	"10C010E01",
	"100000001",
	"111111111",
}

func berRecipes(level *model.Level) []recipe {
	return slices.Concat(borderRecipes(model.OpenBorder), gapRecipes(model.BlankLine), berShapeRecipes(),
		berObjectRecipes(level.Legend()), trickyBerRecipes(), []recipe{largeBerRecipe(level.Rules)}, disputedBerRecipes(level.Rules))
}

func berShapeRecipes() []recipe {
	recipes := []recipe{
		withProblem(model.BlankLine, "before-map", "a blank line comes before the map", insert(firstRow, "")),
		disputed(model.BlankLine, "after-map", "blank lines follow the map", insert(pastTheEnd, "", "")),
		withProblem(model.BadChar, "space", "a space is on the floor", put(floor, " ")),
		withProblem(model.BadChar, "trailing-space", "a row ends in a space", extend(middleRow, " ")),
		withProblem(model.OpenBorder, "collectible", "a collectible is in the top wall", put(edge(model.North), "C")),
		withProblem(model.OpenBorder, "exit", "the exit is in the right wall", without("E", put(edge(model.East), "E"))),
		withProblem(model.OpenBorder, "player", "the player is in the left wall", without("P", put(edge(model.West), "P"))),
	}
	for _, row := range []struct {
		name string
		pick rowPicker
	}{{"first", firstRow}, {"middle", middleRow}, {"last", lastRow}} {
		recipes = append(recipes,
			withProblem(model.NotRectangular, row.name+"-row-long", fmt.Sprintf("the %s row is a tile too long", row.name), extend(row.pick, "1")),
			withProblem(model.NotRectangular, row.name+"-row-short", fmt.Sprintf("the %s row is a tile too short", row.name), shorten(row.pick)))
	}
	return recipes
}

func berObjectRecipes(legend *model.Legend) []recipe {
	return []recipe{
		withProblem(model.NoPlayer, "", "there is no player", replace("P", '0')),
		withProblem(model.NoExit, "", "there is no exit", replace("E", '0')),
		withProblem(model.NoCollectible, "", "there is no collectible", replace(lettersOf(legend, model.Collectible), '0')),
		withProblem(model.MultiplePlayers, "", "there are two players", put(floor, "P")),
		withProblem(model.MultiplePlayers, "side-by-side", "two players stand side by side", withMap("1111111", "1PP0CE1", "1111111")),
		withProblem(model.MultipleExits, "", "there are two exits", put(floor, "E")),
		withProblem(model.MultipleExits, "side-by-side", "two exits lie side by side", withMap("1111111", "1PC0EE1", "1000001", "1111111")),
		withProblem(model.UnreachableCollectible, "walled-in", "one collectible is walled in", walledIn("C")),
		withProblem(model.UnreachableCollectible, "only-one", "the only collectible is walled in", without(lettersOf(legend, model.Collectible), walledIn("C"))),
		withProblem(model.UnreachableCollectible, "diagonal", "only a diagonal step leads to a collectible",
			withMap("111111", "1PC0E1", "100011", "1111C1", "111111")),
		withProblem(model.UnreachableExit, "walled-in", "the exit is walled in", without("E", walledIn("E"))),
		withProblem(model.UnreachableExit, "diagonal", "only a diagonal step leads to the exit",
			withMap("111111", "1PC011", "1001E1", "111111")),
		withProblem(model.UnreachableExit, "other-room", "a wall divides the map, with the exit beyond it",
			withMap("11111111", "1P001001", "100C10E1", "11111111")),
	}
}

func trickyBerRecipes() []recipe {
	return []recipe{
		valid("smallest", "the map is as small as possible", withMap("11111", "1PCE1", "11111")),
		valid("one-column", "the map is three tiles wide", withMap("111", "1E1", "1C1", "1P1", "111")),
		valid("square", "a square is a rectangle too", withMap("11111", "1P001", "10C01", "100E1", "11111")),
		valid("exit-first", "the player starts beside the exit, and must come back", withMap("1111111", "1EP00C1", "1111111")),
		valid("player-last", "the player is in the last free cell", withMap("111111", "1E0001", "10C0P1", "111111")),
		valid("all-collectibles", "all the floor is collectibles", replace("0", 'C')),
		valid("sealed-floor", "some empty floor cannot be reached", walledIn("0")),
		valid("around-the-exit", "the way to a collectible leads around the exit", withMap("1111111", "1P0E0C1", "1100011", "1111111")),
		valid("dead-ends", "a collectible lies in each direction",
			withMap("11111111", "111C1111", "11101111", "1C0P00C1", "111011E1", "111C1111", "11111111")),
		valid("x-and-y", "the player is in column 2 of row 4, and the only way leads through column 4 of row 2",
			withMap("1111111", "1000CE1", "1011111", "1P11111", "1111111")),
		valid("exit-apart", "walls lie where the row of the player meets the column of the exit, and the other way round",
			withMap("111111", "1P0111", "110C11", "1110E1", "111111")),
		valid("spiral", "the only way winds in all four directions",
			withMap("111111111", "1P0000001", "111111101", "1000CE101", "101111101", "100000001", "111111111")),
	}
}

// largeBerRecipe has many rows but few columns, since a game draws every tile of its window.
func largeBerRecipe(rules model.Rules) recipe {
	const rows = 100
	r := valid("large", fmt.Sprintf("the map has %d rows", rows), withMap(room(8, rows, "PCE")...))
	switch _, fit := rules.Screen(); {
	case rows <= fit:
		return r
	case rules.Severity(model.ExceedsScreen) == model.Off: // A game that scrolls or shrinks its tiles may still have a limit.
		return disputed("", r.name, r.fault, r.edit)
	}
	return withProblem(model.ExceedsScreen, r.name, r.fault, r.edit) // The game may refuse it, but must not crash.
}

func disputedBerRecipes(rules model.Rules) []recipe {
	behindExit := disputed(model.UnreachableCollectible, "behind-exit", "the only way to a collectible is through the exit",
		withMap("1111111", "1P0E0C1", "1111111"))
	if rules.ExitPassable {
		behindExit.code = ""
	}
	columns, rows := rules.Screen()
	wall := strings.Repeat("1", columns+5)
	return []recipe{
		behindExit,
		withProblem(model.ExceedsScreen, "wide", "the map is wider than a 1920×1080 screen",
			withMap(wall, "1PC"+strings.Repeat("0", columns)+"E1", wall)),
		withProblem(model.ExceedsScreen, "tall", "the map is taller than a 1920×1080 screen",
			withMap(slices.Concat([]string{"111", "1P1", "1C1"}, slices.Repeat([]string{"101"}, rows), []string{"1E1", "111"})...)),
	}
}

// walledIn adds a walled cell below the map, where it is in the way of nothing.
func walledIn(tile string) edit {
	return func(d draft) []draft {
		wall := strings.Repeat("1", d.width())
		added := []string{"1" + tile + wall[min(2, len(wall)):], wall}
		if len(d.rows)+len(added) == d.width() { // Many games refuse a square map.
			added = append(added, wall)
		}
		return insert(pastTheEnd, added...)(d)
	}
}

// shorten offers to take a tile out of a row, and leaves the walls at its ends.
func shorten(row rowPicker) edit {
	return put(func(d draft, c model.Cell) bool { return c.Y == row(d) && c.X > 0 && c.X < d.width()-1 }, "")
}
