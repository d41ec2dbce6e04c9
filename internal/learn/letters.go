package learn

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"cubber/model"
)

// learnLetters declares the letters that the code knows and that a level has, or that the code lists and explains.
func (s *study) learnLetters() {
	for letter := model.Tile('!'); letter <= '~'; letter++ {
		if len(s.levelsWith(letter)) > 0 && !s.hasLetter(letter) {
			s.levels = filter(s.levels, func(l *level) bool { return !slices.Contains(l.letters, letter) })
		}
	}
	legend := s.readLegend()
	subject := (&model.Level{Format: s.format}).Legend()
	for letter := model.Tile('!'); letter <= '~'; letter++ {
		isUsed := len(s.levelsWith(letter)) > 0
		if subject.Role(letter) != model.Unknown || !isUsed && (!s.code.lists(letter) || !s.code.knows(letter, s.format) || s.settings.Dialect2020) {
			continue
		}
		if isUsed && !slices.ContainsFunc(s.levelsWith(letter), func(l *level) bool { return !l.isDividedBy(letter) }) {
			continue
		}
		if role, points := s.roleOf(letter, legend[letter]); isUsed || points >= sureEvidence/2 {
			s.custom.Tiles = append(s.custom.Tiles, s.describe(letter, role, legend[letter]))
			s.guessIf(points < sureEvidence || !isUsed || role == model.Floor, "tiles."+string(rune(letter))) // No word says floor outright.
		}
	}
	s.doubtSharedMovement()
	s.learnLetterArt()
	s.learnDoorSides()
	s.numberNames()
}

// hasLetter believes the maps only if the code has no letters to ask about.
func (s *study) hasLetter(letter model.Tile) bool {
	if len(s.code.mentions) > 0 {
		// One level is not believed against a parser whose list has other bonus letters.
		isStray := len(s.levelsWith(letter)) == 1 && !s.code.lists(letter) && s.listsBonusLetters()
		return s.code.knows(letter, s.format) && !isStray
	}
	levels := filter(s.levelsWith(letter), func(l *level) bool { return !l.amongWrong })
	return len(levels) > 1 || len(levels) == 1 && saysBonus(levels[0].file)
}

func (s *study) listsBonusLetters() bool {
	return slices.ContainsFunc(s.levels, func(l *level) bool { return slices.ContainsFunc(l.letters, s.code.lists) })
}

func (s *study) levelsWith(letter model.Tile) []*level {
	return filter(s.levels, func(l *level) bool { return slices.Contains(l.letters, letter) })
}

func (s *study) describe(letter model.Tile, role model.Role, legend []string) model.CustomTile {
	tile := model.CustomTile{Letter: letter, Role: role, Name: role.Name()}
	names := s.code.namesOf(letter)
	if len(names) == 0 {
		names = filter(legend, func(word string) bool { return letterMeanings[role].strength([]string{word}) > 0 })
		names = names[:min(len(names), 1)]
	}
	if slices.ContainsFunc(names, isReadable) {
		tile.Name = strings.Join(names, " ")
	}
	first, size := utf8.DecodeRuneInString(tile.Name)
	tile.Name = string(unicode.ToUpper(first)) + tile.Name[size:]
	tile.Header = s.headerOf(tile)
	if role == model.Enemy {
		tile.Movement = s.code.movementOf(names)
	}
	tile.Walkable = role == model.Decoration && s.code.walksThrough(letter)
	tile.Mandatory = s.bonus != nil && s.mandatory.code != s.code && s.mandatory.code.lists(letter) &&
		slices.ContainsFunc(s.levelsWith(letter), func(l *level) bool { return !saysBonus(l.file) })
	return tile
}

// isReadable is false of the words of a constant such as DC or NMY_VT, which are no name to show.
func isReadable(word string) bool { return len(word) > 2 && strings.ContainsAny(word, "aeiou") }

// numberNames tells letters of one name apart, for the palette.
func (s *study) numberNames() {
	uses := map[string]int{}
	for _, tile := range s.custom.Tiles {
		uses[tile.Name]++
	}
	for i, tile := range s.custom.Tiles {
		if uses[tile.Name] > 1 {
			s.custom.Tiles[i].Name += " " + string(rune(tile.Letter))
		}
	}
}

// movementOf looks for a function such as move_enemy.
func (c *code) movementOf(names []string) model.Movement {
	does := func(verbs vocabulary) bool {
		return anyKey(c.functions, func(function string) bool {
			words := wordsOf(function)
			isEnemy := letterMeanings[model.Enemy].sure.hasAny(words) || enemyKinds.hasAny(words) || vocabularyFrom(names).hasAny(words)
			return isEnemy && verbs.hasAny(words)
		})
	}
	switch {
	case does(chaseWords):
		return model.Chases
	case does(patrolWords):
		return model.Patrols
	}
	return model.Stands
}

// doubtSharedMovement marks enemies that move as guesses if there are several kinds, since move_enemy may move only one of them.
func (s *study) doubtSharedMovement() {
	enemies := filter(s.custom.Tiles, func(t model.CustomTile) bool { return t.Role == model.Enemy })
	for _, enemy := range enemies {
		s.guessIf(len(enemies) > 1 && enemy.Movement != model.Stands, "tiles."+string(rune(enemy.Letter)))
	}
}

// walksThrough reports whether the code treats the letter as it treats floor, and not as it treats walls.
func (c *code) walksThrough(letter model.Tile) bool {
	return walkWords.hasAny(c.namesOf(letter)) || slices.ContainsFunc(c.mentions[letter], func(m mention) bool {
		return len(m.letters) == 1 && walkWords.hasAny(m.bodyWords())
	})
}

// learnDoorSides demands walls beside a door if two letters share out the directions, or if the code checks its doors.
func (s *study) learnDoorSides() {
	checks := anyKey(s.code.functions, func(name string) bool { return doorWords.isIn(name) && checkWords.isIn(name) && !openWords.isIn(name) }) ||
		anyKey(s.code.strings, func(text string) bool { return doorWords.isIn(text) && checkWords.isIn(text) })
	var sides []model.Sides
	for _, tile := range s.custom.Tiles {
		if tile.Role == model.Door {
			sides = append(sides, s.placesOf(tile.Letter).sides())
		}
	}
	isShared := slices.Contains(sides, model.NorthSouth) && slices.Contains(sides, model.WestEast)
	anyHasSides := slices.ContainsFunc(sides, func(own model.Sides) bool { return own != "" })
	for i, tile := range s.custom.Tiles {
		switch own := s.placesOf(tile.Letter).sides(); {
		case tile.Role == model.Door && checks && anyHasSides && len(s.levelsWith(tile.Letter)) == 0:
			s.custom.Tiles[i].Between = model.AnySides // No level shows this door, so it follows the others.
		case tile.Role != model.Door || own == "":
		case isShared:
			s.custom.Tiles[i].Between = own
		case checks:
			s.custom.Tiles[i].Between = model.AnySides
		}
	}
}
