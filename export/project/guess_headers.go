package project

import "cubber/model"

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
		header, isBonus := scene.BonusHeader(line)
		header.Repeats = repeated
		if !repeated {
			first[id] = value
		}
		switch {
		case id.IsColour():
			guess.SurfaceTextures = guess.SurfaceTextures || header.Kind.HasPaths() && rules.Kind(id, value) != model.TextureValue
		case rules.Allows(id, is2020):
			// A repeat of one of the subject's lines is a mistake, unless it is a texture with another path.
			if repeated && !rules.Repeats(id) && (!id.Known() || id.IsTexture() && value != earlier) {
				header.Kind = rules.Kind(id, value)
				guess = guess.With(model.Custom{Headers: []model.CustomHeader{header}})
			}
		case isBonus:
			if namesDoor(id) {
				header.Name = "Door"
			}
			guess = guess.With(model.Custom{Headers: []model.CustomHeader{header}})
		}
	}
	return guess
}
