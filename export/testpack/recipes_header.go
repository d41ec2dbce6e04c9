package testpack

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"cubber/model"
)

// headerRecipes break each header line that the level has, and the header as a whole.
func headerRecipes(level *model.Level, wallSide int) []recipe {
	scene := level.Scene()
	recipes := slices.Concat(layoutRecipes(), disputedHeaderRecipes(scene), disputedTextureRecipes(scene, wallSide))
	for i, id := range level.Rules.Elements() {
		value, present := level.Value(id)
		if !present || !level.Rules.Allows(id, level.Is2020()) {
			continue
		}
		line := headerLine{id: id, value: value, meaning: level.Rules.Meaning(id, value), name: id.Name()}
		if !id.Known() { // Two bonus identifiers may differ only in case, which some disks ignore.
			line.name = fmt.Sprint("own-line-", i+1-len(model.Elements()))
		}
		recipes = append(recipes, line.placeRecipes()...)
		switch kind := level.Rules.Kind(id, value); {
		case kind.HasPaths():
			recipes = append(recipes, line.textureRecipes(level.Paths()[id][0], kind)...)
		case kind == model.ColourValue:
			recipes = append(recipes, line.colourRecipes()...)
		case id == model.Resolution:
			recipes = append(recipes, line.resolutionRecipes()...)
		}
	}
	return append(recipes, neededLineRecipes(level)...)
}

// neededLineRecipes use a letter without its line. Where the level has the line, placeRecipes take it away.
func neededLineRecipes(level *model.Level) (recipes []recipe) {
	for i, tile := range level.Rules.Declared().Tiles {
		if _, present := level.Value(tile.Header); tile.NeedsHeader && !present {
			recipes = append(recipes, disputed(model.MissingElement, fmt.Sprint("for-own-letter-", i+1),
				fmt.Sprintf("the map has %v, but no %s line", tile.Letter, tile.Header), put(floor, string(rune(tile.Letter)))))
		}
	}
	return recipes
}

var walls = []model.Element{model.NorthTexture, model.SouthTexture, model.WestTexture, model.EastTexture}

type headerLine struct {
	id            model.Element
	value         string
	meaning, name string // for a description, and for a file's name
}

func (h headerLine) String() string { return string(h.id) + " " + h.value }

// with takes a description that has a %s for the line's meaning, and one for its identifier.
func (h headerLine) with(code model.Code, place, description string, e edit) recipe {
	return withProblem(code, h.name+"-"+place, fmt.Sprintf(description, h.meaning, h.id), e)
}

func (h headerLine) badValue(code model.Code, place, value string) recipe {
	return withProblem(code, h.name+"-"+place, fmt.Sprintf("the %s (%s) is %s", h.meaning, h.id, value), set(value, h.id))
}

func (h headerLine) becomes(lines ...string) edit {
	return one(func(d draft) draft { return d.withLines(h.id, lines...) })
}

func (h headerLine) placeRecipes() []recipe {
	missing := h.with(model.MissingElement, "", "the %s (%s) is missing", h.becomes())
	twice := h.with(model.DuplicateElement, "", "the %s (%s) is set twice", h.becomes(h.String(), h.String()))
	if !h.id.Known() { // The subject does not say how often a bonus line must stand, and the game's rule may be a guess.
		missing.verdict, twice.verdict = Disputed, Disputed
	}
	return []recipe{
		missing, twice,
		h.with(model.UnknownIdentifier, "lower-case", "the %s (%s) has its identifier in small letters", h.becomes(strings.ToLower(string(h.id))+" "+h.value)),
		h.with(model.UnknownIdentifier, "too-long", "the %s (%s) has one letter too many in its identifier", h.becomes(string(h.id)+"Z "+h.value)),
		h.with(model.MapNotLast, "", "the %s (%s) comes after the map",
			func(d draft) []draft { return insert(pastTheEnd, h.String())(d.withLines(h.id)) }),
	}
}

// textureRecipes put something else in the place of the line's first path. The numbers of a mixed line stay.
func (h headerLine) textureRecipes(first string, kind model.ValueKind) []recipe {
	withPath := func(other string) edit {
		if kind == model.MixedValue {
			other = strings.Join(strings.Fields(strings.Replace(h.value, first, other, 1)), " ")
		}
		return set(other, h.id)
	}
	extension := path.Ext(first)
	withFile := func(name, content string) edit {
		texture := textureFile{name + extension, content}
		return func(d draft) []draft {
			d.texture = &texture
			return withPath(texture.path())(d)
		}
	}
	recipes := []recipe{
		h.with(model.MissingPath, "", "the %s (%s) has no path", withPath("")),
		h.with(model.TextureMissing, "", "the %s (%s) names a file that is not there", withPath(strings.TrimSuffix(first, extension)+"-not-there"+extension)),
		h.with(model.TextureUnreadable, "text", "the %s (%s) names a file that holds no image", withFile("text", "This is no image.\n")),
		h.with(model.TextureUnreadable, "empty", "the %s (%s) names an empty file", withFile("empty", "")),
		h.with(model.TextureUnreadable, "folder", "the %s (%s) names a folder", withPath(path.Dir(first)+"/")),
	}
	if h.id.IsColour() {
		colour := h.with(model.MissingPath, "colour", "the %s (%s) is a colour", withPath("10,20,30"))
		colour.verdict = Disputed // The subject itself has a colour there.
		recipes = append(recipes, colour)
	}
	return recipes
}

