package project

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"cubber/model"
)

// Guess returns the additions that would declare the levels' unknown letters and
// header lines. What looks like a typing mistake is left to be fixed.
func Guess(levels ...*model.Level) model.Custom {
	var guess model.Custom
	var declared []model.CustomHeader
	var letters [unicode.MaxASCII + 1]letterUse
	for _, level := range levels {
		guess = guess.With(guessHeaders(level))
		declared = append(declared, level.Rules.Declared().Headers...)
		noteUnknownLetters(level, &letters)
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

// letterUse is where an unknown letter was found.
type letterUse struct {
	format   model.Format // empty if nowhere
	inBorder bool
}

func noteUnknownLetters(level *model.Level, letters *[unicode.MaxASCII + 1]letterUse) {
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

// usualRole returns what a capital most often means in students' games.
// That is its role in bonusAlphabet, except where those games are known to differ.
func usualRole(capital rune, format model.Format) model.Role {
	isOneOf := func(in model.Format, letters string) bool {
		return format == in && strings.ContainsRune(letters, capital)
	}
	switch {
	case capital == 'Z', isOneOf(model.Ber, "ABFHIKLNRUVY"):
		return model.Enemy
	case capital == '^', isOneOf(model.Ber, "S"):
		return model.Trap
	case isOneOf(model.Cub, "O"):
		return model.Door
	case isOneOf(model.Cub, "ACP"):
		return model.Pickup
	case unicode.IsDigit(capital):
		return model.Decoration
	}
	if i := slices.IndexFunc(bonusAlphabet, func(t model.CustomTile) bool { return rune(t.Letter) == capital }); i >= 0 {
		return bonusAlphabet[i].Role
	}
	return model.Decoration
}

func guessTile(letter model.Tile, seen letterUse) model.CustomTile {
	role := usualRole(unicode.ToUpper(rune(letter)), seen.format)
	if seen.inBorder {
		role = model.Wall
	}
	if i := slices.IndexFunc(bonusAlphabet, func(t model.CustomTile) bool { return t.Letter == letter && t.Role == role }); i >= 0 {
		return bonusAlphabet[i]
	}
	name := strings.ToUpper(role.Name()[:1]) + role.Name()[1:]
	return model.CustomTile{Letter: letter, Role: role, Name: fmt.Sprintf("%s %c", name, letter)} // Several letters may have one role.
}

// headerFor returns the one of the header lines that seems to hold a tile's texture, if any.
func headerFor(tile model.CustomTile, headers []model.CustomHeader) model.Element {
	for _, fits := range []func(model.Element) bool{
		func(id model.Element) bool { return string(id) == string(rune(tile.Letter)) },
		func(id model.Element) bool { return tile.Role == model.Door && namesDoor(id) },
		func(id model.Element) bool { return tile.Letter == '2' && id == model.SpriteTexture },
	} {
		for _, h := range headers {
			if h.Kind.HasPaths() && fits(h.ID) {
				return h.ID
			}
		}
	}
	return ""
}

func namesDoor(id model.Element) bool {
	return slices.Contains([]string{"D", "DO", "DR", "DOOR"}, strings.ToUpper(string(id)))
}
