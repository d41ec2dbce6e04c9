package model

import (
	"regexp"
	"slices"
	"strings"
)

// bonusIdentifier does not start with a sign, since such a line is more often a comment.
var bonusIdentifier = regexp.MustCompile(`^[A-Za-z2-9]([A-Za-z0-9_-]{0,31}|[A-Za-z0-9_-]{0,15}_[!-~]{1,15})$`)

// BonusHeader returns the declaration that would allow an unknown line in the header that has
// this scene. It returns false for stray words, and for a misspelling of one of the subject's lines.
func (s Scene) BonusHeader(line Line) (CustomHeader, bool) {
	e := line.element()
	h := CustomHeader{ID: e.id, Kind: guessKind(e.value)}
	capitals := strings.ToUpper(string(e.id))
	switch {
	case line.Before != 0 || e.value == "":
		return h, false
	case e.id == SpriteTexture:
		return h, h.Kind == TextureValue && s[SouthTexture] != ""
	case !bonusIdentifier.MatchString(string(e.id)) || Element(capitals).Known() || h.Kind == TextValue && capitals != string(e.id):
		return h, false
	}
	return h, !slices.ContainsFunc(requiredElements(), func(standard Element) bool {
		_, has := s[standard]
		return !has && (strings.HasPrefix(capitals, string(standard)) || len(capitals) <= 3 && strings.ContainsAny(capitals, string(standard)))
	})
}

func guessKind(value string) ValueKind {
	switch _, notColour := ParseColour(value); {
	case notColour == nil:
		return ColourValue
	case !LooksLikePath(value):
		return TextValue
	case slices.ContainsFunc(fields(value), numbers.MatchString):
		return MixedValue
	}
	return TextureValue
}
