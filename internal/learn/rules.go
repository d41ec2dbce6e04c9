package learn

import (
	"slices"
	"strings"

	"cubber/model"
)

// A relaxation is a rule of the subject that a game may drop.
type relaxation struct {
	key   string // in cubber.toml
	grant func(*model.Rules)
	// believed decides whether the levels that need the relaxation are playable, or wrong under an innocent name.
	believed func(s *study, needing []*level) bool
}

var relaxations = []relaxation{
	{"severity.multiple-exits", switchOff(model.MultipleExits), allowsSeveral('E', spriteMeanings[model.Exit].sure, "e ex door")},
	{"severity.multiple-players", switchOff(model.MultiplePlayers), allowsSeveral('P', spriteMeanings[model.Spawn].sure, "p pl start*")},
	{"severity.multiple-spawns", switchOff(model.MultipleSpawns), func(s *study, needing []*level) bool { return len(needing) > 1 && s.areCommon(needing) }},
	{"severity.no-collectible", switchOff(model.NoCollectible), func(s *study, needing []*level) bool {
		return s.areCommon(filter(needing, func(l *level) bool { return len(l.letters) > 0 }))
	}},
	{"rules.space_is_floor", func(r *model.Rules) { r.SpaceIsFloor = true }, func(s *study, needing []*level) bool {
		return slices.ContainsFunc(needing, isMostlySpaces) || len(needing) > 2 && s.areCommon(needing)
	}},
	{"rules.hazards_block", func(r *model.Rules) { r.HazardsPassable = true }, passes((*study).hazardLetters)},
	{"rules.exit_blocks", func(r *model.Rules) { r.ExitPassable = true }, passes((*study).exitLetters)},
}

func switchOff(code model.Code) func(*model.Rules) {
	return func(r *model.Rules) { *r, _ = r.WithSeverity(code, model.Off) } // None of these codes is locked.
}

// learnRules grants the relaxations that playable levels need, and then drops the levels that are still invalid.
func (s *study) learnRules() {
	rules := &s.settings.Rules
	rules.Custom = &s.custom
	s.whole = slices.Clone(s.levels)
	strict := filter(s.levels, func(l *level) bool { return !isValid(l, *rules) })
	granted := s.fewestOf(relaxations, strict)
	for _, r := range granted {
		s.guessed[r.key] = true
	}
	*rules = withRelaxations(*rules, granted)
	s.levels = filter(s.levels, func(l *level) bool { return !slices.Contains(strict, l) || isValid(l, *rules) })
	lenient := *rules
	lenient.Custom = new(s.custom) // A copy, without the demands on the bonus levels that are learned next.
	for _, l := range s.levels {
		l.Level = l.WithRules(lenient)
	}
	s.learnNeededLines()
	s.learnNeededEnemy()
	s.learnScrolling()
	if s.custom.IsZero() {
		rules.Custom = nil
	}
}

// fewestOf takes each relaxation away in turn, and gives it back if levels that are believed need it.
// If they are not believed, it starts again without that one, since another may serve them instead.
func (s *study) fewestOf(offered []relaxation, strict []*level) []relaxation {
	rules, granted := s.settings.Rules, offered
	doubtful := filter(strict, func(l *level) bool { return isValid(l, withRelaxations(rules, offered)) })
	for _, r := range slices.Backward(offered) {
		isOther := func(other relaxation) bool { return other.key != r.key }
		others := filter(granted, isOther)
		switch needing := filter(doubtful, func(l *level) bool { return !isValid(l, withRelaxations(rules, others)) }); {
		case len(needing) == 0:
			granted = others
		case !r.believed(s, needing):
			return s.fewestOf(filter(offered, isOther), doubtful)
		}
	}
	return granted
}

func withRelaxations(rules model.Rules, granted []relaxation) model.Rules {
	for _, r := range granted {
		r.grant(&rules)
	}
	return rules
}

func isValid(l *level, rules model.Rules) bool { return len(errorsOf(l.Level, rules)) == 0 }

// isMostlySpaces tells a level that is drawn with spaces from one that has a hole in its floor.
func isMostlySpaces(l *level) bool {
	spaces, zeros := 0, 0
	for _, row := range l.Rows {
		inside := strings.TrimSpace(string(model.AppendTiles(nil, row.Tiles)))
		spaces, zeros = spaces+strings.Count(inside, " "), zeros+strings.Count(inside, "0")
	}
	return spaces >= 8 && spaces > 4*zeros
}

// areCommon reports whether so many levels agree that they are no mistake.
func (s *study) areCommon(levels []*level) bool {
	n := count(levels, func(l *level) bool { return !l.amongWrong })
	return n > 0 && n*4 >= len(s.levels)
}

// allowsSeveral believes levels with several of a letter, unless their program's code asks for exactly one.
func allowsSeveral(letter model.Tile, names vocabulary, shortNames string) func(*study, []*level) bool {
	short := vocabularyOf(shortNames)
	isNamed := func(words []string) bool { return names.hasAny(words) || short.hasAny(words) }
	return func(s *study, needing []*level) bool {
		return slices.ContainsFunc(needing, func(l *level) bool {
			c := s.programOf(l).code
			if len(c.mentions[letter]) == 0 {
				return s.areCommon(needing) && len(needing) > 1
			}
			return !l.amongWrong && !c.demandsOne(letter, isNamed)
		})
	}
}

var onlyOneWords = vocabularyOf("only exactly duplicate* multiple many more single unique")

// demandsOne looks for a test such as exits != 1, and for a message such as "too many exits".
func (c *code) demandsOne(letter model.Tile, isNamed func(words []string) bool) bool {
	for _, st := range c.statements {
		start := 0
		for i, t := range st.tokens {
			if t.is("|") || t.is("&") {
				start = i
			}
			if t.kind == stringToken && onlyOneWords.isIn(t.text) && isNamed(filter(wordsOf(t.text), func(w string) bool { return len(w) > 2 })) && !slices.Contains(wordsOf(t.text), "least") {
				return true
			}
			if i+1 == len(st.tokens) || !(c.number(st.tokens[i+1]) == 1 && (t.is("!=") || t.is(">")) || c.number(st.tokens[i+1]) == 2 && t.is(">=")) {
				continue
			}
			counted := &statement{tokens: st.tokens[start:i]}
			if isNamed(counted.words()) || slices.ContainsFunc(counted.tokens, func(t token) bool { return c.literal(t) == token{charToken, string(rune(letter))} }) {
				return true
			}
		}
	}
	return false
}

// learnScrolling switches exceeds-screen off for a game whose levels are larger than a screen on purpose.
func (s *study) learnScrolling() {
	if s.format != model.Ber {
		return
	}
	width, height := s.settings.Rules.Screen()
	large := count(s.levels, func(l *level) bool { return l.Width > width || l.Height() > height })
	if large > 0 && s.code.hasName(scrollWords.isIn) || large > 2 && large*2 > len(s.levels) {
		switchOff(model.ExceedsScreen)(&s.settings.Rules)
		s.guessed["severity.exceeds-screen"] = true
	}
}
