package testpack

import (
	"fmt"
	"slices"
	"strings"

	"cubber/export"
	"cubber/model"
)

// recipe says how to make one map of a pack.
type recipe struct {
	verdict   Verdict // empty where the severity of the code decides
	code      model.Code
	name      string
	extension *string // nil for the format's own
	fault     string
	edit      edit
}

// recipesFor also returns a map to try them on where the level's own has no room.
// A test holds that every problem code has a recipe.
func recipesFor(source export.Source, level *model.Level) (recipes []recipe, spareMap []string) {
	if level.Format == model.Ber {
		return slices.Concat(fileRecipes(model.Ber), spellingRecipes(level.Rules.Spelling), berRecipes(level), gameRecipes(level)), spareBer
	}
	return slices.Concat(fileRecipes(model.Cub), spellingRecipes(level.Rules.Spelling), headerRecipes(level, wallSide(source, level)), cubRecipes(), gameRecipes(level)), spareCub
}

func valid(name, trick string, e edit) recipe {
	return recipe{verdict: Valid, name: name, fault: trick, edit: e}
}

// withProblem makes an invalid map if the code is an error, and a disputed one if it is a warning.
func withProblem(code model.Code, place, fault string, e edit) recipe {
	return recipe{code: code, name: strings.Trim(string(code)+"-"+place, "-"), fault: fault, edit: e}
}

// disputed makes a map that the subject leaves open, whatever the severity of the code.
func disputed(code model.Code, place, fault string, e edit) recipe {
	r := withProblem(code, place, fault, e)
	r.verdict = Disputed
	return r
}

func (r recipe) verdictUnder(rules model.Rules) Verdict {
	switch {
	case r.verdict != "":
		return r.verdict
	case rules.Severity(r.code) == model.Error:
		return Invalid
	}
	return Disputed
}

// fileRecipes are the cases that both formats have.
func fileRecipes(format model.Format) []recipe {
	withExtension := func(place, extension, fault string) recipe {
		r := withProblem(model.Extension, place, fault, one(func(d draft) draft { return d }))
		r.extension = &extension
		return r
	}
	right := format.Extension()
	return []recipe{
		withProblem(model.Empty, "file", "the file has no bytes", wholeFile()),
		withProblem(model.Empty, "but-for-newlines", "the file has nothing but newlines", wholeFile("", "", "")),
		withExtension("none", "", "the name has no extension"),
		withExtension("without-dot", "-"+string(format), fmt.Sprintf("the name ends in %s without a dot", string(format))),
		withExtension("other", ".txt", "the name ends in .txt"),
		withExtension("upper-case", strings.ToUpper(right), "the extension is in capitals"),
		withExtension("too-long", right+"x", "the extension has one letter too many"),
		withExtension("too-short", right[:3], "the extension lacks its last letter"),
		withExtension("not-last", right+".txt", fmt.Sprintf("another extension follows %s", right)),

		withProblem(model.BadChar, "letter", "an unknown letter is on the floor", put(floor, "Z", "Q", "Y", "J", "U")),
		withProblem(model.BadChar, "digit", "an unknown digit is on the floor", put(floor, "9", "8", "7", "6", "5")),
		withProblem(model.BadChar, "symbol", "a punctuation mark is on the floor", put(floor, "?", "#", "%", "~")),
		withProblem(model.BadChar, "lower-case", "a small letter is on the floor", put(floor, "e", "c", "n")),
		withProblem(model.BadChar, "tab", "a tab is on the floor", put(floor, "\t")),
		withProblem(model.BadChar, "not-ascii", "a character of two bytes is on the floor", put(floor, "é")),
		withProblem(model.BadChar, "first-row", "an unknown letter is in the first row", put(edge(model.North), "Z", "?")),
		withProblem(model.BadChar, "last-row", "an unknown letter is in the last row", put(edge(model.South), "Z", "?")),

		valid("mirrored", "the map is mirrored from left to right", one(draft.mirrored)),
		valid("upside-down", "the rows are in reverse order", one(draft.upsideDown)),
	}
}

// spellingRecipes write the file in another way than the game wants.
func spellingRecipes(wanted model.Spelling) []recipe {
	endingIn := func(end string) edit { return one(func(d draft) draft { d.lineEnd = end; return d }) }
	lineEnds := withProblem(model.LineEndings, "crlf", "the lines end in CRLF", endingIn("\r\n"))
	if wanted.CRLF {
		lineEnds = withProblem(model.LineEndings, "lf", "the lines end in LF", endingIn("\n"))
	}
	finalNewline := disputed("", "final-newline", "the file ends in a newline if your level does not, and the other way round",
		one(func(d draft) draft { d.noFinalNewline = !d.noFinalNewline; return d }))
	if wanted.FinalNewline || wanted.NoFinalNewline {
		finalNewline.code, finalNewline.verdict = model.FinalNewline, ""
	}
	return []recipe{lineEnds,
		withProblem(model.BadEncoding, "bom", "the file starts with a byte-order mark", one(func(d draft) draft { d.bom = "\uFEFF"; return d })),
		finalNewline}
}

// borderRecipes put floor in place of wall, on each side and in each corner.
func borderRecipes(code model.Code) (recipes []recipe) {
	for _, side := range model.Directions() {
		recipes = append(recipes, withProblem(code, sideName(side), fmt.Sprintf("the %s wall has floor in it", sideName(side)), put(edge(side), "0")))
	}
	for _, row := range []model.Direction{model.North, model.South} {
		for _, end := range []model.Direction{model.West, model.East} {
			name := sideName(row) + "-" + sideName(end)
			recipes = append(recipes, withProblem(code, name+"-corner", fmt.Sprintf("the %s corner is floor", name), put(corner(row, end), "0")))
		}
	}
	return recipes
}

func sideName(d model.Direction) string { return [...]string{"top", "right", "bottom", "left"}[d] }

// gapRecipes split the map with blank lines.
func gapRecipes(code model.Code) []recipe {
	return []recipe{
		withProblem(code, "after-first-row", "a blank line follows the first row", insert(secondRow, "")),
		withProblem(code, "middle", "a blank line splits the map", insert(middleRow, "")),
		withProblem(code, "before-last-row", "a blank line comes before the last row", insert(lastRow, "")),
		withProblem(code, "several", "three blank lines split the map", insert(middleRow, "", "", "")),
	}
}
