// Package rehearse tells a student what an evaluator would find in their program, and learns a game by running it.
package rehearse

import (
	"context"
	"slices"

	"cubber/export/project"
	"cubber/export/testpack"
	"cubber/internal/rehearse/check"
	"cubber/internal/rehearse/cub3d"
	"cubber/internal/rehearse/solong"
	"cubber/model"
)

// Options say which program to run. The user must have seen the command and agreed to it.
type Options struct {
	Project project.Project // after For, with what its folder tells
	Format  model.Format
	Command []string // {map} stands for the map, else it is appended

	// Folder gets the maps and textures that the game is run on, and a report names them. It must exist,
	// and the caller removes it. MakeFolder gives one.
	Folder string
	Only   []check.ID // nil runs every check

	// Progress may be nil. It is called from other goroutines, one call at a time.
	Progress func(Progress)
}

// Progress is how far a rehearsal or a probe has come.
type Progress struct {
	Doing       string         // a sentence
	Done, Total int            // steps
	Part        float32        // how much of the next step is done, from 0 to 1
	Results     []check.Result // so far
}

// Share returns how much of all the work is done, from 0 to 1.
func (p Progress) Share() float32 { return (float32(p.Done) + p.Part) / float32(max(1, p.Total)) }

// rehearsal is one run of the checks.
type rehearsal struct {
	Options
	game     check.Game
	plain    check.Case      // How the game did on the first map that was tried, which has no enemy.
	baseFile string          // It holds the game's Base.
	ownLevel string          // The name of the game's own level that is the Base, if it plays none of ours.
	blind    string          // Why the game's window cannot be seen. It is empty if it can.
	pack     []testpack.Case // The test maps, once a check has needed them.
	menu     cub3d.Menu
	wanted   []check.ID
	results  []check.Result
}

// Run rehearses a defence. The error says why that is not possible: the game cannot start, or plays
// no map at all. If ctx ends, so does the game, and the error is the context's.
func Run(ctx context.Context, o Options) (Report, error) {
	r := &rehearsal{Options: o, wanted: check.For(o.Format)}
	if o.Only != nil {
		r.wanted = slices.DeleteFunc(r.wanted, func(id check.ID) bool { return !slices.Contains(o.Only, id) })
	}
	end, err := r.begin(ctx)
	if err != nil {
		return Report{}, err
	}
	defer end()

	r.run(ctx, check.Parser, r.checkParser)
	r.run(ctx, check.OwnMaps, r.checkOwnMaps)
	r.run(ctx, check.Arguments, r.checkArguments)
	if r.blind != "" {
		r.skipTheRest()
	}
	r.findMenu(ctx)
	r.run(ctx, check.Escape, r.checkEscape)
	r.run(ctx, check.Close, r.checkClose)
	r.run(ctx, check.Covered, r.checkCovered)
	r.run(ctx, check.Keys, r.checkKeys)
	r.checkPlay(ctx)
	r.run(ctx, check.Memory, r.checkMemory) // It is the slowest, so the other results come first.
	if ctx.Err() != nil {
		return Report{}, ctx.Err()
	}
	return Report{Project: r.game.Project, Format: o.Format, Command: o.Command}.With(r.results), nil
}

func (r *rehearsal) isOpen(id check.ID) bool {
	return slices.Contains(r.wanted, id) && r.status(id) == ""
}

// status is empty for a check that has not been run.
func (r *rehearsal) status(id check.ID) check.Status {
	for _, result := range r.results {
		if result.ID == id {
			return result.Status
		}
	}
	return ""
}

func (r *rehearsal) run(ctx context.Context, id check.ID, work func(context.Context) check.Result) {
	if ctx.Err() == nil && r.isOpen(id) {
		r.say(checking(id))
		r.add(ctx, work(ctx))
	}
}

func (r *rehearsal) checkPlay(ctx context.Context) {
	isOfPlay := func(id check.ID) bool { return id != check.Memory && r.isOpen(id) }
	if ctx.Err() != nil || !slices.ContainsFunc(r.wanted, isOfPlay) {
		return
	}
	r.say("Playing your game…")
	add := func(result check.Result) {
		r.add(ctx, result)
		r.say("Playing your game…")
	}
	game := r.game
	game.OnStep = r.say
	if r.Format == model.Ber {
		solong.Check(ctx, game, r.isOpen, add)
	} else {
		cub3d.Check(ctx, game, r.isOpen, add)
	}
}

// findMenu lets the shared checks see the level, and not a menu before it. Where that fails, they take what the game shows.
func (r *rehearsal) findMenu(ctx context.Context) {
	if r.Format == model.Cub && slices.ContainsFunc([]check.ID{check.Escape, check.Close, check.Covered, check.Keys, check.Memory}, r.isOpen) {
		r.say("Looking for your game's first picture…")
		r.menu, _ = cub3d.FindMenu(ctx, r.game)
	}
}

func (r *rehearsal) skipTheRest() {
	for _, id := range r.wanted {
		if r.isOpen(id) {
			r.results = append(r.results, check.Skip(id, r.blind))
		}
	}
}

// add drops what a check says after it was stopped, since a game that we killed proves nothing.
func (r *rehearsal) add(ctx context.Context, result check.Result) {
	if ctx.Err() == nil {
		r.results = append(r.results, result)
	}
}

func (r *rehearsal) say(doing string) { r.sayPart(doing, 0) }

func (r *rehearsal) sayPart(doing string, part float32) {
	if r.Progress != nil {
		r.Progress(Progress{doing, len(r.results), len(r.wanted), part, slices.Clone(r.results)})
	}
}

func checking(id check.ID) string { return "Checking: " + id.Title() + "…" }
