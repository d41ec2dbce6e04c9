package document

import (
	"context"

	"cubber/editor/internal/projects"
	"cubber/export/project"
	"cubber/internal/load"
	"cubber/model"
)

// inlineCells is the size up to which a level is checked faster than a frame, so its badges need never wait.
const inlineCells = 64 * 64

// checkInput is everything that a verdict depends on.
type checkInput struct {
	level           *model.Level
	path            string
	art             *load.Art
	game            *projects.Game
	builtinsPending bool
}

type checkResult struct {
	input      checkInput
	verdict    model.Verdict
	part       project.Part // The program that the level calls for.
	start      Start
	undeclared model.Custom
}

// Start is where the player of a level starts.
type Start struct {
	Cell   model.Cell
	Tile   model.Tile
	Facing model.Direction
	Exists bool
}

// Verdict returns the newest verdict, and whether it is of the level as it is now.
func (d *Document) Verdict() (verdict model.Verdict, current bool) {
	game := d.Game()
	return d.check.verdict, d.check.input == d.checkInput(game) && d.art.key.sameTextures(d.artKey(game))
}

// Problems returns the problems of the level as it is now, and none while it is being checked.
func (d *Document) Problems() []model.Problem {
	if verdict, current := d.Verdict(); current {
		return verdict.Problems
	}
	return nil
}

// Start returns the player's start as of the newest verdict.
func (d *Document) Start() Start { return d.check.start }

// Undeclared guesses what the unknown letters and header lines are, as of the newest verdict.
func (d *Document) Undeclared() model.Custom { return d.check.undeclared }

func (d *Document) checkInput(game *projects.Game) checkInput {
	return checkInput{d.Level(), d.Path, d.art.Art, game, d.Path == "" || d.differsFromFile()}
}

func (d *Document) refreshCheck(game *projects.Game) {
	input := d.checkInput(game)
	if input == d.checkAsked {
		return
	}
	d.checkAsked = input
	if input.level.Width*input.level.Height() <= inlineCells {
		d.checking.Stop()
		d.takeCheck(input.check())
		return
	}
	d.checking.Start(func(context.Context) func() {
		result := input.check()
		return func() { d.takeCheck(result) }
	})
}

// takeCheck moves the level to the program that it now calls for. Its images and problems follow with the next Refresh.
func (d *Document) takeCheck(result checkResult) { d.check, d.Part = result, result.part }

func (in checkInput) check() checkResult {
	return in.result(load.Check(in.level, in.art, load.Request{Path: in.path, Project: &in.game.Project, Part: in.game.Part(), BuiltinsPending: in.builtinsPending}))
}

func (in checkInput) result(verdict model.Verdict) checkResult {
	r := checkResult{input: in, verdict: verdict, part: in.game.Whole.PartOf(in.level, in.path)}
	if !verdict.Valid() { // A valid level has nothing unknown.
		r.undeclared = project.Guess(in.level)
	}
	r.start.Cell, r.start.Facing, r.start.Exists = in.level.Start()
	r.start.Tile = in.level.At(r.start.Cell)
	return r
}
