package mend

import (
	"context"
	"slices"

	"cubber/model"
)

// All mends every error, open corner and fault of spelling, and leaves the
// harmless warnings. It returns l itself if there is nothing to do. It fails
// if the grid has no room for a level, or defaults lacks a value that is needed.
func All(ctx context.Context, l *model.Level, defaults model.Scene) (*model.Level, error) {
	if !slices.ContainsFunc(model.Validate(l).Problems, needsMending) {
		return l, nil
	}
	return mendEverything(task{ctx: ctx, defaults: defaults}, l)
}

func needsMending(p model.Problem) bool {
	return p.Code.Severity() == model.Error || p.Spelling || p.Code == model.OpenCorner
}

// mendEverything does not go by a verdict, whose lists are capped. It takes
// each step once, in an order in which none undoes an earlier one.
func mendEverything(t task, l *model.Level) (*model.Level, error) {
	t.everywhere = true
	steps := []step{always(useLF), always(useUTF8), always(trimWhiteSpace)}
	shape := []step{replaceLetters, dropGaps, drawRoom, makeRoom(size{l.Width, l.Height()})}
	if l.Format == model.Ber {
		return t.run(l, slices.Concat(steps, shape, []step{always(dropOuterLines), onBoard(
			keepOne(model.Spawn), keepOne(model.Exit), closeBorder,
			placeSpawn, placeCollectible, digTo(model.Collectible),
			placeExit, digTo(model.Exit), // the exit comes last, so that it stands in no passage
			digTo(model.Collectible), // for one that made way for the exit, and landed behind an enemy
		)})...)
	}
	header := []step{always(hoistLines), settleStrangers, dropDuplicates, repairValues, addMissing, always(tidyHeader)}
	return t.run(l, slices.Concat(steps, header, shape, []step{onBoard(
		keepOne(model.Spawn), closeBorder, placeSpawn, sealLeaks,
	)})...)
}
