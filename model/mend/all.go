package mend

import (
	"context"
	"slices"

	"cubber/model"
)

// All fixes every problem that AllCovers, and leaves the rest. It returns l
// itself if there is nothing to do. It fails if the grid has no room for a
// level, or defaults lacks a value that is needed.
func All(ctx context.Context, l *model.Level, defaults model.Scene) (*model.Level, error) {
	if !slices.ContainsFunc(model.Validate(l).Problems, AllCovers) {
		return l, nil
	}
	return fixEverything(task{ctx: ctx, defaults: defaults}, l)
}

// AllCovers reports whether All fixes a problem: an error, an open corner or
// spelling, if it has a fix. All does not look at texture files.
func AllCovers(p model.Problem) bool {
	_, hasFix := For(p)
	isOfFile := p.Code == model.TextureMissing || p.Code == model.TextureUnreadable || p.Code == model.TextureDamaged
	return hasFix && !isOfFile && (p.Severity() == model.Error || p.Spelling || p.Code == model.OpenCorner)
}

// fixEverything does not go by a verdict, which lists only the first problems of
// each code. It takes each step once, in an order in which none undoes an earlier one.
func fixEverything(t task, l *model.Level) (*model.Level, error) {
	t.everywhere = true
	spelling := []step{unlessOff(model.LineEndings, always(fixLineEnds)), unlessOff(model.BadEncoding, always(useUTF8)), always(trimWhiteSpace)}
	shape := []step{replaceLetters, deleteGaps, drawRoom, makeRoom(size{l.Width, l.Height()}), unlessOff(model.FinalNewline, always(fixFinalNewline))}
	if l.Format == model.Ber {
		return t.run(l, slices.Concat(spelling, shape, []step{unlessOff(model.BlankLine, always(deleteOuterLines)), onBoard(
			ifError(model.MultiplePlayers, keepOne(model.Spawn)),
			ifError(model.MultipleExits, keepOne(model.Exit)),
			ifError(model.BreakableBorder, hardenBorder),
			ifError(model.OpenBorder, closeBorder),
			placePlayer,
			ifError(model.NoCollectible, placeCollectible),
			ifError(model.UnreachableCollectible, digTo(model.Collectible)),
			ifError(model.NoExit, placeExit),               // The exit comes last, so that it stands in no passage.
			ifError(model.NoCollectible, placeCollectible), // It fails if the exit has taken the last cell of a full map.
			ifError(model.UnreachableExit, digTo(model.Exit)),
			ifError(model.UnreachableCollectible, digTo(model.Collectible)), // The exit may have pushed one behind an enemy.
			ifError(model.NeedsOtherPlayer, digForFirstPlayer),
			ifError(model.MisplacedDoor, fixDoors), // Any step before it may have moved a door or a wall.
			ifError(model.BlockedDoor, removeBlockedDoors),
		)})...)
	}
	header := []step{always(moveLinesAboveMap)}
	if isError(l, model.UnknownIdentifier) {
		header = append(header, fixUnknownLines)
	}
	if isError(l, model.DuplicateElement) {
		header = append(header, deleteDuplicates)
	}
	header = append(header, fixValues, addMissing, unlessOff(model.Spacing, always(fixHeaderSpacing)))
	shape = append(shape, addMissing) // A letter that was corrected may need a line.
	return t.run(l, slices.Concat(spelling, header, shape, []step{onBoard(ifError(model.NotClosed, closeGap)), onBoard(
		ifError(model.MultipleSpawns, keepOne(model.Spawn)),
		ifError(model.MultipleExits, keepOne(model.Exit)),
		ifError(model.BreakableBorder, hardenBorder),
		ifError(model.NotClosed, closeBorder),
		placePlayer,
		ifError(model.NotClosed, closeLeaks),
	), unlessOff(model.OpenCorner, fillAllCorners), onBoard(
		ifExit(ifError(model.UnreachableExit, digToOrMove(model.Exit))),
		ifExit(ifError(model.UnreachableCollectible, digToOrMove(model.Collectible))),
		ifError(model.UnreachableFloor, digTo(model.Floor)),
		ifError(model.MisplacedDoor, fixDoors),
		ifError(model.BlockedDoor, removeBlockedDoors),
	), addMissing})...) // A door that was turned may need another line.
}

func isError(l *model.Level, code model.Code) bool { return l.Rules.Severity(code) == model.Error }

// ifError skips a step unless the level's rules make its code an error.
func ifError(code model.Code, s boardStep) boardStep {
	return func(t task, b *board) error {
		if !isError(b.level, code) {
			return nil
		}
		return s(t, b)
	}
}

// ifExit skips a step in a .cub that has no exit.
func ifExit(s boardStep) boardStep {
	return func(t task, b *board) error {
		if !b.has(model.Exit) {
			return nil
		}
		return s(t, b)
	}
}

// unlessOff skips a step if the level's rules have switched its code off.
func unlessOff(code model.Code, s step) step {
	return func(t task, l *model.Level) (*model.Level, error) {
		if l.Rules.Severity(code) == model.Off {
			return l, nil
		}
		return s(t, l)
	}
}
