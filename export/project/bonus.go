package project

import (
	"slices"
	"strings"

	"cubber/model"
)

// bonusAlphabet has the letters of the Bonus preset, the bonus samples and Guess. All are free in both formats.
var bonusAlphabet = []model.CustomTile{
	{Letter: 'D', Role: model.Door, Name: "Door"},
	{Letter: 'H', Role: model.Secret, Name: "Secret wall"},
	{Letter: 'K', Role: model.Pickup, Name: "Gem"},
	{Letter: 'T', Role: model.Trap, Name: "Spikes"},
	{Letter: 'G', Role: model.Enemy, Name: "Guard"},
	{Letter: 'M', Role: model.Enemy, Name: "Patrol", Movement: model.Patrols},
	{Letter: 'X', Role: model.Enemy, Name: "Chaser", Movement: model.Chases},
	{Letter: 'B', Role: model.Decoration, Name: "Brazier"},
	{Letter: '3', Role: model.Wall, Name: "Other wall"},
	{Letter: '4', Role: model.Floor, Name: "Other floor"},
}

// presetOnly has the further letters of the Bonus preset. Guess leaves them
// out, because a letter alone does not tell that it breaks, heals or wins.
var presetOnly = []model.CustomTile{
	{Letter: 'L', Role: model.Pickup, Name: "Life", Gives: model.GivesLife},
	{Letter: 'A', Role: model.Pickup, Name: "Ammo", Gives: model.GivesAmmunition},
	{Letter: 'U', Role: model.Decoration, Name: "Barrel", Hits: 1},
	{Letter: '5', Role: model.Wall, Name: "Weak wall", Hits: 3},
	{Letter: 'Q', Role: model.Exit, Name: "Exit"}, // In a .cub, E is the player.
}

// spareLetters stand in for letters of the preset that a game uses for something else.
const spareLetters = "6789IJRVYZ5LQU"

// missingBonusTiles returns the tiles of the preset whose job no letter does yet.
func missingBonusTiles(declared []model.CustomTile) (missing []model.CustomTile) {
	isFree := func(letter rune) bool {
		return !slices.ContainsFunc(slices.Concat(declared, missing), func(t model.CustomTile) bool { return rune(t.Letter) == letter })
	}
	for _, tile := range slices.Concat(bonusAlphabet, presetOnly) {
		letters := string(rune(tile.Letter)) + spareLetters
		isDone := slices.ContainsFunc(declared, func(t model.CustomTile) bool {
			return t.Role == tile.Role && t.Gives == tile.Gives && (t.Hits > 0) == (tile.Hits > 0)
		})
		if i := strings.IndexFunc(letters, isFree); i >= 0 && !isDone {
			tile.Letter = model.Tile(letters[i])
			missing = append(missing, tile)
		}
	}
	return missing
}
