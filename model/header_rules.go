package model

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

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
// The value matters to F and C only, in a game that takes a path for them.
func (r Rules) Kind(id Element, value string) ValueKind {
	switch {
	case id.IsTexture(), id.IsColour() && r.Declared().SurfaceTextures && LooksLikePath(value):
		return TextureValue
	case id.IsColour():
		return ColourValue
	case id == Resolution:
		return TextValue
	}
	h, _ := r.Header(id)
	return h.Kind
}

var pathMark = regexp.MustCompile(`\.[A-Za-z]|/.*\pL|\pL.*/`)

// LooksLikePath tells the name of a file from a colour, even a wrong one.
func LooksLikePath(value string) bool { return pathMark.MatchString(value) }

// Meaning says in words what a header line sets.
func (r Rules) Meaning(id Element, value string) string {
	switch h, declared := r.Header(id); {
	case id.IsColour():
		return id.Name() + " " + string(r.Kind(id, value))
	case declared && !id.Known():
		return cmp.Or(h.Name, string(id)) + " " + string(h.Kind)
	}
	return id.Meaning()
}

// paths returns the textures that one line names. Only bonus header lines may name several.
func (r Rules) paths(e entry) []string {
	switch {
	case e.value == "" || r.Kind(e.id, e.value) != TextureValue:
		return nil
	case e.id.Known():
		return []string{e.value}
	}
	return fields(e.value)
}

// Paths returns the texture paths of the header by element, in file order.
func (l *Level) Paths() map[Element][]string {
	paths, seen := map[Element][]string{}, map[Element]bool{}
	for _, line := range l.Lines {
		e := line.element()
		if named := l.Rules.paths(e); len(named) > 0 && (!seen[e.id] || l.Rules.Repeats(e.id)) {
			paths[e.id] = append(paths[e.id], named...)
		}
		seen[e.id] = true
	}
	return paths
}

// WithPaths returns the level with each texture path replaced by what change makes of it.
func (l *Level) WithPaths(change func(id Element, path string) string) *Level {
	next := *l
	next.Lines = slices.Clone(l.Lines)
	for i, line := range l.Lines {
		e := line.element()
		old := l.Rules.paths(e)
		paths := make([]string, len(old))
		for n, path := range old {
			paths[n] = change(e.id, path)
		}
		if !slices.Equal(old, paths) {
			next.Lines[i].Text = line.Text[:e.valueAt] + strings.Join(paths, " ") + line.Text[e.valueAt+len(e.value):]
		}
	}
	if slices.Equal(next.Lines, l.Lines) {
		return l
	}
	return &next
}
