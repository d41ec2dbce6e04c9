package testpack

import (
	"slices"
	"strings"

	"cubber/model"
)

// recipe says how to make one map of a pack.
type recipe struct {
	verdict   Verdict
	code      model.Code
	name      string
	extension *string // nil for the format's own
	fault     string
	edit      edit
}

// recipesFor also returns a map to try them on where the level's own has no room.
func recipesFor(level *model.Level) (recipes []recipe, spareMap []string) {
	if level.Format == model.Ber {
		return slices.Concat(fileRecipes(model.Ber), berRecipes(level.Rules)), spareBer
	}
	return slices.Concat(fileRecipes(model.Cub), headerRecipes(level), cubRecipes()), spareCub
}

func valid(name, trick string, e edit) recipe {
	return recipe{verdict: Valid, name: name, fault: trick, edit: e}
}

func invalid(code model.Code, place, fault string, e edit) recipe {
	return recipe{verdict: Invalid, code: code, name: strings.Trim(string(code)+"-"+place, "-"), fault: fault, edit: e}
}

func disputed(code model.Code, place, fault string, e edit) recipe {
	r := invalid(code, place, fault, e)
	r.verdict = Disputed
	return r
}

// fileRecipes are the cases that both formats have.
func fileRecipes(format model.Format) []recipe {
	misnamed := func(place, extension, fault string) recipe {
		r := invalid(model.Extension, place, fault, one(func(d draft) draft { return d }))
		r.extension = &extension
		return r
	}
	right := format.Extension()
	return []recipe{
		invalid(model.Empty, "file", "the file has no bytes", wholeFile()),
		invalid(model.Empty, "but-for-newlines", "the file has nothing but newlines", wholeFile("", "", "")),
		misnamed("none", "", "the name has no extension"),
		misnamed("without-dot", "-"+string(format), "the name ends in "+string(format)+" without a dot"),
		misnamed("other", ".txt", "the name ends in .txt"),
		misnamed("upper-case", strings.ToUpper(right), "the extension is in capitals"),
		misnamed("too-long", right+"x", "the extension has a letter too many"),
		misnamed("too-short", right[:3], "the extension lacks its last letter"),
		misnamed("not-last", right+".txt", "another extension follows "+right),

		invalid(model.BadChar, "letter", "an unknown letter is on the floor", put(floor, "Z", "Q", "Y", "J", "U")),
		invalid(model.BadChar, "digit", "an unknown digit is on the floor", put(floor, "9", "8", "7", "6", "5")),
		invalid(model.BadChar, "symbol", "a punctuation mark is on the floor", put(floor, "?", "#", "%", "~")),
		invalid(model.BadChar, "lower-case", "a small letter is on the floor", put(floor, "e", "c", "n")),
		invalid(model.BadChar, "tab", "a tab is on the floor", put(floor, "\t")),
		invalid(model.BadChar, "not-ascii", "a character of two bytes is on the floor", put(floor, "é")),
		invalid(model.BadChar, "first-row", "an unknown letter is in the first row", put(edge(model.North), "Z", "?")),
		invalid(model.BadChar, "last-row", "an unknown letter is in the last row", put(edge(model.South), "Z", "?")),

		valid("mirrored", "the map is mirrored from left to right", one(draft.mirrored)),
		valid("upside-down", "the rows are in reverse order", one(draft.upsideDown)),

		disputed(model.LineEndings, "crlf", "the lines end in CRLF", one(func(d draft) draft { d.lineEnd = "\r\n"; return d })),
		disputed(model.BadEncoding, "bom", "the file starts with a byte-order mark", one(func(d draft) draft { d.mark = "\uFEFF"; return d })),
		disputed("", "final-newline", "the file ends in a newline if the base map does not, and the reverse",
			one(func(d draft) draft { d.noFinalNewline = !d.noFinalNewline; return d })),
	}
}

// borderRecipes put floor in place of wall, on each side and in each corner.
func borderRecipes(code model.Code) (recipes []recipe) {
	for _, side := range model.Directions() {
		recipes = append(recipes, invalid(code, sideName(side), "the "+sideName(side)+" wall has floor in it", put(edge(side), "0")))
	}
	for _, row := range []model.Direction{model.North, model.South} {
		for _, end := range []model.Direction{model.West, model.East} {
			name := sideName(row) + "-" + sideName(end)
			recipes = append(recipes, invalid(code, name+"-corner", "the "+name+" corner is floor", put(corner(row, end), "0")))
		}
	}
	return recipes
}

func sideName(d model.Direction) string { return [...]string{"top", "right", "bottom", "left"}[d] }

// gapRecipes split the map with blank lines.
func gapRecipes(code model.Code) []recipe {
	return []recipe{
		invalid(code, "after-first-row", "a blank line follows the first row", insert(secondRow, "")),
		invalid(code, "middle", "a blank line splits the map", insert(middleRow, "")),
		invalid(code, "before-last-row", "a blank line comes before the last row", insert(lastRow, "")),
		invalid(code, "several", "three blank lines split the map", insert(middleRow, "", "", "")),
	}
}
