package model

import (
	"cmp"
	"slices"
	"strings"
)

// Element is the identifier that starts a header line of a .cub.
type Element string

// The elements. Resolution and SpriteTexture belong to the 2020 subject.
const (
	Resolution    Element = "R"
	NorthTexture  Element = "NO"
	SouthTexture  Element = "SO"
	WestTexture   Element = "WE"
	EastTexture   Element = "EA"
	SpriteTexture Element = "S"
	FloorColour   Element = "F"
	CeilingColour Element = "C"
)

// Elements lists every element in the subject's order.
func Elements() []Element {
	return []Element{Resolution, NorthTexture, SouthTexture, WestTexture, EastTexture, SpriteTexture, FloorColour, CeilingColour}
}

// WallTexture returns the element whose texture is seen when looking in direction d.
func WallTexture(d Direction) Element {
	return [4]Element{NorthTexture, EastTexture, SouthTexture, WestTexture}[d%4]
}

// Known reports whether either subject has the element.
func (e Element) Known() bool { return slices.Contains(Elements(), e) }

// IsColour reports whether the element's value is R,G,B.
func (e Element) IsColour() bool { return e == FloorColour || e == CeilingColour }

// IsTexture reports whether the element's value is a path.
func (e Element) IsTexture() bool { return e.Known() && !e.IsColour() && e != Resolution }

// elementWords has the name and the meaning of each element, in the subject's order.
var elementWords = [...]struct{ name, meaning string }{
	{"resolution", "resolution"}, {"north", "north texture"}, {"south", "south texture"}, {"west", "west texture"},
	{"east", "east texture"}, {"sprite", "sprite texture"}, {"floor", "floor colour"}, {"ceiling", "ceiling colour"},
}

// Name returns one word for the element, such as "north". Keys of cubber.toml
// and names of test maps are made of it, so it never changes.
func (e Element) Name() string {
	if !e.Known() {
		return string(e)
	}
	return elementWords[e.rank()].name
}

// Meaning says in words what the element sets.
func (e Element) Meaning() string {
	if !e.Known() {
		return string(e)
	}
	return elementWords[e.rank()].meaning
}

// rank is the element's place in the subject's order. Unknown ones come last.
func (e Element) rank() int {
	if i := slices.Index(Elements(), e); i >= 0 {
		return i
	}
	return len(Elements())
}

// entry is a header line taken apart.
type entry struct {
	id            Element
	value         string
	idAt, valueAt int // byte offsets in the line
}

func (line Line) element() entry {
	text := strings.TrimRight(line.Text, blanks)
	rest := strings.TrimLeft(text, blanks)
	end := strings.IndexAny(rest, blanks)
	if end < 0 {
		end = len(rest)
	}
	value := strings.TrimLeft(rest[end:], blanks)
	return entry{Element(rest[:end]), value, len(text) - len(rest), len(text) - len(value)}
}

func (l *Level) lineOf(id Element) int {
	return slices.IndexFunc(l.Lines, func(line Line) bool { return line.element().id == id })
}

// Split takes a header line apart. Both parts are empty for a blank one.
func (line Line) Split() (id Element, value string) {
	e := line.element()
	return e.id, e.value
}

// Value returns the value on the element's first line.
func (l *Level) Value(id Element) (value string, ok bool) {
	if i := l.lineOf(id); i >= 0 {
		return l.Lines[i].element().value, true
	}
	return "", false
}

// Is2020 reports whether the level follows the 2020 subject, which an R line selects.
func (l *Level) Is2020() bool { return l.Format == Cub && l.lineOf(Resolution) >= 0 }

// WithValue returns the level with the element set. Only the value changes on
// an existing line; a new line goes where the subject's order puts it, or after
// the level's other bonus lines. The value must not contain a line end.
func (l *Level) WithValue(id Element, value string) *Level {
	value = strings.Trim(value, blanks)
	i := l.lineOf(id)
	if i < 0 {
		return l.withNewLine(id, value)
	}
	text, old := l.Lines[i].Text, l.Lines[i].element()
	if old.value == value {
		return l
	}
	gap := ""
	if old.value == "" {
		gap = " "
	}
	next := *l
	next.Lines = slices.Clone(l.Lines)
	next.Lines[i].Text = text[:old.valueAt] + gap + value + text[old.valueAt+len(old.value):]
	return &next
}

func (l *Level) withNewLine(id Element, value string) *Level {
	added := []Line{{Text: string(id) + " " + value}}
	if len(l.Lines) == 0 || l.Lines[0].Before != 0 {
		added = append(added, Line{}) // A new header needs a blank line before the map.
	}
	next := *l
	next.Lines = slices.Insert(slices.Clone(l.Lines), l.placeFor(id), added...)
	return &next
}

// placeFor returns where a new line goes. A bonus line joins the others, since a
// game that has them before F and C may take all that follows those for the map.
func (l *Level) placeFor(id Element) int {
	var inOrder, afterBonus int
	for i, line := range l.Lines {
		if line.Before != 0 || line.isBlank() {
			continue
		}
		if line.element().id.rank() <= id.rank() {
			inOrder = i + 1
		}
		if !id.Known() && !line.element().id.Known() {
			afterBonus = i + 1
		}
	}
	return cmp.Or(afterBonus, inOrder)
}

// Without returns the level without the element's lines.
func (l *Level) Without(id Element) *Level {
	if l.lineOf(id) < 0 {
		return l
	}
	next := *l
	next.Lines = slices.DeleteFunc(slices.Clone(l.Lines), func(line Line) bool { return line.element().id == id })
	return &next
}

// Scene is the header of a .cub as values by element.
type Scene map[Element]string

// Scene returns the value on the first line of each element that the rules know.
func (l *Level) Scene() Scene {
	scene := Scene{}
	for _, line := range slices.Backward(l.Lines) {
		if e := line.element(); l.Rules.Knows(e.id) {
			scene[e.id] = e.value
		}
	}
	return scene
}

// WithScene returns the level with every element of the scene set.
func (l *Level) WithScene(scene Scene) *Level {
	for _, id := range l.Rules.Elements() {
		if value, ok := scene[id]; ok {
			l = l.WithValue(id, value)
		}
	}
	return l
}
