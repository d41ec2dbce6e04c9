// Package mend gives the problems of a level their remedies, and traces
// where the player gets to and where a map leaks, to show why they are problems.
//
// A remedy changes little, and whatever it need not touch keeps its bytes.
package mend

import (
	"context"
	"errors"

	"cubber/model"
)

// Remedy is a way to mend one problem.
type Remedy struct {
	Label string // a short text for a button

	problem model.Problem
	mend    step
}

// For returns the remedy of a problem, or false where none is clear.
func For(p model.Problem) (Remedy, bool) {
	choose := contentRemedy
	if p.Spelling {
		choose = spellingRemedy
	}
	label, mend := choose(p)
	if mend == nil {
		return Remedy{}, false
	}
	return Remedy{Label: label, problem: p, mend: mend}, true
}

var errNothingToChange = errors.New("this fix finds nothing to change")

// Apply mends the problem in l, the level that it was found in. Header
// elements that are missing or beyond repair get their values from defaults.
func (r Remedy) Apply(ctx context.Context, l *model.Level, defaults model.Scene) (*model.Level, error) {
	if r.mend == nil {
		return nil, errNothingToChange
	}
	mended, err := task{ctx, defaults, scopeOf(r.problem)}.run(l, r.mend)
	if mended == l {
		return nil, errNothingToChange
	}
	return mended, err
}

func spellingRemedy(p model.Problem) (label string, mend step) {
	switch {
	case p.Code == model.LineEndings:
		return "Use LF line ends", always(useLF)
	case p.Code == model.BadEncoding:
		return "Use plain UTF-8", always(useUTF8)
	case p.Code == model.BlankLine:
		return "Remove the blank lines", always(dropOuterLines)
	case p.Code == model.Spacing && p.Element != "":
		return "Tidy the spacing", always(tidyHeader)
	case p.Code == model.Spacing, p.Code == model.BadChar:
		return "Trim the white space", always(trimWhiteSpace)
	}
	return "", nil
}

func contentRemedy(p model.Problem) (label string, mend step) {
	switch p.Code {
	case model.Empty:
		return "Draw a room", mendEverything
	case model.NoMap:
		return "Draw a room", drawRoom
	case model.BadChar:
		if p.Element != "" {
			return "Clean the path", repairValues
		}
		return "Replace the character", replaceLetters
	case model.BlankLine, model.BlankLineInMap:
		return "Remove the blank line", dropGaps
	case model.NotRectangular:
		if p.Surplus > 0 {
			return "Shorten the row", fitRows
		}
		return "Pad the row", fitRows
	case model.OpenBorder:
		return "Close the border", onBoard(closeBorder)
	case model.NotClosed:
		return "Seal the leak", onBoard(closeBorder, sealLeaks)
	case model.OpenCorner:
		return "Fill the corner", onBoard(fillCorners)

	case model.NoPlayer:
		return "Place a player", onBoard(placeSpawn)
	case model.NoSpawn:
		return "Place a spawn", onBoard(placeSpawn)
	case model.NoExit:
		return "Place an exit", onBoard(placeExit)
	case model.NoCollectible:
		return "Place a collectible", onBoard(placeCollectible)
	case model.MultiplePlayers, model.MultipleSpawns:
		return "Remove the extras", onBoard(keepOne(model.Spawn))
	case model.MultipleExits:
		return "Remove the extras", onBoard(keepOne(model.Exit))
	case model.UnreachableCollectible:
		return "Dig a passage", onBoard(digTo(model.Collectible))
	case model.UnreachableExit:
		return "Dig a passage", onBoard(digTo(model.Exit))
	case model.UnreachableFloor:
		return "Dig a passage", onBoard(digTo(model.Floor))
	}
	return headerRemedy(p)
}

func headerRemedy(p model.Problem) (label string, mend step) {
	switch p.Code {
	case model.MapNotLast:
		return "Move above the map", always(hoistLines)
	case model.UnknownIdentifier:
		if p.Element == "" || p.Element == model.SpriteTexture {
			return "Delete the line", settleStrangers
		}
		return "Change to " + string(p.Element), settleStrangers
	case model.DuplicateElement:
		return "Remove the extras", dropDuplicates
	case model.MissingElement, model.MissingSprite:
		return "Add the " + string(p.Element) + " line", useDefault(p.Element)
	case model.MissingPath:
		if !p.Element.Known() {
			return "Delete the line", repairValues
		}
		return "Use a built-in texture", repairValues
	case model.TextureMissing, model.TextureUnreadable, model.TextureDamaged:
		if p.Element.IsColour() {
			return "Use a colour", useDefault(p.Element)
		} else if p.Element.Known() { // nothing can stand in for a game's own
			return "Use a built-in texture", useDefault(p.Element)
		}
	case model.ColourRange:
		return "Clamp to 255", repairValues
	case model.ColourSyntax:
		return "Repair the colour", repairValues
	case model.BadResolution:
		return "Repair the resolution", repairValues
	}
	return "", nil
}
