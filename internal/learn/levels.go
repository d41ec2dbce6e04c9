package learn

import (
	"cmp"
	"path"
	"slices"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/testpack"
	"cubber/model"
)

// A level is a map whose name does not say that it is wrong.
type level struct {
	*model.Level
	file       string
	letters    []model.Tile // those that the subject lacks
	amongWrong bool         // its folder is mostly maps that are wrong
	hasWarning bool
}

// Only so many maps are read, since each is checked several times.
const (
	maxLevels = 300
	maxCells  = 1_000_000 // of all of them
)

// readLevels keeps the maps that could be playable in some game: whole, closed, and with a player.
func (s *study) readLevels() {
	cells, all, wrong := 0, tally[string]{}, tally[string]{}
	for _, file := range s.maps {
		all[path.Dir(file)]++
		if s.isTestMap(file) {
			wrong[path.Dir(file)]++
			continue
		}
		if len(s.levels) == maxLevels || cells > maxCells {
			s.cut = true
			break
		}
		l, err := export.Decode(s.read(file), s.format)
		if err != nil || l.Width*l.Height() > maxCells/4 {
			continue
		}
		cells += l.Width * l.Height()
		read := &level{Level: l, file: file, letters: unknownLetters(l)}
		if len(l.Rows) > 0 {
			s.decoded = append(s.decoded, read)
		}
		if isWhole(l) {
			s.levels = append(s.levels, read)
		} else {
			wrong[path.Dir(file)]++
		}
	}
	for _, l := range s.levels {
		folder := path.Dir(l.file)
		l.amongWrong = wrong[folder] >= 3 && wrong[folder]*2 > all[folder]
	}
}

// isTestMap also holds for the valid maps of Cubber's own test packs, which tell nothing about the game.
func (s *study) isTestMap(file string) bool { return IsTestMap(file) || testpack.Holds(s.abs(file)) }

// isWhole checks the shape alone, so it takes each unknown letter for a wall.
func isWhole(l *model.Level) bool {
	rules := model.Rules{SpaceIsFloor: true, Custom: &model.Custom{}}
	for _, letter := range unknownLetters(l) {
		rules.Custom.Tiles = append(rules.Custom.Tiles, model.CustomTile{Letter: letter, Role: model.Wall})
	}
	return !slices.ContainsFunc(errorsOf(l, rules), func(code model.Code) bool { return slices.Contains(shapeErrors, code) })
}

var shapeErrors = []model.Code{
	model.Empty, model.NoMap, model.MapNotLast, model.BlankLineInMap, model.BlankLine, model.BadChar, model.NotRectangular, model.OpenBorder,
	model.NotClosed, model.NoPlayer, model.NoSpawn, model.NoExit, model.MissingElement, model.MissingPath, model.ColourRange,
}

func errorsOf(l *model.Level, rules model.Rules) (codes []model.Code) {
	for _, p := range model.Validate(l.WithRules(rules)).Problems {
		if p.Severity() == model.Error && !slices.Contains(codes, p.Code) {
			codes = append(codes, p.Code)
		}
	}
	return codes
}