func (h headerLine) colourRecipes() []recipe {
	return []recipe{
		h.with(model.ColourSyntax, "no-value", "the %s (%s) has no value", set("", h.id)),
		h.badValue(model.ColourSyntax, "two-numbers", "10,20"),
		h.badValue(model.ColourSyntax, "four-numbers", "10,20,30,40"),
		h.badValue(model.ColourSyntax, "empty-number", "10,,30"),
		h.badValue(model.ColourSyntax, "double-comma", "10,,20,30"),
		h.badValue(model.ColourSyntax, "leading-comma", ",10,20,30"),
		h.badValue(model.ColourSyntax, "trailing-comma", "10,20,30,"),
		h.badValue(model.ColourSyntax, "no-commas", "10 20 30"),
		h.badValue(model.ColourSyntax, "split-number", "10,2 0,30"),
		h.badValue(model.ColourSyntax, "negative", "10,-20,30"),
		h.badValue(model.ColourSyntax, "plus-sign", "10,+200,30"),
		h.badValue(model.ColourSyntax, "letter", "10,x,30"),
		h.badValue(model.ColourSyntax, "trailing-letter", "10,20,30x"),
		h.badValue(model.ColourSyntax, "fraction", "10,20.5,30"),
		h.badValue(model.ColourRange, "red", "256,20,30"),
		h.badValue(model.ColourRange, "green", "10,256,30"),
		h.badValue(model.ColourRange, "blue", "10,20,256"),
		h.badValue(model.ColourRange, "overflow", "10,20,4294967326"), // 30 in a 32-bit int
	}
}

func (h headerLine) resolutionRecipes() []recipe {
	bad := func(place, value string) recipe {
		return withProblem(model.BadResolution, place, fmt.Sprintf("the resolution (R) is %s", value), set(value, h.id))
	}
	return []recipe{bad("one-number", "640"), bad("three-numbers", "640 480 32"), bad("zero", "0 480"),
		bad("negative", "640 -480"), bad("letter", "640 480x"), bad("comma", "640,480")}
}

func layoutRecipes() []recipe {
	header := func(change func(lines []string) []string) edit { // of the lines without the blank one below them
		return one(func(d draft) draft { return d.withHeader(change(slices.Clone(d.header[:len(d.header)-1]))...) })
	}
	replacedInEach := func(old, new string) edit {
		return header(func(lines []string) []string {
			for i, line := range lines {
				lines[i] = strings.Replace(line+"\n", old, new, 1)
			}
			return strings.Split(strings.Join(lines, ""), "\n")
		})
	}
	return []recipe{
		withProblem(model.UnknownIdentifier, "first-line", "the first line has an unknown identifier",
			header(func(lines []string) []string { return slices.Concat([]string{"ZZ 1,2,3"}, lines, []string{""}) })),
		withProblem(model.UnknownIdentifier, "last-line", "words that mean nothing follow the header",
			header(func(lines []string) []string { return append(lines, "stray words", "") })),
		withProblem(model.MapNotLast, "map-first", "the map comes before the whole header",
			one(func(d draft) draft { return d.withHeader().withRows(slices.Concat(d.rows, d.header[:len(d.header)-1])) })),

		valid("header-reversed", "the header lines are in reverse order",
			header(func(lines []string) []string { slices.Reverse(lines); return append(lines, "") })),
		valid("header-spread", "blank lines lie between the header lines", replacedInEach("\n", "\n\n\n")),
		valid("header-spaces", "several spaces follow each identifier", replacedInEach(" ", "     ")),
		valid("blank-lines-first", "the file starts with blank lines",
			one(func(d draft) draft { return d.withHeader(append([]string{"", ""}, d.header...)...) })),
		valid("no-gap", "no blank line comes before the map", header(slices.Clip)),
		valid("colour-limits", "the colours are 0,0,0 and 255,255,255",
			func(d draft) []draft {
				return set("0,0,0", model.FloorColour)(d.withValue("255,255,255", model.CeilingColour))
			}),
	}
}

func disputedHeaderRecipes(scene model.Scene) []recipe {
	north := headerLine{id: model.NorthTexture, value: scene[model.NorthTexture]}
	recipes := []recipe{
		withProblem(model.Spacing, "tab", "a tab follows an identifier", north.becomes("NO\t"+north.value)),
		withProblem(model.Spacing, "line-end", "a header line ends in a space", north.becomes(north.String()+" ")),
		withProblem(model.Spacing, "colour", "spaces follow the commas of a colour", set("11, 22, 33", model.FloorColour)),
		withProblem(model.SameColours, "", "the floor and the ceiling are the same colour", set("11,22,33", model.FloorColour, model.CeilingColour)),
	}
	if _, is2020 := scene[model.Resolution]; !is2020 {
		return append(recipes, withProblem(model.Dialect2020, "", "the header has the R and S of the 2020 subject",
			north.becomes("R 640 480", north.String(), "S "+north.value)))
	}
	if _, present := scene[model.SpriteTexture]; present {
		recipes = append(recipes, withProblem(model.MissingSprite, "", "the sprite texture (S) is missing", headerLine{id: model.SpriteTexture}.becomes()))
	}
	return recipes
}

func set(value string, ids ...model.Element) edit {
	return one(func(d draft) draft { return d.withValue(value, ids...) })
}
