package model

import "slices"

// rule describes all that there is to know about one problem code.
type rule struct {
	code     Code
	format   Format
	severity Severity // unless a project changes it
	project  freedom
	badge    *badge
	waitsFor func(*checker) bool // until it is true, the rule is unchecked
	check    func(*checker)
}

// both is the format of a rule that holds for .ber and .cub.
const both Format = ""

// freedom says whether a project may change a rule's severity.
type freedom bool

const (
	free freedom = true
	// A locked rule stays an error. Without it a valid level could not be
	// played, drawn or exported, or another rule could not be checked.
	locked freedom = false
)

// ruleTable has every rule, in the order that they are checked. Its rows have
// no field names, so that a row with a field missing does not compile.
var ruleTable = []rule{
	{Empty, both, Error, locked, shapeBadge, nothing, checkEmpty},
	{Extension, both, Error, free, fileBadge, nothing, inExport},
	{BadEncoding, both, Warning, free, fileBadge, content, checkEncoding},
	{LineEndings, both, Warning, free, fileBadge, content, checkLineEnds},
	{FinalNewline, both, Warning, free, fileBadge, content, checkFinalNewline},
	{Spacing, Cub, Warning, free, fileBadge, content, checkSpacing},

	{MapNotLast, Cub, Error, locked, shapeBadge, content, checkMapIsLast},
	{DuplicateElement, Cub, Error, free, headerBadge, content, checkDuplicates},
	{UnknownIdentifier, Cub, Error, free, headerBadge, content, checkIdentifiers},
	{MissingElement, Cub, Error, locked, headerBadge, content, checkRequiredLines},
	{BadResolution, Cub, Error, locked, headerBadge, content, checkResolution},
	{Dialect2020, Cub, Warning, free, headerBadge, content, checkDialect},
	{MissingSprite, Cub, Warning, free, headerBadge, content, checkSpriteLine},
	{ColourSyntax, Cub, Error, locked, coloursBadge, content, checkColours},
	{ColourRange, Cub, Error, locked, coloursBadge, content, withRuleAbove},
	{SameColours, Cub, Warning, free, coloursBadge, bothColours, checkColoursDiffer},
	{MissingPath, Cub, Error, locked, texturesBadge, content, checkPaths},
	{TextureMissing, Cub, Error, locked, texturesBadge, allPaths, inExport},
	{TextureUnreadable, Cub, Error, locked, texturesBadge, allPaths, inExport},
	{TextureDamaged, Cub, Warning, free, texturesBadge, allPaths, inExport},
	{TextureFormat, Cub, Warning, free, texturesBadge, allPaths, inExport},
	{TextureSize, Cub, Warning, free, texturesBadge, allPaths, inExport},
	{BlackBox, Ber, Warning, free, spritesBadge, nothing, inExport},

	{NoMap, Cub, Error, locked, shapeBadge, content, checkHasMap},
	{BlankLineInMap, Cub, Error, locked, shapeBadge, aMap, checkCubBlankLines},
	{BlankLine, Ber, Error, free, shapeBadge, aMap, checkBerBlankLines},
	{BadChar, both, Error, locked, tilesBadge, content, checkCharacters},
	{NotRectangular, Ber, Error, locked, shapeBadge, aMap, checkRowLengths},
	{OpenBorder, Ber, Error, free, wallsBadge, aMap, checkBorder},
	{NoPlayer, Ber, Error, locked, playerBadge, aMap, checkHasPlayer},
	{MultiplePlayers, Ber, Error, free, playerBadge, aMap, checkOnePlayer},
	{NoSpawn, Cub, Error, locked, playerBadge, aMap, checkHasCubPlayer},
	{MultipleSpawns, Cub, Error, free, playerBadge, aMap, checkOneCubPlayer},
	{NoExit, Ber, Error, free, exitBadge, aMap, checkHasExit},
	{MultipleExits, both, Error, free, exitBadge, aMap, checkOneExit},
	{NoCollectible, Ber, Error, free, collectiblesBadge, aMap, checkHasCollectible},
	{NoEnemy, Ber, Warning, free, tilesBadge, nothing, checkHasEnemy},
	{ExceedsScreen, Ber, Warning, free, screenBadge, aMap, checkScreen},
	{NotClosed, Cub, Error, free, wallsBadge, noTabs, checkClosed},
	{OpenCorner, Cub, Warning, free, wallsBadge, noTabs, withRuleAbove},
	{BreakableBorder, both, Error, free, wallsBadge, nothing, checkBreakableBorder},
	{NoWeapon, both, Warning, free, tilesBadge, nothing, checkWeapon},
	{MisplacedDoor, both, Error, free, wallsBadge, nothing, checkDoors},
	{BlockedDoor, both, Warning, free, wallsBadge, nothing, checkDoorsLeadSomewhere},

	// These come last, because their flood overwrites the checker's grid.
	{UnreachableCollectible, both, Error, free, pathBadge, playerAndGoal, checkRoutes},
	{UnreachableExit, both, Error, free, pathBadge, playerAndGoal, withRuleAbove},
	{NeedsOtherPlayer, Ber, Warning, free, pathBadge, nothing, checkFirstPlayer},
	{UnreachableFloor, Cub, Warning, free, reachBadge, playerAndNoTabs, checkFloorReached},
}

