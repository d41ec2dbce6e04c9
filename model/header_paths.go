package model

import (
	"regexp"
	"slices"
	"strings"
)

var (
	pathMark       = regexp.MustCompile(`\.[A-Za-z]|/.*\pL|\pL.*/`)
	imageName      = regexp.MustCompile(`(?i)\.(xpm|xpm42|png)$`)
	letterAndImage = regexp.MustCompile(`(?i)^[!-~][ \t]+\S+\.(xpm|xpm42|png)$`)
	numbers        = regexp.MustCompile(`^[-+.,\t ]*[0-9][-+.,0-9\t ]*$`)
)

// LooksLikePath tells the name of a file from a colour, even a wrong one.
func LooksLikePath(value string) bool { return pathMark.MatchString(value) }

// HasPaths reports whether a value of this kind names textures.
func (k ValueKind) HasPaths() bool { return k == TextureValue || k == MixedValue }

// paths returns the textures that one line names. Only a line that the game declares may name several.
func (r Rules) paths(e entry) []string {
	switch kind := r.Kind(e.id, e.value); {
	case e.value == "" || !kind.HasPaths() || e.id.IsColour() && numbers.MatchString(e.value):
		return nil
	case e.id.Known() && !r.namesSeveral(e):
		return []string{e.value}
	case kind == MixedValue:
		return pathsAmongNumbers(e.value)
	}
	return fields(e.value)
}

// namesSeveral tells a list of images on one of the subject's lines from one path with spaces in it.
func (r Rules) namesSeveral(e entry) bool {
	_, declared := r.Header(e.id)
	return declared && !slices.ContainsFunc(fields(e.value), func(field string) bool { return !imageName.MatchString(field) })
}

// pathsAmongNumbers takes a plain word for a path only if nothing on the line looks more like one.
func pathsAmongNumbers(value string) []string {
	words := slices.DeleteFunc(fields(value), numbers.MatchString)
	if slices.ContainsFunc(words, LooksLikePath) {
		return slices.DeleteFunc(words, func(word string) bool { return !LooksLikePath(word) })
	}
	return words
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

// WithPaths returns the level with each texture path replaced by what change makes of it. All else on its line stays.
func (l *Level) WithPaths(change func(id Element, path string) string) *Level {
	next := *l
	next.Lines = slices.Clone(l.Lines)
	for i, line := range l.Lines {
		e := line.element()
		var text strings.Builder
		text.WriteString(line.Text[:e.valueAt])
		rest := line.Text[e.valueAt:]
		for _, path := range l.Rules.paths(e) {
			before, after, _ := strings.Cut(rest, path)
			text.WriteString(before + change(e.id, path))
			rest = after
		}
		next.Lines[i].Text = text.String() + rest
	}
	if slices.Equal(next.Lines, l.Lines) {
		return l
	}
	return &next
}
