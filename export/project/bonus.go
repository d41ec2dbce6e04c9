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

// spareLetters stand in for letters of bonusAlphabet that a game uses for something else.
const spareLetters = "56789IJLQRUVYZ"

// missingBonusTiles returns the tiles of bonusAlphabet whose role has no letter yet.
func missingBonusTiles(declared []model.CustomTile) (missing []model.CustomTile) {
	isFree := func(letter rune) bool {
		return !slices.ContainsFunc(slices.Concat(declared, missing), func(t model.CustomTile) bool { return rune(t.Letter) == letter })
	}
	for _, tile := range bonusAlphabet {
		letters := string(rune(tile.Letter)) + spareLetters
		hasRole := slices.ContainsFunc(declared, func(t model.CustomTile) bool { return t.Role == tile.Role })
		if i := strings.IndexFunc(letters, isFree); i >= 0 && !hasRole {
			tile.Letter = model.Tile(letters[i])
			missing = append(missing, tile)
		}
	}
	return missing
}
