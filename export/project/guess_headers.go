package project

import (
	"slices"
	"strings"

	"cubber/model"
)

// maxGuessedHeaders keeps a file of prose from becoming a project.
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
			// Of the subject's lines, only a texture with another path is no slip.
			if repeated && !rules.Repeats(id) && (!id.Known() || id.IsTexture() && value != earlier) {
				header.Kind = rules.Kind(id, value)
				guess = guess.With(model.Custom{Headers: []model.CustomHeader{header}})
			}
		case isOwnIdentifier(header, scene):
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

// isOwnIdentifier tells a game's own line from stray words and from a misspelling of the subject's.
func isOwnIdentifier(h model.CustomHeader, present model.Scene) bool {
	id := strings.ToUpper(string(h.ID))
	if h.ID == model.SpriteTexture {
		return h.Kind == model.TextureValue && present[model.SouthTexture] != ""
	}
	if !identifier.MatchString(string(h.ID)) || model.Element(id).Known() || h.Kind == model.TextValue && id != string(h.ID) {
		return false
	}
	return !slices.ContainsFunc(model.Elements(), func(standard model.Element) bool {
		if _, has := present[standard]; has || sceneKey(standard) == "" {
			return false
		}
		return strings.HasPrefix(id, string(standard)) || len(id) <= 3 && strings.ContainsAny(id, string(standard))
	})
}
