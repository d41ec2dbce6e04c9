package learn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cubber/model"
)

const maxHeaders = 64

var identifier = regexp.MustCompile(`^[A-Za-z2-9][A-Za-z0-9_-]{0,31}$`)

// learnHeaders declares the header lines that the levels have and the code reads.
func (s *study) learnHeaders() {
	if s.format != model.Cub {
		return
	}
	s.settings.Dialect2020 = count(s.levels, func(l *level) bool { return l.Is2020() })*2 > len(s.levels)
	for _, l := range s.levels {
		first := map[model.Element]string{}
		for _, line := range l.Lines {
			id, value := line.Split()
			earlier, repeats := first[id]
			first[id] = value
			switch {
			case line.Before != 0 || value == "" || len(s.custom.Headers) == maxHeaders:
			case id.IsColour():
				s.custom.SurfaceTextures = s.custom.SurfaceTextures || kindOf(value) == model.TextureValue && !l.amongWrong && exists(s.abs(s.fullest().folder+"/"+value))
			case model.Rules{}.Allows(id, l.Is2020()):
				if repeats && id.IsTexture() && value != earlier && s.allRepeat(id) {
					s.declareHeader(model.CustomHeader{ID: id, Kind: model.TextureValue, Repeats: true})
				}
			case identifier.MatchString(string(id)) && (!id.Known() || id == model.SpriteTexture && kindOf(value) == model.TextureValue) && s.code.reads(id):
				s.declareHeader(model.CustomHeader{ID: id, Kind: kindOf(value), Repeats: repeats})
			}
		}
	}
}

// allRepeat reports whether a line of the subject repeats in several levels, which a mistake would not.
func (s *study) allRepeat(id model.Element) bool {
	repeating := count(s.levels, func(l *level) bool {
		return !l.amongWrong && count(l.Lines, func(line model.Line) bool {
			other, _ := line.Split()
			return other == id
		}) > 1
	})
	return repeating >= 2 && repeating*4 >= len(s.levels)
}

func (s *study) declareHeader(h model.CustomHeader) {
	h.Repeats = h.Repeats || h.Kind == model.MixedValue // A line with a position is there once for each thing.
	h.Mandatory = s.bonus != nil && s.mandatory.code != s.code && s.mandatory.code.reads(h.ID) && slices.ContainsFunc(s.levels, func(l *level) bool {
		_, has := l.Value(h.ID)
		return has && mandatoryWords.isIn(l.file)
	})
	s.custom = s.custom.With(model.Custom{Headers: []model.CustomHeader{h}})
	s.guessIf(len(s.code.statements) == 0, "headers."+string(h.ID))
}

func kindOf(value string) model.ValueKind {
	fields := strings.Fields(value)
	numbers := count(fields, func(field string) bool {
		_, err := strconv.ParseFloat(field, 64)
		return err == nil
	})
	switch _, err := model.ParseColour(value); {
	case err == nil:
		return model.ColourValue
	case numbers == len(fields) || !slices.ContainsFunc(fields, model.LooksLikePath):
		return model.TextValue
	case numbers > 0 && numbers == len(fields)-1:
		return model.MixedValue
	case numbers == 0 && !slices.ContainsFunc(fields, func(field string) bool { return !hasExtension(strings.ToLower(field), ".xpm", ".png", ".xpm42") }):
		return model.TextureValue
	}
	return model.TextValue
}

// reads reports whether the code has an identifier as a string, as the start of one, or letter by letter.
// Without code there is nothing to say that it does not.
func (c *code) reads(id model.Element) bool {
	name := string(id)
	asString := anyKey(c.strings, func(text string) bool {
		text = strings.TrimSpace(text)
		return text == name || len(text) > 1 && strings.HasPrefix(name, text) && (strings.HasSuffix(text, "_") || strings.Trim(name[len(text):], "0123456789_") == "")
	})
	byLetter := len(name) <= 3 && slices.ContainsFunc(c.mentions[model.Tile(name[0])], func(m mention) bool {
		return m.kind == tested && !slices.ContainsFunc([]byte(name[1:]), func(letter byte) bool {
			return letter > '9' && !slices.Contains(m.tokens, token{charToken, string(rune(letter))})
		})
	})
	return asString || byLetter || len(c.statements) == 0
}

// headerOf returns the line that gives a letter its texture.
func (s *study) headerOf(tile model.CustomTile) model.Element {
	letter, points := string(rune(tile.Letter)), tally[model.Element]{}
	for _, h := range s.custom.Headers {
		if h.Kind != model.TextureValue || h.ID.Known() && h.ID != model.SpriteTexture {
			continue
		}
		id := string(h.ID)
		points[h.ID] = weight(id == letter || strings.HasSuffix(id, "_"+letter), 3) + weight(tile.Letter == '2' && h.ID == model.SpriteTexture, 2) +
			weight(tile.Role == model.Door && slices.Contains([]string{"D", "DO", "DR", "DT"}, strings.ToUpper(id)), 2) +
			letterMeanings[tile.Role].strength(slices.Concat(wordsOf(id), s.valueWords(h.ID)))
	}
	return points.best()
}

// valueWords returns the words in the names of the files that a header line has.
func (s *study) valueWords(id model.Element) (words []string) {
	for _, l := range s.levels {
		if value, has := l.Value(id); has {
			words = append(words, wordsOf(stem(value))...)
		}
	}
	return words
}

// learnNeededLines takes a line for needed when no playable level does without it.
func (s *study) learnNeededLines() {
	levels := s.levelsOf(s.fullest())
	lacks := func(id model.Element) func(*level) bool {
		return func(l *level) bool {
			_, has := l.Value(id)
			return !has
		}
	}
	for i, tile := range s.custom.Tiles {
		users := s.levelsWith(tile.Letter)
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
		return kindOf(floor) != model.TextureValue || kindOf(ceiling) != model.TextureValue
	}
	if s.custom.SurfaceTextures && len(levels) >= 2 && !slices.ContainsFunc(levels, hasColour) {
		s.custom.SurfaceTexturesOnly = true
		s.guessed["rules.surface_textures_only"] = true
	}
}
