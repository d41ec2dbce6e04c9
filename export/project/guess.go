package project

import (
	"slices"
	"strings"
	"unicode"

	"cubber/model"
)

// Guess returns the additions that would declare the levels' unknown letters and
// header lines. What looks like a slip of the keyboard is left to be mended.
func Guess(levels ...*model.Level) model.Custom {
	var guess model.Custom
	var declared []model.CustomHeader
	var letters [unicode.MaxASCII + 1]sighting
	for _, level := range levels {
		guess = guess.With(guessHeaders(level))
		declared = append(declared, level.Rules.Declared().Headers...)
		sightLetters(level, &letters)
	}
	declared = append(declared, guess.Headers...)
	for letter, seen := range letters {
		if seen.format != "" {
			tile := guessTile(model.Tile(letter), seen)
			tile.Header = headerFor(tile, declared)
			guess.Tiles = append(guess.Tiles, tile)
		}
	}
	return guess
}

// sighting is where an unknown letter was found.
type sighting struct {
	format   model.Format // empty if nowhere
	inBorder bool
}

func sightLetters(level *model.Level, letters *[unicode.MaxASCII + 1]sighting) {
	legend, standard := level.Legend(), level.WithRules(level.Rules.Mandatory()).Legend()
	hasZero := slices.ContainsFunc(level.Rows, func(row model.Row) bool { return slices.Contains(row.Tiles, '0') })
	for c := range level.Find(model.Unknown) {
		letter := level.At(c)
		capital := model.Tile(unicode.ToUpper(rune(letter)))
		if !isLetter(letter) || standard.Role(capital) != model.Unknown || capital == 'O' && !hasZero {
			continue
		}
		letters[letter].format = level.Format
		for _, d := range model.Directions() {
			if legend.Role(level.At(c.Step(d))) == model.Void {
				letters[letter].inBorder = true
			}
		}
	}
}

// usualLetter is what students' games tend to mean by some capitals.
type usualLetter struct {
	letters string
	role    model.Role
	name    string
}

func usualLetters(format model.Format) []usualLetter {
	shared := []usualLetter{{"D", model.Door, "Door"}, {"G", model.Enemy, "Ghost"}, {"MXZ", model.Enemy, "Enemy"}, {"T^", model.Trap, "Trap"}}
	if format == model.Ber {
		return append(shared, usualLetter{"IKNFABHVRLUY", model.Enemy, "Enemy"}, usualLetter{"S", model.Trap, "Spikes"})
	}
	return append(shared, usualLetter{"O", model.Door, "Open door"}, usualLetter{"K", model.Pickup, "Key"}, usualLetter{"ACHP", model.Pickup, "Pickup"})
}

func guessTile(letter model.Tile, seen sighting) model.CustomTile {
	suffix := " " + string(rune(letter)) // since several letters may get one name
	if seen.inBorder {
		return model.CustomTile{Letter: letter, Role: model.Wall, Name: "Wall" + suffix}
	}
	for _, usual := range usualLetters(seen.format) {
		if strings.ContainsRune(usual.letters, unicode.ToUpper(rune(letter))) {
			if usual.letters == string(rune(letter)) {
				suffix = ""
			}
			return model.CustomTile{Letter: letter, Role: usual.role, Name: usual.name + suffix}
		}
	}
	return model.CustomTile{Letter: letter, Role: model.Decoration, Name: "Decoration" + suffix}
}

// headerFor returns the one of the header lines that seems to hold a tile's art, if any.
func headerFor(tile model.CustomTile, headers []model.CustomHeader) model.Element {
	for _, fits := range []func(model.Element) bool{
		func(id model.Element) bool { return string(id) == string(rune(tile.Letter)) },
		func(id model.Element) bool { return tile.Role == model.Door && namesDoor(id) },
		func(id model.Element) bool { return tile.Letter == '2' && id == model.SpriteTexture },
	} {
		for _, h := range headers {
			if h.Kind == model.TextureValue && fits(h.ID) {
				return h.ID
			}
		}
	}
	return ""
}

func namesDoor(id model.Element) bool {
	return slices.Contains([]string{"D", "DO", "DR", "DOOR"}, strings.ToUpper(string(id)))
}
