package learn

import (
	"slices"
	"strings"

	"cubber/model"
)

const maxHeaders = 64

// learnHeaders declares the header lines that the levels have and the code reads.
func (s *study) learnHeaders() {
	if s.format != model.Cub {
		return
	}
	s.settings.Dialect2020 = count(s.levels, func(l *level) bool { return l.Is2020() })*2 > len(s.levels)
	if s.settings.Dialect2020 {
		switchOff(model.Dialect2020)(&s.settings.Rules) // The warning is about other games.
	}
	for _, found := range s.headerLines() {
		h, isSubjects := found.CustomHeader, model.Rules{}.Allows(found.ID, s.settings.Dialect2020)
		switch {
		case isSubjects:
			// One level that repeats a line of the subject is a mistake.
			repeats := found.repeatedIn > 2 || found.repeatedIn == 2 && len(s.levels) <= 8 || slices.ContainsFunc(s.levels, givesLetterWalls)
			if h.ID.IsTexture() && (repeats || count(s.levels, listsImagesOn(h.ID)) > 1) {
				s.declareHeader(model.CustomHeader{ID: h.ID, Kind: model.TextureValue, Repeats: repeats})
			}
		case (!h.ID.Known() || h.ID == model.SpriteTexture && h.Kind == model.TextureValue) && (s.code.reads(h.ID) || s.readsByInitial(h)):
			s.declareHeader(h)
		}
	}
	hasTextureCode := s.code.hasName(func(name string) bool { return surfaceWords.isIn(name) && imageWords.isIn(name) })
	s.custom.SurfaceTextures = slices.ContainsFunc(s.levels, func(l *level) bool {
		return (!l.amongWrong || hasTextureCode) && slices.ContainsFunc([]model.Element{model.FloorColour, model.CeilingColour}, func(id model.Element) bool {
			value, _ := l.Value(id)
			return model.LooksLikePath(value) && (hasTextureCode || isFile(s.abs(s.fullest().folder+"/"+value)))
		})
	})
}

// listsImagesOn is true of a level whose line has an image for each kind of wall.
func listsImagesOn(id model.Element) func(*level) bool {
	return func(l *level) bool {
		value, _ := l.Value(id)
		return !l.amongWrong && count(strings.Fields(value), isImage) > 1
	}
}

// givesLetterWalls is true of a level with a line such as "NO 2 torch.xpm", for a letter of its map.
func givesLetterWalls(l *level) bool {
	return !l.amongWrong && slices.ContainsFunc(l.Lines, func(line model.Line) bool {
		id, value := line.Split()
		words := strings.Fields(value)
		return id.IsTexture() && len(words) == 2 && len(words[0]) == 1 && slices.Contains(l.letters, model.Tile(words[0][0])) && isImage(words[1])
	})
}

func isImage(file string) bool { return hasExtension(strings.ToLower(file), ".xpm", ".png", ".xpm42") }

var surfaceWords = vocabularyOf("floor ceil*")

// A headerLine is what all levels show of one identifier.
type headerLine struct {
	model.CustomHeader
	repeatedIn int // levels
}

func (s *study) headerLines() (lines []*headerLine) {
	byID := map[model.Element]*headerLine{}
	for _, l := range s.levels {
		times, scene := map[model.Element]int{}, l.Scene()
		for _, line := range l.Lines {
			id, value := line.Split()
			h, isBonus := scene.BonusHeader(line)
			if !isBonus && !id.IsTexture() || value == "" || byID[id] == nil && len(lines) == maxHeaders {
				continue
			}
			h.Kind = kindOf(h, value)
			if byID[id] == nil {
				byID[id] = &headerLine{CustomHeader: h}
				lines = append(lines, byID[id])
			}
			times[id]++
			if times[id] == 1 && byID[id].Kind != h.Kind {
				byID[id].Kind = model.TextValue // It takes any value.
			}
			if times[id] == 2 && !l.amongWrong {
				byID[id].Repeats = true
				byID[id].repeatedIn++
			}
		}
	}
	return lines
}

func (s *study) declareHeader(h model.CustomHeader) {
	h.Repeats = h.Repeats || h.Kind == model.MixedValue // A line with a position is there once for each thing.
	h.Mandatory = s.bonus != nil && s.mandatory.code != s.code && s.mandatory.code.reads(h.ID) && slices.ContainsFunc(s.levels, func(l *level) bool {
		_, has := l.Value(h.ID)
		if h.ID.IsTexture() && h.ID != model.SpriteTexture { // Every level has this line, so only a second image counts.
			has = len(l.WithRules(model.Rules{Custom: &model.Custom{Headers: []model.CustomHeader{h}}}).Paths()[h.ID]) > 1 || givesLetterWalls(l)
		}
		return has && mandatoryWords.isIn(l.file)
	})
	s.custom = s.custom.With(model.Custom{Headers: []model.CustomHeader{h}})
	s.guessIf(len(s.code.statements) == 0, "headers."+string(h.ID))
}

// kindOf corrects the kind of a line whose paths are not images, such as sounds.
func kindOf(h model.CustomHeader, value string) model.ValueKind {
	isOtherFile := func(field string) bool { return model.LooksLikePath(field) && !isImage(field) }
	if h.Kind == model.TextureValue && slices.ContainsFunc(strings.Fields(value), isOtherFile) {
		return model.TextValue
	}
	return h.Kind
}

