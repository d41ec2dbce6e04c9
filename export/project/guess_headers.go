package project

import (
	"regexp"
	"slices"
	"strings"

	"cubber/model"
)

// maxGuessedHeaders stops a file of ordinary text from declaring a header line for each of its lines.
const maxGuessedHeaders = 64

func guessHeaders(level *model.Level) (guess model.Custom) {
	if level.Format != model.Cub {
		return guess
	}
	rules, is2020, scene := level.Rules, level.Is2020(), level.Scene()
	first := map[model.Element]string{}
	for _, line := range level.Lines {
		id, value := line.Split()
		if line.Before != 0 || value == "" || len(guess.Headers) == maxGuessedHeaders {
			continue
		}
		earlier, repeated := first[id]
		header := model.CustomHeader{ID: id, Kind: guessKind(value), Repeats: repeated}
		if !repeated {
			first[id] = value
		}
		switch {
		case id.IsColour():
			guess.SurfaceTextures = guess.SurfaceTextures || header.Kind == model.TextureValue && rules.Kind(id, value) != header.Kind
		case rules.Allows(id, is2020):
			// A repeat of one of the subject's lines is a mistake, unless it is a texture with another path.
			if repeated && !rules.Repeats(id) && (!id.Known() || id.IsTexture() && value != earlier) {
				header.Kind = rules.Kind(id, value)
				guess = guess.With(model.Custom{Headers: []model.CustomHeader{header}})
			}
		case isBonusIdentifier(header, scene):
			if namesDoor(id) {
				header.Name = "Door"
			}
			guess = guess.With(model.Custom{Headers: []model.CustomHeader{header}})
		}
	}
	return guess
}

func guessKind(value string) model.ValueKind {
	if _, err := model.ParseColour(value); err == nil {
		return model.ColourValue
	} else if model.LooksLikePath(value) {
		return model.TextureValue
	}
	return model.TextValue
}

// usualIdentifier starts with no sign, since such a line is more often a comment.
var usualIdentifier = regexp.MustCompile(`^[A-Za-z2-9][A-Za-z0-9_!#$%&*+<>?@^|~-]{0,31}$`)

// isBonusIdentifier tells a bonus header line from stray words and from a misspelling of the subject's.
func isBonusIdentifier(h model.CustomHeader, present model.Scene) bool {
	id := strings.ToUpper(string(h.ID))
	if h.ID == model.SpriteTexture {
		return h.Kind == model.TextureValue && present[model.SouthTexture] != ""
	}
	if !usualIdentifier.MatchString(string(h.ID)) || model.Element(id).Known() || h.Kind == model.TextValue && id != string(h.ID) {
		return false
	}
	return !slices.ContainsFunc(model.Elements(), func(standard model.Element) bool {
		if _, has := present[standard]; has || sceneKey(standard) == "" {
			return false
		}
		return strings.HasPrefix(id, string(standard)) || len(id) <= 3 && strings.ContainsAny(id, string(standard))
	})
}
