package forms

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/launch"
	"cubber/export/testpack"
)

const gameWidth = 520

// AskForCommand asks how the game in a folder is started.
func AskForCommand(host Host, root, command string, done func(command string)) {
	entry, problem := ui.NewEntry(command), ui.NewNote("", gameWidth).In(ui.Bad)
	d := &ui.Dialog{Title: "How is your game started?", Width: gameWidth, Focus: entry, Content: ui.Column(8, entry,
		ui.NewNote("It runs in "+root+", without a shell. {map} stands for the level.", gameWidth), problem)}
	d.Button("Cancel", ui.Plain, nil)
	d.Action("Use this command", ui.Primary, func() {
		if _, err := launch.Split(entry.Text); err != nil {
			problem.Set(words.Sentence(err.Error()))
			return
		}
		d.Close()
		done(strings.TrimSpace(entry.Text))
	})
	host.Dialogs.Show(d)
}

// ConfirmCommand shows a command that someone else may have written. Enter does not agree to it.
func ConfirmCommand(host Host, file string, argv []string, agreed func()) {
	// Quoted, so that no word can hide behind invisible characters or blank lines.
	shown := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '¤'
	}, launch.Quote(argv))
	d := &ui.Dialog{Title: "Run this command?", Width: gameWidth, Content: ui.Column(10, ui.NewText(shown).Bold().Wrapped(gameWidth),
		ui.NewNote("It comes from "+file+", and can do whatever you can. Run it only if you trust that folder. You are asked again if it changes.", gameWidth))}
	d.Button("Run it", ui.Plain, agreed)
	d.Button("Cancel", ui.Primary, nil)
	host.Dialogs.Show(d)
}

// TestPack writes a parser test pack from a level, and gives run the options to try it with, if the user wants that.
func TestPack(host Host, source export.Source, name string, options *testpack.Options, run func()) {
	folder := ui.NewEntry("")
	folder.PutPath(cmp.Or(options.Dir, filepath.Join(options.GameDir, "parser_tests")))
	seconds := ui.NewNumber("time-out", int64(cmp.Or(options.Timeout, 2*time.Second)/time.Second), 1, 600, func() {})
	var valgrind *ui.Check
	valgrind = ui.NewCheck("Under valgrind, which also finds leaks", options.Valgrind, func() {
		if timeout, _ := seconds.Value(); valgrind.Checked && timeout < 10 {
			seconds.Put("10") // valgrind takes seconds to start, which would count as accepting the map
		}
	})
	problem := ui.NewNote("", gameWidth).In(ui.Bad)
	d := &ui.Dialog{Title: "Test your parser", Width: gameWidth, Content: ui.Column(8,
		ui.NewText("From "+name+", Cubber writes maps that each have exactly one fault, and tricky ones that are valid. "+
			"Your game must refuse the first kind with Error, and run the second.").Wrapped(gameWidth),
		ui.Field("Write them to", folder),
		ui.Field("Time-out", ui.Row(6, seconds.Box(), ui.NewText("seconds: a game still running has accepted the map").In(ui.Muted))),
		valgrind, problem)}

	start := func(then func()) {
		timeout, err := seconds.Value()
		if err != nil {
			problem.Set(words.Sentence(err.Error()))
			return
		}
		options.Dir, options.Timeout, options.Valgrind = export.Resolve(strings.TrimSpace(folder.Text), options.GameDir), time.Duration(timeout)*time.Second, valgrind.Checked
		writePack(host, source, name, options.Dir, func(err error) {
			if err != nil {
				problem.Set(words.Sentence(err.Error()))
				return
			}
			d.Close()
			then()
		})
	}
	d.Button("Cancel", ui.Plain, nil)
	d.Action("Only write them", ui.Plain, func() { start(func() { host.Say("The test pack is in " + options.Dir + ".") }) })
	d.Action("Write and run", ui.Primary, func() { start(run) })
	host.Dialogs.Show(d)
}

func writePack(host Host, source export.Source, name, folder string, done func(error)) {
	host.Jobs.Run("Making the test pack", func(ctx context.Context) func() {
		cases, err := testpack.Make(source, name)
		if err != nil {
			return func() { done(err) }
		}
		write := func() {
			host.Jobs.RunToEnd("Writing the test pack", func(context.Context) func() {
				err := testpack.Write(folder, cases)
				return func() { done(err) }
			})
		}
		replaces := slices.ContainsFunc(testpack.Files(folder, cases), func(f export.File) bool { return f.Effect() == export.Replaces })
		return func() {
			switch {
			case ctx.Err() != nil:
			case replaces:
				d := ui.Message("Replace the test pack?", fmt.Sprintf("%s has different files of the same names.", folder))
				d.Button("Cancel", ui.Plain, nil)
				d.Button("Replace", ui.Primary, write)
				host.Dialogs.Show(d)
			default:
				write()
			}
		}
	})
}
