package rehearse

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"cubber/export"
	"cubber/export/launch"
	"cubber/export/project"
	"cubber/internal/crash"
	"cubber/internal/drive"
	"cubber/internal/fit"
	"cubber/internal/load"
	"cubber/internal/rehearse/check"
	"cubber/internal/screen"
	"cubber/internal/tempfolder"
	"cubber/model"
)

// MakeFolder makes a folder for Options.
func MakeFolder() (*tempfolder.Folder, error) { return tempfolder.Make("rehearsal") }

// baseMaps are as plain as a level can be. They are not square, which some so_long games refuse,
// and the player can walk both ways without winning.
var baseMaps = map[model.Format]string{
	model.Ber: "111111111\n100010001\n10P0001C1\n100010001\n1C00100E1\n111111111\n",
	model.Cub: "111111111\n100000001\n100001001\n100N00001\n100000001\n100000001\n111111111\n",
}

// begin opens a display, and finds a map and a spelling that the game accepts.
func (r *rehearsal) begin(ctx context.Context) (end func(), err error) {
	if len(r.Command) == 0 {
		return nil, check.Sentence("There is no command to run your game with.")
	}
	if _, err := launch.Find(r.Project.Root, r.Command[0]); err != nil {
		return nil, err
	}
	r.say("Starting your game…")
	end = func() {}
	display, err := screen.Open(ctx)
	if err != nil {
		r.blind = fmt.Sprintf("This check needs to see your game, but %v.", err)
	} else {
		end = display.Close
	}
	r.game = check.Game{Game: drive.Game{Dir: r.Project.Root, Command: r.Command, Display: display}, Project: r.Project, Cache: load.NewCache()}
	// Each run has a folder of its own, so the maps of an earlier report stay as they are.
	if r.game.Folder, err = os.MkdirTemp(r.Folder, "run"); err == nil {
		err = r.findBase(ctx)
	}
	if err != nil {
		end()
		return nil, err
	}
	return end, nil
}

// findBase tries the spelling that the game's folder shows, and then the others.
func (r *rehearsal) findBase(ctx context.Context) error {
	var first error
	name := "level"
	for _, base := range baseLevels(r.Project, r.Format) {
		for _, game := range spellings(r.Project) {
			r.game.Project, r.game.Base = game, base.WithRules(game.RulesFor(game.Part()))
			err := r.tryBase(ctx, name)
			if err == nil || ctx.Err() != nil {
				return ctx.Err()
			}
			if first == nil {
				first, name = err, "respelt" // The first map stays, since the error names it.
			}
		}
	}
	if r.playsWithEnemy(ctx) || r.playsOwnLevel(ctx) || ctx.Err() != nil {
		return ctx.Err()
	}
	return first
}

// spellings returns the project with each kind of line end and of last line, the likeliest first.
func spellings(game project.Project) (all []project.Project) {
	newline := game.FinalNewline == nil || *game.FinalNewline
	ends := []project.LineEnds{project.LF, project.CRLF}
	if game.LineEnds == project.CRLF {
		ends = []project.LineEnds{project.CRLF, project.LF}
	}
	for _, end := range ends {
		for _, final := range []bool{newline, !newline} {
			all = append(all, spelt(game, end, final))
		}
	}
	return all
}

func spelt(game project.Project, ends project.LineEnds, finalNewline bool) project.Project {
	game.Settings = fit.WithLineEnds(game.Settings, ends)
	game.FinalNewline = &finalNewline
	game.Rules.Spelling = model.Spelling{CRLF: ends == project.CRLF}
	return game
}

// baseLevels returns the base map under each header that is worth trying, the nearest to the subject first.
func baseLevels(game project.Project, format model.Format) []*model.Level {
	level, err := export.Decode([]byte(baseMaps[format]), format)
	if err != nil {
		panic(err) // The maps are constants, and tested.
	}
	kind := export.Kind{Format: format, Is2020: format == model.Cub && game.Dialect2020}
	own := fit.Dress(level, kind, game, nil)
	if format == model.Ber {
		return []*model.Level{own}
	}
	game.Pattern, game.Scene = "", nil // The game's own header may name a texture that is gone.
	levels, coloured := []*model.Level{own, fit.Dress(level, kind, game, nil)}, own
	for _, id := range []model.Element{model.FloorColour, model.CeilingColour} {
		if value, _ := own.Value(id); model.LooksLikePath(value) && !game.RulesFor(game.Part()).Declared().SurfaceTexturesOnly {
			coloured = coloured.WithValue(id, export.DefaultScene(nil)[id])
		}
	}
	return slices.Compact(slices.Insert(levels, 0, coloured))
}

// tryBase returns nil if the game keeps running on the base map.
func (r *rehearsal) tryBase(ctx context.Context, name string) (err error) {
	if r.baseFile, err = r.game.WriteMap(ctx, name, r.game.Base); err != nil {
		return err
	}
	run := r.game.Start(ctx, r.baseFile)
	progress := r.awaitStart(r.game, run)
	c, ending := r.game.Finish(run, "", r.baseFile)
	if r.plain.File == "" {
		if c.Crash && c.Place == "" {
			fault := r.game.Locate(ctx, crash.Of(ending, r.game.Dir), r.game.Argv(r.baseFile), func(check.Game, *drive.Run) {})
			c = c.With(check.Fail, fault)
		}
		r.plain = c
	}
	switch {
	case ending.Err != nil:
		return ending.Err
	case progress == drive.Exited:
		return refusal(c, ending)
	case progress != drive.Playing && r.blind == "":
		r.blind = fmt.Sprintf("This check needs to play your game, but after %.0f seconds it was still loading, or had no window that reads keys. "+
			"A game that draws very much for each frame can be too slow for Cubber. Try this check by hand.", r.game.Patience().Seconds())
	}
	return nil
}

const (
	firstFrames   = 200 * time.Millisecond // A game may still crash or refuse in these.
	blindPatience = 2 * time.Second        // A game that cannot be seen has accepted its map if it runs for so long.
)

// awaitStart waits until it is clear what the game makes of its arguments.
func (r *rehearsal) awaitStart(game check.Game, run *drive.Run) drive.Progress {
	patience := game.Patience()
	if r.blind != "" && !game.Slow {
		patience = blindPatience
	}
	progress := run.AwaitPlaying(patience)
	if progress == drive.Playing && run.AwaitEnd(firstFrames) {
		return drive.Exited
	}
	return progress
}

func refusal(c check.Case, ending launch.Ending) error {
	const linesShown = 12
	did := fmt.Sprintf("Your game %v.", ending)
	if c.Crash {
		did = c.Cause
	}
	if c.Place != "" {
		did += fmt.Sprintf(" That happened in %s.", c.Place)
	}
	said := strings.Split(strings.TrimSpace(crash.OwnOutput(ending)), "\n")
	return &BlockedError{
		Cause: "Cubber needs a map that your game plays. It has tried valid maps, but none worked. " + did +
			" If you have a level that your game plays, save it in your game's folder, and try again.",
		Output: strings.Join(said[:min(len(said), linesShown)], "\n"),
		Repeat: c.Repeat,
	}
}

// BlockedError says that the game starts, but plays no map. The command that it names needs Options.Folder to stay.
type BlockedError struct {
	Cause          string
	Output, Repeat string // They are empty if the Cause includes them.
}

func (e *BlockedError) Error() string {
	text := e.Cause
	if e.Output != "" {
		text += "\nIt printed:\n" + e.Output
	}
	if e.Repeat != "" {
		text += "\nTo see it yourself: " + e.Repeat
	}
	return text
}
