package rehearse

import "cubber/model"

// wronglyPlayed says what a game has missed when it plays a wrong map. Each kind of mistake needs its own fix,
// so each has its own sentence, and with it its own entry in the report.
var wronglyPlayed = map[model.Code]string{
	model.Empty:     "Your game plays an empty file.",
	model.Extension: "Your game plays a file whose name has a wrong ending.",
	model.BadChar:   "Your game plays a map with a character that is not allowed.",

	model.BlankLine:              "Your game plays a map with an empty line.",
	model.NotRectangular:         "Your game plays a map that is not a rectangle.",
	model.OpenBorder:             "Your game plays a map with a hole in its outer wall.",
	model.NoPlayer:               "Your game plays a map with no player.",
	model.MultiplePlayers:        "Your game plays a map with more than one player.",
	model.NoExit:                 "Your game plays a map with no exit.",
	model.MultipleExits:          "Your game plays a map with more than one exit.",
	model.NoCollectible:          "Your game plays a map with no collectible.",
	model.UnreachableCollectible: "Your game plays a map in which the player cannot reach a collectible.",
	model.UnreachableExit:        "Your game plays a map in which the player cannot reach the exit.",

	model.MissingElement:    "Your game plays a file that lacks a texture or a colour.",
	model.DuplicateElement:  "Your game plays a file that gives the same texture or colour twice.",
	model.UnknownIdentifier: "Your game plays a file with an unknown line above the map.",
	model.MissingPath:       "Your game plays a file in which a texture has no path.",
	model.BadResolution:     "Your game plays a file with a wrong R line.",
	model.ColourSyntax:      "Your game plays a file with a colour that is not three numbers with commas between them.",
	model.ColourRange:       "Your game plays a file with a colour whose numbers are not all between 0 and 255.",
	model.NoMap:             "Your game plays a file that has no map.",
	model.MapNotLast:        "Your game plays a file in which the map is not the last thing.",
	model.BlankLineInMap:    "Your game plays a map with an empty line.",
	model.NoSpawn:           "Your game plays a map with no player.",
	model.MultipleSpawns:    "Your game plays a map with more than one player.",
	model.NotClosed:         "Your game plays a map that walls do not close.",
	model.TextureMissing:    "Your game plays a file that names a texture which does not exist.",
	model.TextureUnreadable: "Your game plays a file that names a texture which cannot be read.",
}
