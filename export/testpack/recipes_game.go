package testpack

import (
	"fmt"
	"slices"
	"strings"

	"cubber/model"
)

// gameRecipes try the rules for the map that a game adds to the subject.
func gameRecipes(level *model.Level) (recipes []recipe) {
	legend := level.Legend()
	for _, letter := range legend.Letters() {
		// A name has the letter's number, because not every letter may stand in a file's name.
		name, tile := fmt.Sprintf("letter-%d", letter), string(rune(letter))
		custom, isBonus := legend.Custom(letter)
		switch {
		case custom.Hits > 0:
			recipes = append(recipes, breakableRecipes(level, name, letter)...)
		case legend.Role(letter) == model.Exit && level.Format == model.Cub:
			recipes = append(recipes, cubExitRecipes(level.Rules, name, letter)...)
		case legend.DoorSides(letter) != "":
			recipes = append(recipes, doorRecipes(level.Format, name, letter, legend.DoorSides(letter))...)
		case isBonus && legend.Role(letter) == model.Collectible && level.Format == model.Ber:
			recipes = append(recipes,
				valid("only-"+name, fmt.Sprintf("the only collectible is %v", letter), withMap("11111", "1P"+tile+"E1", "11111")),
				withProblem(model.UnreachableCollectible, name, fmt.Sprintf("the collectible %v is walled in", letter), walledIn(tile)))
		case legend.Role(letter) == model.Scenery:
			recipes = append(recipes, valid("through-"+name, fmt.Sprintf("the only way leads through the decoration %v", letter),
				withMap(corridor(level.Format, tile)...)))
		}
	}
	if level.Format == model.Ber {
		if level.Rules.Declared().NeedsEnemy {
			recipes = append(recipes, withProblem(model.NoEnemy, "", "the map has no enemy", withMap("111111", "1PC0E1", "111111")))
		}
		return append(recipes, severalRecipes(level.Rules)...)
	}
	if level.Rules.SpaceIsFloor {
		recipes = append(recipes,
			valid("floor-of-spaces", "all the floor is spaces", withMap("11111", "1   1", "1 N 1", "1   1", "11111")),
			withProblem(model.NotClosed, "room-of-spaces", "a room of spaces has a gap in its wall", withMap("11 11", "1   1", "1 N 1", "1   1", "11111")))
	}
	return recipes
}

func breakableRecipes(level *model.Level, name string, letter model.Tile) []recipe {
	legend, tile := level.Legend(), string(rune(letter))
	if legend.Hits(letter) == 0 {
		return []recipe{withProblem(model.NoWeapon, name, fmt.Sprintf("the map has a %v, and nothing can break it", letter), withMap(deadEnd(level.Format, tile)...))}
	}
	recipes := []recipe{valid("through-"+name, fmt.Sprintf("the only way leads through %v, which breaks", letter), withMap(corridor(level.Format, tile)...))}
	if legend.Role(letter) == model.Wall {
		rows := corridor(level.Format, "0")
		rows[0] = "111" + tile + "111"
		recipes = append(recipes, withProblem(model.BreakableBorder, name, fmt.Sprintf("the top wall has a %v in it, which breaks", letter), withMap(rows...)))
	}
	return recipes
}

func cubExitRecipes(rules model.Rules, name string, letter model.Tile) []recipe {
	exit := string(rune(letter))
	two := withProblem(model.MultipleExits, name, fmt.Sprintf("there are two exits %v", letter), withMap("1111111", "1"+exit+"0N0"+exit+"1", "1111111"))
	if rules.Severity(model.MultipleExits) == model.Off {
		two = valid("two-exits-"+name, two.fault, two.edit)
	}
	return []recipe{two,
		valid("exit-"+name, fmt.Sprintf("the exit %v is at the end of a corridor", letter), withMap(deadEnd(model.Cub, exit)...)),
		withProblem(model.UnreachableExit, name, fmt.Sprintf("the exit %v is walled in", letter), withMap("1111111", "1E001"+exit+"1", "1111111"))}
}

func severalRecipes(rules model.Rules) (recipes []recipe) {
	if rules.Severity(model.MultipleExits) == model.Off {
		recipes = append(recipes, valid("two-exits", "there are two exits", withMap("1111111", "1EPC0E1", "1111111")))
	}
	if rules.Severity(model.MultiplePlayers) == model.Off {
		recipes = append(recipes,
			valid("two-players", "there are two players", withMap("1111111", "1PCP0E1", "1111111")),
			withProblem(model.NeedsOtherPlayer, "", "only the second player can reach a collectible", withMap("11111111", "1PCE1PC1", "11111111")))
	}
	return recipes
}

// doorRecipes fail no game for playing a map, since the subject does not say where a door may stand.
func doorRecipes(format model.Format, name string, letter model.Tile, sides model.Sides) []recipe {
	door := string(rune(letter))
	fitting, turned := corridor(format, door), transposed(corridor(format, door))
	blocked := deadEnd(format, door)
	if sides == model.WestEast {
		fitting, turned, blocked = turned, fitting, transposed(blocked)
	}
	inRoom := slices.Insert(corridor(format, door), 2, "1000001")
	inRoom = slices.Insert(inRoom, 1, "1000001")
	recipes := []recipe{
		valid("door-"+name, fmt.Sprintf("the door %v is between two walls", letter), withMap(fitting...)),
		disputed(model.MisplacedDoor, "open-floor-"+name, fmt.Sprintf("the door %v has no wall beside it", letter), withMap(inRoom...)),
		disputed(model.BlockedDoor, name, fmt.Sprintf("the door %v has a wall in front of it", letter), withMap(blocked...)),
	}
	if sides != model.AnySides {
		recipes = append(recipes, disputed(model.MisplacedDoor, "turned-"+name,
			fmt.Sprintf("the door %v has its walls on the other two sides", letter), withMap(turned...)))
	}
	return recipes
}

// corridor returns a map whose only way leads from left to right through a tile.
func corridor(format model.Format, tile string) []string {
	if format == model.Ber {
		return []string{"1111111", "1P0" + tile + "CE1", "1111111"}
	}
	return []string{"1111111", "1E0" + tile + "001", "1111111"}
}

// deadEnd returns a corridor whose last cell is a tile.
func deadEnd(format model.Format, tile string) []string {
	if format == model.Ber {
		return []string{"1111111", "1ECP0" + tile + "1", "1111111"}
	}
	return []string{"1111111", "1E000" + tile + "1", "1111111"}
}

func transposed(rows []string) []string {
	columns := make([]string, len(rows[0]))
	for _, row := range rows {
		for x := range columns {
			columns[x] += row[x : x+1]
		}
	}
	return columns
}

func lettersOf(legend *model.Legend, role model.Role) string {
	var letters strings.Builder
	for _, letter := range legend.Letters() {
		if legend.Role(letter) == role {
			letters.WriteRune(rune(letter))
		}
	}
	return letters.String()
}
