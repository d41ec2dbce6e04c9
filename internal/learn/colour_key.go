package learn

import (
	"regexp"
	"slices"
	"strings"

	"cubber/model"
)

var hexColour = regexp.MustCompile(`^0[xX](?:00)?([0-9A-Fa-f]{6})[uUlL]*$`)

// learnColourKey looks for a colour that the code calls transparent, or that it tests a pixel against.
func (s *study) learnColourKey() {
	called, tested := tally[model.ColourKey]{}, tally[model.ColourKey]{}
	printed := s.code.namesInTexts()
	for _, st := range s.code.statements {
		for i, t := range st.tokens {
			key := s.colourIn(t)
			if key == "" {
				continue
			}
			words := append(st.words(), wordsOf(st.defines)...)
			isCompared := i > 0 && (st.tokens[i-1].is("!=") || st.tokens[i-1].is("=="))
			isStored := i > 0 && st.tokens[i-1].is("=") || st.defines != ""
			isOfText := printed[st.defines] || i > 1 && printed[st.tokens[i-2].text] // Such a key_color is for the name of a key.
			isCalled := clearWords.hasAny(words) || slices.Contains(words, "key") && pixelWords.hasAny(words) && !isOfText
			called[key] += weight(isCalled && (isStored || isCompared), 1)
			tested[key] += weight(isCompared && pixelWords.hasAny(words) && !minimapWords.isIn(st.function+" "+stem(st.file)), 1)
		}
	}
	s.settings.ColourKey = called.best()
	if s.settings.ColourKey == "" {
		s.settings.ColourKey = tested.best()
		s.guessIf(s.settings.ColourKey != "", "game.colour_key")
	}
}

// namesInTexts returns the identifiers that the code draws texts with.
func (c *code) namesInTexts() map[string]bool {
	names := map[string]bool{}
	for _, st := range c.statements {
		if st.calls("mlx_string_put") {
			for _, t := range st.tokens {
				names[t.text] = t.kind == nameToken
			}
		}
	}
	return names
}

// colourIn returns the colour that a number or a constant is, or "". MLX42 has an alpha in its colours, and needs no key.
func (s *study) colourIn(t token) model.ColourKey {
	t = s.code.literal(t)
	if t.kind != numberToken || len(t.text) < len("0xRRGGBB") {
		return ""
	}
	match := hexColour.FindStringSubmatch(t.text)
	if match == nil || s.library() == MLX42 {
		return ""
	}
	return model.ColourKey("#" + strings.ToUpper(match[1]))
}
