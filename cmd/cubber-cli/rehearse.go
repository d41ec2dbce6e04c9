package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cubber/export/project"
	"cubber/internal/atomicfile"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

type rehearser struct {
	root, html string
	json       bool
	only       []string
	part       project.Part
}

func rehearseCommand() *cobra.Command {
	var r rehearser
	cmd := &cobra.Command{
		Use:   "rehearse [flags] [-- COMMAND [ARG]...]",
		Short: "Find what an evaluator would find in your game",
		Long: "Run your game as an evaluator would: on wrong maps, with wrong arguments, and by playing it.\n" +
			"Without COMMAND, the program is found in the game folder, and you are asked before it runs.",
		Example: "  cubber-cli rehearse\n  cubber-cli rehearse --html report.html -- ./so_long {map}",
		RunE: func(cmd *cobra.Command, args []string) error {
			_, command, err := splitAtDash(cmd, args, 0)
			if err != nil {
				return err
			}
			return r.rehearse(cmd.Context(), command)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&r.json, "json", false, "print one line of JSON for each check")
	flags.StringVar(&r.html, "html", "", "also write the report, with pictures, to this `FILE`")
	flags.StringSliceVar(&r.only, "only", nil, "run only these `CHECKS`, as in escape,close")
	addRootFlag(cmd, &r.root)
	flags.Var((*partFlag)(&r.part), "part", "the program to run: mandatory or bonus (default: mandatory)")
	return cmd
}

func (r *rehearser) rehearse(ctx context.Context, command []string) error {
	if err := r.checkHTMLPath(); err != nil {
		return err
	}
	whole, format, err := findGame(ctx, cmp.Or(r.root, "."))
	if err != nil {
		return err
	}
	o, err := chooseProgram(ctx, whole, format, r.part, command)
	if err != nil {
		return err
	}
	if o.Only, err = r.chosenChecks(o.Format); err != nil {
		return err
	}
	return whileGamesRun(ctx, o, func(ctx context.Context, o rehearse.Options) (keepMaps bool, err error) {
		report, err := rehearse.Run(ctx, o)
		if err != nil {
			return false, err
		}
		showStatus("")
		if r.json {
			printRehearsalJSON(report)
		} else {
			printRehearsal(report)
		}
		status := statusOK
		if len(report.Checks(check.Fail)) > 0 {
			status = statusInvalid
		}
		return status != statusOK || len(report.Checks(check.Note)) > 0, cmp.Or(r.writeHTML(ctx, report), status.err())
	})
}

// checkHTMLPath refuses at once what could only fail after the whole rehearsal, or would replace something else.
func (r *rehearser) checkHTMLPath() error {
	if r.html == "" {
		return nil
	}
	if info, err := os.Stat(filepath.Dir(r.html)); err != nil || !info.IsDir() {
		return fmt.Errorf("the report cannot be written, because there is no folder %s", filepath.Dir(r.html))
	}
	if _, err := os.Lstat(r.html); err == nil && !slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(r.html))) {
		return fmt.Errorf("%s exists, and is not an .html file; choose another name for the report", r.html)
	}
	return nil
}

func (r *rehearser) writeHTML(ctx context.Context, report rehearse.Report) error {
	if r.html == "" {
		return nil
	}
	page, err := report.HTML(ctx)
	if err != nil {
		return err
	}
	return atomicfile.Write(r.html, page)
}

func (r *rehearser) chosenChecks(format model.Format) (ids []check.ID, err error) {
	for _, name := range r.only {
		if !slices.Contains(check.For(format), check.ID(name)) {
			return nil, fmt.Errorf("this game has no check %q; its checks are %s", name, strings.Trim(fmt.Sprint(check.For(format)), "[]"))
		}
		ids = append(ids, check.ID(name))
	}
	return ids, nil
}

var statusColours = map[check.Status]string{check.Pass: green, check.Fail: red, check.Note: yellow, check.Skipped: yellow}

func printRehearsal(report rehearse.Report) {
	out := newReporter(stdout)
	for _, result := range report.Results {
		line := fmt.Sprintf("%s %-11s %s", out.paint(statusColours[result.Status], fmt.Sprintf("%-7s", result.Status)), result.ID, printable(result.Why))
		fmt.Fprintln(stdout, strings.TrimRight(line, " "))
	}
	for _, status := range []check.Status{check.Fail, check.Note} {
		for _, finding := range report.Findings(status) {
			fmt.Fprintf(stdout, "\n%s %s\n", out.paint(statusColours[status], string(status)+":"), printable(finding.Cause))
			printFinding(finding)
		}
	}
	fmt.Fprintln(stdout)
	for _, finding := range report.Findings(check.Skipped) {
		if len(finding.Cases) > 0 && !slices.Contains(report.Checks(check.Skipped), finding.Checks[0]) { // The list above has the others.
			fmt.Fprintf(stdout, "%s %s\n", out.paint(yellow, "partly skipped:"), printable(finding.Cause))
		}
	}
	status, verdict := report.Verdict()
	fmt.Fprintln(stdout, out.paint(statusColours[status], verdict))
}

// printFinding shows the first case whole, and names a few more.
func printFinding(finding rehearse.Finding) {
	const mostNamed = 4
	printDetail("in", finding.Place)
	if len(finding.Cases) == 0 {
		return
	}
	first := finding.Cases[0]
	printDetail("case", first.Name)
	printDetail("about", first.About)
	printDetail("output", firstAndLastLines(first.Output))
	if finding.Status == check.Fail {
		printDetail("rule", finding.Asks())
	}
	printDetail("repeat", first.Repeat)
	var others []string
	for _, c := range finding.Cases[1:min(len(finding.Cases), mostNamed+1)] {
		others = append(others, c.Name)
	}
	if more := len(finding.Cases) - 1 - mostNamed; more > 0 {
		others = append(others, fmt.Sprintf("and %d more", more))
	}
	printDetail("also", strings.Join(others, "\n"))
}

type jsonCheck struct {
	Check  check.ID     `json:"check"`
	Status check.Status `json:"status"`
	Why    string       `json:"why"`
	Cases  []jsonCase   `json:"cases,omitempty"`
}

type jsonCase struct {
	Name   string       `json:"name"`
	Status check.Status `json:"status"`
	Why    string       `json:"why"`
	Crash  bool         `json:"crash,omitempty"`
	Place  string       `json:"place,omitempty"`
	Output string       `json:"output,omitempty"`
	Repeat string       `json:"repeat,omitempty"`
}

func printRehearsalJSON(report rehearse.Report) {
	for _, result := range report.Results {
		line := jsonCheck{Check: result.ID, Status: result.Status, Why: result.Why}
		for _, c := range result.Cases {
			if c.Status != check.Pass {
				line.Cases = append(line.Cases, jsonCase{c.Name, c.Status, c.Cause, c.Crash, c.Place, c.Output, c.Repeat})
			}
		}
		printJSON(line)
	}
}