// reads reports whether the code has an identifier as a string, as the start of one, or letter by letter.
// Without code there is nothing to say that it does not.
func (c *code) reads(id model.Element) bool {
	name := string(id)
	asString := anyKey(c.strings, func(text string) bool {
		text = strings.TrimSpace(text)
		return text == name || len(text) > 1 && strings.HasPrefix(name, text) && (strings.HasSuffix(text, "_") || strings.Trim(name[len(text):], "0123456789_") == "")
	})
	byLetter := len(name) <= 3 && !strings.Contains("NSEW", name) && slices.ContainsFunc(c.mentions[model.Tile(name[0])], func(m mention) bool {
		return m.kind == tested && !slices.ContainsFunc([]byte(name[1:]), func(letter byte) bool {
			return letter > '9' && !slices.Contains(m.tokens, token{charToken, string(rune(letter))})
		})
	})
	return asString || byLetter || len(c.statements) == 0
}

// readsByInitial is true of DO in a game that tests only for its D, which no map has as a tile.
func (s *study) readsByInitial(h model.CustomHeader) bool {
	initial := model.Tile(h.ID[0])
	return h.Kind == model.TextureValue && !strings.ContainsRune("NSEWFC", rune(initial)) && len(s.levelsWith(initial)) == 0 &&
		slices.ContainsFunc(s.code.mentions[initial], func(m mention) bool { return m.kind == tested })
}

// headerOf returns the line that gives a letter its texture.
func (s *study) headerOf(tile model.CustomTile) model.Element {
	letter, points := string(rune(tile.Letter)), tally[model.Element]{}
	for _, h := range s.custom.Headers {
		if h.Kind != model.TextureValue || h.ID.Known() && h.ID != model.SpriteTexture {
			continue
		}
		id := string(h.ID)
		points[h.ID] = weight(id == letter || strings.HasSuffix(id, "_"+letter), 3) + weight(tile.Letter == '2' && tile.Role != model.Door && h.ID == model.SpriteTexture, 2) +
			weight(tile.Role == model.Door && slices.Contains([]string{"D", "DO", "DR", "DT"}, strings.ToUpper(id)), 2) +
			letterMeanings[tile.Role].strength(wordsOf(id)) + weight(letterMeanings[tile.Role].sure.isIn(s.fileOf(h.ID, tile.Letter)), 1) +
			weight(s.code.readsFor(h.ID, letterMeanings[tile.Role].sure), 1)
	}
	return points.best()
}

// readsFor reports whether a function that is named with one of the words has the identifier, as parse_monster has "MT".
func (c *code) readsFor(id model.Element, words vocabulary) bool {
	return slices.ContainsFunc(c.statements, func(st *statement) bool {
		isID := func(t token) bool { return t.kind == stringToken && strings.TrimSpace(t.text) == string(id) }
		return slices.ContainsFunc(st.tokens, isID) && words.isIn(st.function)
	})
}

// fileOf returns the name of the file that a header line has in the first level with the letter.
func (s *study) fileOf(id model.Element, letter model.Tile) string {
	levels := s.levelsWith(letter)
	if len(levels) == 0 {
		return ""
	}
	value, _ := levels[0].Value(id)
	return stem(value)
}

// learnNeededLines takes a line for needed when no playable level does without it.
func (s *study) learnNeededLines() {
	levels := s.fullestLevels()
	for i, tile := range s.custom.Tiles {
		users := s.levelsLike(tile)
		s.custom.Tiles[i].NeedsHeader = tile.Header != "" && len(users) > 0 && !slices.ContainsFunc(users, lacks(tile.Header))
	}
	for i, h := range s.custom.Headers {
		isExplained := slices.ContainsFunc(s.custom.Tiles, func(t model.CustomTile) bool { return t.Header == h.ID && len(s.levelsWith(t.Letter)) >= len(levels) })
		if len(levels) >= 3 && !h.Repeats && !h.Mandatory && !isExplained && !slices.ContainsFunc(levels, lacks(h.ID)) {
			s.custom.Headers[i].Required = true
			s.guessed["headers."+string(h.ID)] = true
		}
	}
	hasColour := func(l *level) bool {
		floor, _ := l.Value(model.FloorColour)
		ceiling, _ := l.Value(model.CeilingColour)
		return strings.Contains(floor+ceiling, ",")
	}
	if s.custom.SurfaceTextures && len(levels) > 0 && !slices.ContainsFunc(levels, hasColour) && !s.fullest().code.readsColours() {
		s.custom.SurfaceTexturesOnly = true
		s.guessed["rules.surface_textures_only"] = true
	}
}

// levelsLike returns the levels with a letter or, if there are none, those with another letter of its header line.
// A level that Cubber cannot play comes last: the game may play it, and it may be the only one that shows the letter.
func (s *study) levelsLike(tile model.CustomTile) []*level {
	levels := s.levelsWith(tile.Letter)
	for _, other := range s.custom.Tiles {
		if len(levels) == 0 && tile.Header != "" && other.Header == tile.Header {
			levels = s.levelsWith(other.Letter)
		}
	}
	if len(levels) == 0 {
		return filter(s.whole, func(l *level) bool { return slices.Contains(l.letters, tile.Letter) })
	}
	return levels
}

// readsColours looks for the comma of R,G,B.
func (c *code) readsColours() bool {
	return slices.ContainsFunc(c.statements, func(st *statement) bool {
		return slices.Contains(st.tokens, token{charToken, ","}) || slices.Contains(st.tokens, token{stringToken, ","})
	})
}

func lacks(id model.Element) func(*level) bool {
	return func(l *level) bool {
		_, has := l.Value(id)
		return !has
	}
}
