package document

import (
	"slices"

	"cubber/model"
)

// State is how a level stands with one rule.
type State uint8

// The states, from best to worst.
const (
	Passes State = iota
	Waits        // not judged yet, or not until another problem is mended
	Warns
	Fails
)

// Badge is one rule of a format, and how the level stands with it.
type Badge struct {
	Name     string
	Rule     string
	State    State
	Problems []model.Problem

	codes []model.Code
}

func rule(name, text string, codes ...model.Code) Badge {
	return Badge{Name: name, Rule: text, codes: codes}
}

func rulesOf(format model.Format) []Badge {
	file := rule("File", "The file's name, encoding and line ends suit the games.",
		model.Extension, model.LineEndings, model.BadEncoding, model.Spacing)
	if format == model.Ber {
		return []Badge{
			rule("Walls", "The map is surrounded by walls.", model.OpenBorder),
			rule("Player", "There is exactly one player.", model.NoPlayer, model.MultiplePlayers),
			rule("Exit", "There is exactly one exit.", model.NoExit, model.MultipleExits),
			rule("Coins", "There is at least one collectible.", model.NoCollectible),
			rule("Path", "The player can reach every collectible, then the exit.", model.UnreachableCollectible, model.UnreachableExit),
			rule("Shape", "The map is a rectangle, with no blank lines.", model.Empty, model.NotRectangular, model.BlankLine),
			rule("Tiles", "Only 0, 1, C, E, P and declared letters are used.", model.BadChar),
			rule("Screen", "The map fits a 1920×1080 screen.", model.ExceedsScreen),
			file,
		}
	}
	return []Badge{
		rule("Walls", "Walls close the floor off from the void.", model.NotClosed, model.OpenCorner),
		rule("Spawn", "There is exactly one spawn.", model.NoSpawn, model.MultipleSpawns),
		rule("Reach", "The player can reach all the floor.", model.UnreachableFloor),
		rule("Shape", "The map comes last, in one piece.", model.Empty, model.NoMap, model.MapNotLast, model.BlankLineInMap),
		rule("Tiles", "Only 0, 1, spaces, a spawn and declared letters are used.", model.BadChar),
		rule("Header", "Each header line is there once, and no other.", model.MissingElement, model.DuplicateElement,
			model.UnknownIdentifier, model.BadResolution, model.Dialect2020, model.MissingSprite),
		rule("Textures", "The textures load, and have one size.", model.MissingPath, model.TextureMissing,
			model.TextureUnreadable, model.TextureDamaged, model.TextureFormat, model.TextureSize),
		rule("Colours", "Floor and ceiling are two colours of the form R,G,B.", model.ColourSyntax, model.ColourRange, model.SameColours),
		file,
	}
}

// Badges returns one badge for each rule of the level's format. While the verdict is stale, all wait.
func (s *Document) Badges() []Badge {
	verdict, current := s.Verdict()
	badges := rulesOf(s.Doc.Level().Format)
	for i := range badges {
		b := &badges[i]
		if !current || slices.ContainsFunc(verdict.Unchecked, b.covers) {
			b.State = Waits
		}
	}
	if !current {
		return badges
	}
	for _, p := range verdict.Problems {
		code := p.Code
		if p.Element != "" && code == model.Spacing && !p.Spelling {
			code = model.MissingPath // a space in a path is the texture's fault, not the file's
		}
		at := slices.IndexFunc(badges, func(b Badge) bool { return b.covers(code) })
		if at < 0 {
			at = len(badges) - 1 // no problem may leave all the badges green
		}
		b := &badges[at]
		b.Problems = append(b.Problems, p)
		if b.State = max(b.State, Warns); p.Code.Severity() == model.Error {
			b.State = Fails
		}
	}
	return badges
}

func (b Badge) covers(code model.Code) bool { return slices.Contains(b.codes, code) }
