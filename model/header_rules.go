package model

import "cmp"

// Header returns what the game declares of an identifier.
func (r Rules) Header(id Element) (CustomHeader, bool) {
	for _, h := range r.Declared().Headers {
		if h.ID == id {
			return h, true
		}
	}
	return CustomHeader{}, false
}

// Elements lists the subject's elements, then those that the game adds.
func (r Rules) Elements() []Element {
	ids := Elements()
	for _, h := range r.Declared().Headers {
		if !h.ID.Known() {
			ids = append(ids, h.ID)
		}
	}
	return ids
}

// Knows reports whether either subject or the game has the element.
func (r Rules) Knows(id Element) bool { return r.Kind(id, "") != "" }

// Allows reports whether a level of the dialect may have a line with the identifier.
func (r Rules) Allows(id Element, is2020 bool) bool {
	_, declared := r.Header(id)
	return declared || id.Known() && (is2020 || id != SpriteTexture)
}

// Repeats reports whether the element may come on several lines.
func (r Rules) Repeats(id Element) bool {
	h, _ := r.Header(id)
	return h.Repeats
}

// Kind returns what a header line holds, or "" if its identifier is unknown.
// The value matters to F and C in a game that takes a path for them, and to a wall's line that may repeat:
// "NO 2 torch.xpm" is about the letter 2, and is no texture of the north wall.
func (r Rules) Kind(id Element, value string) ValueKind {
	switch {
	case id.IsTexture() && r.Repeats(id) && letterAndImage.MatchString(value):
		return TextValue
	case id.IsTexture(), id.IsColour() && (r.Declared().SurfaceTexturesOnly || r.Declared().SurfaceTextures && LooksLikePath(value)):
		return TextureValue
	case id.IsColour():
		return ColourValue
	case id == Resolution:
		return TextValue
	}
	h, _ := r.Header(id)
	return h.Kind
}

// Meaning says in words what a header line sets.
func (r Rules) Meaning(id Element, value string) string {
	switch h, declared := r.Header(id); {
	case id.IsColour():
		return id.Name() + " " + string(r.Kind(id, value))
	case h.Kind == MixedValue:
		return cmp.Or(h.Name, string(id)) + " " + string(TextureValue)
	case declared && !id.Known():
		return cmp.Or(h.Name, string(id)) + " " + string(h.Kind)
	}
	return id.Meaning()
}