// unknownLetters returns those that cubber.toml could declare.
func unknownLetters(l *model.Level) (letters []model.Tile) {
	for c := range l.Find(model.Unknown) {
		if letter := l.At(c); letter > ' ' && letter <= '~' && !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	return letters
}

// isDividedBy reports whether a letter stands only in lines such as ***, which part the floors of a level. It is no tile then.
func (l *level) isDividedBy(letter model.Tile) bool {
	for y, row := range l.Rows {
		isLine := 0 < y && y < len(l.Rows)-1 && !slices.ContainsFunc(row.Tiles, func(t model.Tile) bool { return t != letter })
		if !isLine && slices.Contains(row.Tiles, letter) {
			return false
		}
	}
	return true
}

// programOf returns the program that plays a level.
func (s *study) programOf(l *level) *program {
	if s.bonus == nil {
		return s.mandatory
	}
	game := project.Project{Root: s.root, Settings: s.settings}
	game.Rules.Custom, game.Bonus.Run = &s.custom, "bonus"
	if game.PartOf(l.Level, s.abs(l.file)) == project.BonusPart {
		return s.bonus
	}
	return s.mandatory
}

func (s *study) levelsOf(p *program) []*level {
	return filter(s.levels, func(l *level) bool { return s.programOf(l) == p })
}

// fullestLevels returns the playable levels of the fullest program or, if it has none, those that break a rule.
func (s *study) fullestLevels() []*level {
	if levels := s.levelsOf(s.fullest()); len(levels) > 0 {
		return levels
	}
	return filter(s.whole, func(l *level) bool { return s.programOf(l) == s.fullest() })
}

// learnFromLevels takes what the playable levels have in common, and puts the best one first.
func (s *study) learnFromLevels() {
	folders := tally[string]{}
	for _, l := range s.levels {
		l.hasWarning = len(model.Validate(l.Level).Problems) > 0
		folders[path.Dir(l.file)] += s.levelScore(l) * (1 - weight(testFolder.MatchString(l.file), 0.99)) // A tester has many maps, but is no place for new levels.
	}
	s.settings.MapsFolder = folderSetting(folders.best())
	points := map[*level]float64{}
	for _, l := range s.levels {
		points[l] = s.levelScore(l) + weight(path.Dir(l.file) == folders.best(), 0.2)
	}
	slices.SortStableFunc(s.levels, func(a, b *level) int {
		return cmp.Or(cmp.Compare(points[b], points[a]), compareNaturally(a.file, b.file))
	})
	s.learnSpelling()
	s.learnTextures()
}

var trialWords = vocabularyOf("test* tmp temp debug old eval* script* check* mini minimal* small* tiny micro min max huge big* large*")

// levelScore is highest for a level that was made to be played, by the mandatory program.
func (s *study) levelScore(l *level) float64 {
	points := 1.0
	for _, flaw := range []struct {
		is     bool
		factor float64
	}{
		{!s.hasTextures(l, s.programOf(l).runFolder), 0.1},
		{s.programOf(l) != s.mandatory, 0.4},
		{trialWords.isIn(path.Dir(l.file)), 0.3},
		{trialWords.isIn(stem(l.file)), 0.7},
		{l.hasWarning, 0.8},
		{l.Width*l.Height() < 40 || l.Width*l.Height() > 4000, 0.7},
		{path.Dir(l.file) == s.programOf(l).folder, 0.6},
	} {
		if flaw.is {
			points *= flaw.factor
		}
	}
	return points
}

func (s *study) learnSpelling() {
	if len(s.levels) == 0 {
		// A level with a mistake still shows the line ends, which a fix must not change.
		s.settings.LineEnds = lineEndsOf(s.decoded)
		s.guessIf(s.settings.LineEnds != "", "game.line_ends")
		return
	}
	s.settings.LineEnds = lineEndsOf(s.levels)
	if s.bonus != nil {
		mandatory, bonus := lineEndsOf(s.levelsOf(s.mandatory)), lineEndsOf(s.levelsOf(s.bonus))
		if mandatory != "" && bonus != "" && mandatory != bonus {
			s.settings.LineEnds, s.settings.Bonus.LineEnds = mandatory, bonus
		}
	}
	// Text editors add a final newline by themselves, so a few levels that have one prove nothing.
	if bare := count(s.levels, func(l *level) bool { return l.NoFinalNewline }); bare == 0 || 4*bare >= 3*len(s.levels) {
		s.settings.FinalNewline = new(bare == 0)
		s.guessIf(len(s.levels) < 3 || bare > 0, "game.final_newline") // The game may take a newline that its levels lack.
	}
}

// lineEndsOf returns the line ends that most of the levels have, so that one stray file changes nothing.
func lineEndsOf(levels []*level) project.LineEnds {
	switch crlf := count(levels, func(l *level) bool { return l.Rows[0].End == model.CRLF }); {
	case 2*crlf == len(levels):
		return ""
	case 2*crlf > len(levels):
		return project.CRLF
	}
	return project.LF
}
