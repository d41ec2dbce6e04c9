package learn

import (
	"slices"

	"cubber/model"
)

var (
	refusalWords = vocabularyOf("error* err invalid")
	pictureWords = vocabularyOf("img* image* tex* sprite* xpm png frame*")
	countedWords = vocabularyOf("player* exit* p e")
)

// learnNeededEnemy notes that a so_long refuses a map without an enemy, if its code says so and none of its levels disagrees.
func (s *study) learnNeededEnemy() {
	hazards := s.hazardLetters()
	if s.format != model.Ber || len(hazards) == 0 {
		return
	}
	isPeaceful := func(l *level) bool {
		return !slices.ContainsFunc(hazards, func(t model.Tile) bool { return slices.Contains(l.letters, t) })
	}
	game := s.fullest()
	levels := s.levelsOf(game)
	isAsked := slices.ContainsFunc(game.code.statements, needsHazard) ||
		slices.ContainsFunc(game.code.statements, wantsOneOfThree) && allHaveOne(levels, hazards)
	if isAsked && !slices.ContainsFunc(levels, isPeaceful) {
		s.custom.NeedsEnemy = true
		s.guessed["rules.needs_enemy"] = true
	}
}

// wantsOneOfThree looks for a test of three counts against 1, whatever their names. The subject has only two: the player and the exit.
func wantsOneOfThree(st *statement) bool {
	tests := 0
	for i := 1; i < len(st.tokens); i++ {
		if st.tokens[i] == (token{numberToken, "1"}) && (st.tokens[i-1].is("==") || st.tokens[i-1].is("!=")) {
			tests++
		}
	}
	return tests == 3
}

// allHaveOne reports whether three or more levels each have exactly one cell with any of the letters.
func allHaveOne(levels []*level, letters []model.Tile) bool {
	return len(levels) >= 3 && !slices.ContainsFunc(levels, func(l *level) bool {
		cells := 0
		for _, row := range l.Rows {
			cells += count(row.Tiles, func(t model.Tile) bool { return slices.Contains(letters, t) })
		}
		return cells != 1
	})
}

func needsHazard(st *statement) bool {
	return !pictureWords.hasAny(st.words()) && (refusesNoEnemy(st) || demandsEnemy(st))
}

func namesRole(tokens []token, m meaning) bool {
	return m.sure.hasAny((&statement{tokens: tokens}).words())
}

func namesHazard(tokens []token) bool {
	return namesRole(tokens, letterMeanings[model.Enemy]) || namesRole(tokens, letterMeanings[model.Trap])
}

// demandsEnemy looks for a test such as enemies > 0 that must hold together with exits == 1.
func demandsEnemy(st *statement) bool {
	start, findsSome, findsOne := 0, false, false
	for i, t := range st.tokens[:max(len(st.tokens)-1, 0)] {
		switch test := t.text + st.tokens[i+1].text; {
		case t.is("|"):
			return false
		case t.is("&"):
			start = i
		case test == ">0" || test == ">=1":
			findsSome = findsSome || namesHazard(st.tokens[start:i])
		case test == "==1":
			findsOne = findsOne || namesRole(st.tokens[start:i], spriteMeanings[model.Exit])
		}
	}
	return findsSome && findsOne
}

// refusesNoEnemy looks for a test such as enemies < 1 that leads to an error, or stands among the parser's other counts.
func refusesNoEnemy(st *statement) bool {
	start, findsNone, hasOr := 0, false, false
	for i, t := range st.tokens {
		switch {
		case t.is("&"): // Then it takes more than a missing enemy.
			return false
		case t.is("|"):
			start, hasOr = i, true
		case i+1 < len(st.tokens) && slices.Contains([]string{"<1", "==0", "<=0", "!=1"}, t.text+st.tokens[i+1].text):
			findsNone = findsNone || namesHazard(st.tokens[start:i])
		}
	}
	return findsNone && (refusalWords.hasAny(st.bodyWords()) || hasOr && countedWords.hasAny(st.words()))
}
