package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"cubber/export"
	"cubber/export/launch"
	"cubber/export/project"
	"cubber/export/testpack"
	"cubber/internal/crash"
	"cubber/model"
)

type tester struct {
	testpack.Options
	json bool
	part project.Part
}

func testCommand() *cobra.Command {
	var t tester
	cmd := &cobra.Command{
		Use:     "test [flags] DIR -- COMMAND [ARG]...",
		Short:   "Run your game on every test map in a folder",
		Long:    "Run your game on every test map in a folder that testpack has written.\n{map} is replaced by the map's path. Without {map}, the path is added at the end.",
		Example: "  cubber-cli testpack -o pack maps/level.ber\n  cubber-cli test pack -- ./so_long {map}",
		Args:    arguments(2, 0),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.ArgsLenAtDash() > 1 {
				return fmt.Errorf("usage: %s", cmd.UseLine())
			}
			t.Dir, t.Command = args[0], args[1:]
			t.enterRunFolder()
			return t.test(cmd.Context())
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&t.json, "json", false, "print one line of JSON for each test map")
	flags.DurationVar(&t.Timeout, "timeout", 0, "the `DURATION` that a game gets to exit or to start playing (default 2s, or 10s under valgrind)")
	flags.IntVar(&t.Parallel, "parallel", 0, "run `N` games at once (default 4)")
	flags.BoolVar(&t.Valgrind, "valgrind", false, "also fail on memory errors and leaks on invalid maps")
	flags.BoolVar(&t.Locate, "locate", false, "find the line of each crash, with gdb or valgrind")
	addRootFlag(cmd, &t.GameDir)
	addPartFlag(cmd, &t.part)
	return cmd
}

// enterRunFolder moves the game from the folder with cubber.toml to the run folder that the file names.
func (t *tester) enterRunFolder() {
	start, _ := filepath.Abs(t.GameDir)
	game, err := project.In(start)
	if err != nil || game.Root != start { // A test needs no cubber.toml, so a wrong one does not stop it.
		return
	}
	t.GameDir = game.For(cmp.Or(t.part, t.partOfPack(game))).Root
	t.Command[0] = typedProgram(t.Command[0], t.GameDir, start)
}

// partOfPack returns the program of the level that the test maps were made from.
func (t *tester) partOfPack(game project.Project) project.Part {
	for _, format := range []model.Format{model.Ber, model.Cub} {
		path := filepath.Join(t.Dir, string(testpack.Valid), "base"+format.Extension())
		if level, err := export.Open(path); err == nil {
			return game.PartOf(level, path)
		}
	}
	return game.PartOf(nil, t.Dir)
}

func (t *tester) test(ctx context.Context) error {
	ctx, stop := untilInterrupted(ctx)
	report, err := testpack.Run(ctx, t.Options, showTestProgress)
	stop()
	showStatus("")
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("the test was interrupted, and your game was stopped")
	case err != nil:
		return err
	case report.Results[0].Ending.Err != nil:
		return report.Results[0].Ending.Err
	case t.json:
		printTestJSON(report)
	default:
		printTestReport(report)
	}
	if len(report.Failures()) > 0 {
		return statusInvalid
	}
	return nil
}

// showTestProgress rewrites one line on a terminal, and keeps a log short.
func showTestProgress(done, total int) {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		fmt.Fprintf(os.Stderr, "\rtested %d of %d maps", done, total)
	} else if done%20 == 0 || done == total {
		fmt.Fprintf(os.Stderr, "tested %d of %d maps\n", done, total)
	}
}

