package mend

import (
	"fmt"

	"cubber/model"
)

// fix is the text of a button, and what the button does.
type fix struct {
	label string
	step  step // nil where there is no clear fix
}

// fixTable has an entry for every problem code: the fix that p would get if it had that code.
func fixTable(p model.Problem) map[model.Code]fix {
	var (
		noFix         = fix{}
		trimSpaces    = fix{"Delete the extra spaces", always(trimWhiteSpace)}
		deleteGap     = fix{"Delete the blank line", deleteGaps}
		addPlayer     = fix{"Add a player", onBoard(placePlayer)}
		keepOnePlayer = fix{"Keep only one", onBoard(keepOne(model.Spawn))}
		addLine       = fix{fmt.Sprintf("Add the %s line", p.Element), useDefault(p.Element)}
		// No default can stand in for the texture of a bonus header line.
		replaceTexture = either(p.Element.IsColour(), fix{fmt.Sprintf("Use the default %s", p.Element.Name()), useDefault(p.Element)},
			either(p.Element.Known(), fix{"Use a built-in texture", useDefault(p.Element)}, noFix))
	)
	return map[model.Code]fix{
		model.Empty:     {"Draw a room", fixEverything},
		model.Extension: noFix,
		model.LineEndings: either(p.WantedEnd == model.CRLF,
			fix{"Use Windows line ends", always(fixLineEnds)}, fix{"Use Linux line ends", always(fixLineEnds)}),
		model.FinalNewline:    {"Fix the end of the file", always(fixFinalNewline)},
		model.BadEncoding:     {"Use plain UTF-8", always(useUTF8)},
		model.MisplacedDoor:   either(p.WantedLetter != 0, fix{"Turn the door", onBoard(fixDoors)}, fix{"Remove the door", onBoard(fixDoors)}),
		model.BlockedDoor:     {"Remove the door", onBoard(removeBlockedDoors)},
		model.BreakableBorder: {"Use a plain wall", onBoard(hardenBorder)},
		model.NoWeapon:        noFix, // The weapon is in the settings, and not in the level.
		model.BadChar: either(p.Spelling, trimSpaces,
			either(p.Element != "", fix{"Fix the path", fixValues}, fix{"Replace the character", replaceLetters})),

		model.BlankLine:              either(p.Spelling, fix{"Delete the blank lines", always(deleteOuterLines)}, deleteGap),
		model.NotRectangular:         either(p.Surplus > 0, fix{"Make the row shorter", fitRows}, fix{"Make the row longer", fitRows}),
		model.OpenBorder:             {"Close the border", onBoard(closeBorder)},
		model.NoPlayer:               addPlayer,
		model.MultiplePlayers:        keepOnePlayer,
		model.NoExit:                 {"Add an exit", onBoard(placeExit)},
		model.MultipleExits:          {"Keep only one", onBoard(keepOne(model.Exit))},
		model.NoCollectible:          {"Add a collectible", onBoard(placeCollectible)},
		model.NoEnemy:                noFix, // Where it stands decides how the level plays.
		model.UnreachableCollectible: {"Open a way", onBoard(digTo(model.Collectible))},
		model.UnreachableExit:        {"Open a way", onBoard(digTo(model.Exit))},
		model.NeedsOtherPlayer:       {"Open a way", onBoard(digForFirstPlayer)},
		model.BlackBox:               noFix,
		model.ExceedsScreen:          noFix,

		model.MissingElement:   addLine,
		model.MissingSprite:    addLine,
		model.DuplicateElement: {"Keep only one", deleteDuplicates},
		model.UnknownIdentifier: either(p.Element == "" || p.Element == model.SpriteTexture,
			fix{"Delete the line", fixUnknownLines}, fix{fmt.Sprintf("Change to %s", p.Element), fixUnknownLines}),
		model.MapNotLast:    {"Move above the map", always(moveLinesAboveMap)},
		model.BadResolution: {"Fix the resolution", fixValues},
		model.Dialect2020:   noFix,
		model.ColourSyntax:  either(p.UndeclaredLine != "", fix{"Use a colour", fixValues}, fix{"Fix the colour", fixValues}),
		model.ColourRange:   {"Lower to 255", fixValues},
		model.SameColours:   noFix,
		// A space in a path is not spelling: the file would need another name.
		model.Spacing: either(!p.Spelling, noFix, either(p.Element != "", fix{"Fix the spacing", always(fixHeaderSpacing)}, trimSpaces)),

		model.MissingPath: either(p.Element.IsColour(), fix{"Use a texture", fixValues},
			either(p.Element.Known(), fix{"Use a built-in texture", fixValues}, fix{"Delete the line", fixValues})),
		model.TextureMissing:    replaceTexture,
		model.TextureUnreadable: replaceTexture,
		model.TextureDamaged:    replaceTexture,
		model.TextureFormat:     noFix,
		model.TextureSize:       noFix,

		model.NoMap:            {"Draw a room", drawRoom},
		model.BlankLineInMap:   deleteGap,
		model.NoSpawn:          addPlayer,
		model.MultipleSpawns:   keepOnePlayer,
		model.NotClosed:        {"Close the map", closeMap},
		model.OpenCorner:       {"Fill the corner", onBoard(fillCorners)},
		model.UnreachableFloor: {"Open a way", onBoard(digTo(model.Floor))},
	}
}

func either(condition bool, ifTrue, ifFalse fix) fix {
	if condition {
		return ifTrue
	}
	return ifFalse
}
