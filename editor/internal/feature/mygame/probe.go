package mygame

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"cubber/assets"
	"cubber/editor/internal/ask"
	"cubber/editor/internal/programs"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/project"
	"cubber/internal/fit"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
)

// probe runs the program that a card names, and calls done with what that shows.
func (f *Feature) probe(game *projects.Game, settings project.Settings, done func([]check.Fact)) {
	drafted := *game
	drafted.Whole.Settings, drafted.Proposed = settings, settings
	drafted.Project = drafted.Whole.For(fit.MainPart(settings))
	f.programs.WithProgramToCheck(&drafted, func(p programs.Program) {
		const width, height = 400, 190 // All the steps fit, so the Cancel button stays in its place.
		steps, bar := newStepList(), widget.NewProgressBarInfinite()
		d := &ui.Dialog{Title: "Learning from your running game", Width: width, Content: ui.Column(8, ui.AtLeast(0, height, steps.object), bar), OnClose: func() {
			bar.Stop()
			f.probing.Stop()
		}}
		d.Button("Cancel", ui.Plain, nil)
		f.host.Dialogs.Show(d)
		f.probing.Start(func(ctx context.Context, show func(func())) {
			facts, err := runProbe(ctx, p, func(text string) { show(func() { steps.begin(text) }) })
			show(func() {
				if f.host.Dialogs.IsOpen(d) {
					d.Close()
					f.probed(facts, err, done)
				}
			})
		})
	})
}

func (f *Feature) probed(facts []check.Fact, err error, done func([]check.Fact)) {
	const linesShown = 14
	if build, ok := errors.AsType[*programs.BuildError](err); ok {
		f.host.Ask(ask.Message("Your game is not built", build.Error()+"\n\n"+words.Output(build.Ending.Output, 0, linesShown)))
	} else if blocked, ok := errors.AsType[*rehearse.BlockedError](err); ok {
		cause, _, _ := strings.Cut(blocked.Error(), "\n") // The rest names a map that is gone by now.
		f.host.Ask(ask.Message("Cubber learned nothing", cause+"\n\nTo see what your game printed, use Game > Rehearse my defence."))
	} else if err != nil {
		f.host.Ask(ask.Failure("Cubber learned nothing", err))
	} else {
		done(facts)
	}
}

func runProbe(ctx context.Context, p programs.Program, say func(string)) (facts []check.Fact, err error) {
	failure := p.Build(ctx, func(string) { say("Building your game…") })
	if failure != nil {
		return nil, failure
	}
	o := p.Rehearsal(p.Findings.Format)
	o.Progress = func(progress rehearse.Progress) { say(progress.Doing) }
	folder, err := rehearse.MakeFolder()
	if err != nil {
		return nil, err
	}
	defer folder.Remove()
	o.Folder = folder.Path
	return rehearse.Probe(ctx, o)
}

// confirmedKeys returns the keys of the card's items that facts have settled.
func confirmedKeys(facts []check.Fact) map[string]bool {
	const unknown = -1 // 0 is an answer: any size.
	known := rehearse.Apply(project.Settings{TextureSize: unknown}, facts)
	keys := map[string]bool{"game.run": len(facts) > 0, "game.tile_size": known.Rules.TileSize != 0, "game.texture_size": known.TextureSize != unknown}
	_, keys["game.colour_key"] = known.ColourKey.Colour()
	keys["rules.exit_blocks"], keys["game.final_newline"], keys["game.line_ends"] = known.Rules.ExitPassable, known.FinalNewline != nil, known.LineEnds != ""
	for name := range known.Sprites {
		keys["sprites."+name] = true
	}
	return keys
}

// running offers the probe or, after it, lists what it found and what it could not tell.
func running(facts []check.Fact, probe func()) fyne.CanvasObject {
	if facts == nil {
		button := ui.NewButton(ui.ButtonProps{Label: "Learn by running my game", Icon: ui.Icon(assets.IconPlay), Weight: ui.Plain}, probe)
		note := ui.NewNote("Cubber starts your game on a few small maps, and corrects this card from what it sees.", cardWidth-240)
		return ui.Sides(container.NewCenter(button), ui.Pad(4, 0, note), nil)
	}
	const factsInRow = 3
	var known []fyne.CanvasObject
	unknown := ui.Column(2)
	for _, fact := range facts {
		if fact.Value == "" {
			unknown.Add(ui.NewNote(fmt.Sprintf("%s: not known. %s", words.Capital(fact.Name), fact.Why), cardWidth))
		} else {
			name, value := ui.NewText(words.Capital(fact.Name)+":").In(ui.Muted), ui.NewText(fact.Value).Wrapped(cardWidth/factsInRow)
			known = append(known, ui.Sides(ui.Column(0, name), ui.Column(0, value), nil))
		}
	}
	rows := ui.Column(4)
	for row := range slices.Chunk(known, factsInRow) { // In one grid, a value that wraps would make every row taller.
		rows.Add(container.NewGridWithColumns(factsInRow, row...))
	}
	return section("What running your game showed", ui.Column(4, rows, unknown))
}
