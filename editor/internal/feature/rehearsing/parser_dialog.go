package rehearsing

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/testpack"
	"cubber/internal/newfile"
)

const dialogWidth = 520

// testParser tests the program that the level in front is for, on maps that are made from that level.
func (f *Feature) testParser() {
	doc := f.host.Doc()
	if verdict, current := doc.Verdict(); current && !verdict.Valid() {
		f.host.Ask(ask.Message("Open a valid level first", fmt.Sprintf("Cubber makes the test maps from the open level, but %s has errors.", doc.Name)))
		return
	}
	f.programs.WithGame(func(game *projects.Game) {
		if f.tests.GameDir != game.Root {
			f.tests = testpack.Options{GameDir: game.Root}
		}
		source := doc.Source()
		source.Root, source.Level = game.Root, source.Level.WithRules(game.RulesFor(game.Part()))
		showTestDialog(f.host, source, doc.Name, &f.tests, func() {
			t := targetOf(game, game.Part(), source.Level.Format)
			t.pack = new(f.tests)
			f.start(t)
		})
	})
}

// showTestDialog writes test maps made from a level, fills in the options, and calls run if the user wants that.
func showTestDialog(host *feature.Host, source export.Source, name string, options *testpack.Options, run func()) {
	folder := ui.NewEntry("")
	folder.PutPath(cmp.Or(options.Dir, filepath.Join(options.GameDir, "parser_tests")))
	seconds := ui.NewNumber("waiting time", int64(cmp.Or(options.Timeout, 2*time.Second)/time.Second), 1, 600, func() {})
	var valgrind *ui.Check
	valgrind = ui.NewCheck("Use valgrind, which also finds memory leaks", options.Valgrind, func() {
		if timeout, _ := seconds.Value(); valgrind.Checked && timeout < 10 {
			seconds.Put("10") // valgrind takes seconds to start.
		}
	})
	problem := ui.NewNote("", dialogWidth).In(ui.Bad)
	d := &ui.Dialog{Title: "Test your parser", Width: dialogWidth, Focus: folder, Content: ui.Column(8,
		ui.NewText(fmt.Sprintf("Cubber makes test maps from %s. Most have exactly one error, and your game must refuse them and print Error. "+
			"The others look strange but are valid, and your game must run them.", name)).Wrapped(dialogWidth),
		ui.Field("Write them to", folder),
		ui.Field("Wait up to", ui.Row(6, seconds.Box(), ui.NewText("seconds for your game to exit or to play.").In(ui.Muted))),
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
	d.Action("Only write them", ui.Plain, func() { start(func() { host.Say(fmt.Sprintf("The test maps are in %s.", words.Path(options.Dir))) }) })
	d.Action("Write and run", ui.Primary, func() { start(run) })
	host.Dialogs.Show(d)
}

func writePack(host *feature.Host, source export.Source, name, folder string, done func(error)) {
	host.Jobs.Run("Making the test maps", func(context.Context) func() {
		cases, err := testpack.Make(source, name)
		if err != nil {
			return func() { done(err) }
		}
		write := func() {
			host.Jobs.RunToEnd("Writing the test maps", func(context.Context) func() {
				err := testpack.Write(folder, cases)
				return func() { done(err) }
			})
		}
		if replaced := newfile.Replaced(testpack.Files(folder, cases)); replaced != nil {
			return func() { host.Ask(ask.Replace(replaced, write)) }
		}
		return write
	})
}