// inExport marks a rule that needs the disk, so that package export or load checks it.
func inExport(*checker) {}

// withRuleAbove marks a rule whose problems the check in the row above finds in the same pass.
func withRuleAbove(*checker) {}

// What a rule can wait for.

func nothing(*checker) bool { return true }

func content(c *checker) bool {
	return aMap(c) || slices.ContainsFunc(c.level.Lines, func(line Line) bool { return !line.isBlank() })
}

func aMap(c *checker) bool { return len(c.rowAt) > 0 }

// Text editors give a tab different widths, so the columns of a map with a tab mean nothing.
func noTabs(c *checker) bool {
	return aMap(c) && !slices.ContainsFunc(c.unknown.cells, func(at Cell) bool { return c.level.At(at) == '\t' })
}

func playerAndGoal(c *checker) bool { return c.players.total > 0 && c.exits.total+c.collectibles > 0 }

func playerAndNoTabs(c *checker) bool { return c.players.total > 0 && noTabs(c) }

func bothColours(c *checker) bool { return c.header.has(FloorColour) && c.header.has(CeilingColour) }

func allPaths(c *checker) bool {
	return !slices.ContainsFunc(c.header.accepted, func(h headerLine) bool { return h.lacksPath }) &&
		!slices.ContainsFunc(requiredElements(), func(id Element) bool { return id.IsTexture() && !c.header.has(id) })
}

func (r rule) holdsFor(format Format) bool { return r.format == both || r.format == format }

// lacksExit is true for a rule about the exit in a .cub that has none, and needs none.
func (r rule) lacksExit(c *checker) bool {
	return c.level.Format == Cub && c.exits.total == 0 && (r.badge == exitBadge || r.badge == pathBadge)
}

// appliesTo is false for a rule about something that the level's game does not have.
func (r rule) appliesTo(l *Level) bool {
	switch r.code {
	case MisplacedDoor, BlockedDoor:
		return l.Legend().DoorsNeedWalls()
	case NeedsOtherPlayer:
		return l.Rules.AllowsSeveral(Spawn)
	case NoEnemy:
		return l.Rules.Declared().NeedsEnemy
	case BreakableBorder, NoWeapon:
		return l.Rules.Custom != nil
	case MultipleExits, UnreachableCollectible, UnreachableExit:
		return l.Legend().Tile(Exit) != NoTile
	case BlackBox: // Few games can have it, so its badge shows only when it fails.
		return false
	}
	return true
}

// ruleIndex returns the code's row in ruleTable, or -1.
func ruleIndex(code Code) int {
	return slices.IndexFunc(ruleTable, func(r rule) bool { return r.code == code })
}

// Codes lists every problem code.
func Codes() []Code {
	codes := make([]Code, len(ruleTable))
	for i, r := range ruleTable {
		codes[i] = r.code
	}
	return codes
}