func printTestReport(report testpack.Report) {
	out := newReporter(stdout)
	for _, group := range groupFailures(report.Failures()) {
		r := group[0]
		fmt.Fprintf(stdout, "%s: %s the game %s\n", shownPath(r), out.paint(red, "failed:"), printable(r.Why))
		printDetail("map", r.Case.Fault)
		printDetail("place", r.Place)
		printDetail("output", firstAndLastLines(crash.OwnOutput(r.Ending)))
		printDetail("report", firstAndLastLines(r.Details))
		printDetail("repeat", r.Repeat)
		printDetail("also", listMaps(group[1:]))
	}
	for _, r := range report.Results {
		if r.Case.Verdict == testpack.Disputed && !r.Failed {
			fmt.Fprintf(stdout, "%s: %s the game %s\n", shownPath(r), out.paint(yellow, "note:"), printable(r.Why))
		}
	}
	notes, resultsWith := groupNotes(report.Results)
	for _, note := range notes {
		fmt.Fprintln(stdout, out.paint(yellow, "note:"), printable(note))
		printDetail("on", listMaps(resultsWith[note]))
	}
	if report.Blocked != "" {
		fmt.Fprintln(stdout, printable(report.Blocked))
	}
	fmt.Fprintln(stdout, report.Summary())
}

// groupFailures puts together the failures that one change mends: those at one place, and those without the word "Error".
func groupFailures(failures []testpack.Result) (groups [][]testpack.Result) {
	for _, r := range failures {
		i := slices.IndexFunc(groups, func(group []testpack.Result) bool { return group[0].Cause == r.Cause && group[0].Place == r.Place })
		if i >= 0 && (r.Place != "" || r.Outcome == testpack.RefusedSilently && r.Case.Verdict == testpack.Invalid) {
			groups[i] = append(groups[i], r)
		} else {
			groups = append(groups, []testpack.Result{r})
		}
	}
	return groups
}

// groupNotes lists each note once.
func groupNotes(results []testpack.Result) (notes []string, resultsWith map[string][]testpack.Result) {
	resultsWith = map[string][]testpack.Result{}
	for _, r := range results {
		for _, note := range r.Notes {
			if resultsWith[note] == nil {
				notes = append(notes, note)
			}
			resultsWith[note] = append(resultsWith[note], r)
		}
	}
	return notes, resultsWith
}

func listMaps(results []testpack.Result) string {
	const most = 4
	var lines []string
	for i, r := range results {
		if i == most-1 && len(results) > most {
			lines = append(lines, fmt.Sprintf("and %d more maps, which --json lists", len(results)-i))
			break
		}
		lines = append(lines, launch.MapArgument("", r.File))
	}
	return strings.Join(lines, "\n")
}

func shownPath(r testpack.Result) string { return printable(launch.MapArgument("", r.File)) }

func printDetail(label, text string) {
	if text != "" {
		fmt.Fprintf(stdout, "    %-7s %s\n", label+":", strings.ReplaceAll(printable(text), "\n", "\n            "))
	}
}

// firstAndLastLines keeps a game that prints a lot from hiding the rest of the report.
func firstAndLastLines(output string) string {
	const kept = 6
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if len(lines) > 2*kept+1 {
		lines = append(append(lines[:kept], "…"), lines[len(lines)-kept:]...)
	}
	return strings.Join(lines, "\n")
}

type jsonTestResult struct {
	File     string           `json:"file"`
	Expected testpack.Verdict `json:"expected"`
	Code     model.Code       `json:"code,omitempty"`
	Fault    string           `json:"fault,omitempty"`
	Outcome  testpack.Outcome `json:"outcome"`
	Failed   bool             `json:"failed"`
	Why      string           `json:"why"`
	ExitCode int              `json:"exit_code"`
	Signal   string           `json:"signal,omitempty"`
	Output   string           `json:"output"`
	Repeat   string           `json:"repeat"`
	Blocked  string           `json:"blocked,omitempty"`
	Place    string           `json:"place,omitempty"`
	Details  string           `json:"details,omitempty"`
	Notes    []string         `json:"notes,omitempty"`
}

func printTestJSON(report testpack.Report) {
	for _, r := range report.Results {
		printJSON(jsonTestResult{launch.MapArgument("", r.File), r.Case.Verdict, r.Case.Code, r.Case.Fault,
			r.Outcome, r.Failed, r.Why, r.Ending.ExitCode, r.Ending.Signal, r.Ending.Output, r.Repeat, report.Blocked, r.Place, r.Details, r.Notes})
	}
}
