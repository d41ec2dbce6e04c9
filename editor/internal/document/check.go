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
	level                      *model.Level
	path                       string
	art                        *load.Art
	builtinsPending, mandatory bool
}

type checkResult struct {
	input      checkInput
	verdict    model.Verdict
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

func (d *Document) checkInput(game projects.Game) checkInput {
	return checkInput{d.Level(), d.Path, d.art.Art, d.Path == "" || d.differsFromFile(), game.Mandatory}
}

func (d *Document) refreshCheck(game projects.Game) {
	input := d.checkInput(game)
	if input == d.checkAsked {
		return
	}
	d.checkAsked = input
	if input.level.Width*input.level.Height() <= inlineCells {
		d.checking.Stop()
		d.check = input.check()
		return
	}
	d.checking.Start(func(context.Context) func() {
		result := input.check()
		return func() { d.check = result }
	})
}

func (in checkInput) check() checkResult {
	return in.result(load.Check(in.level, in.art, load.Request{Path: in.path, Mandatory: in.mandatory, BuiltinsPending: in.builtinsPending}))
}

func (in checkInput) result(verdict model.Verdict) checkResult {
	r := checkResult{input: in, verdict: verdict}
	if !verdict.Valid() { // A valid level has nothing unknown.
		r.undeclared = project.Guess(in.level)
	}
	r.start.Cell, r.start.Facing, r.start.Exists = in.level.Start()
	r.start.Tile = in.level.At(r.start.Cell)
	return r
}
