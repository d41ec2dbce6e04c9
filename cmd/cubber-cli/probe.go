package main

import (
	"context"
	"fmt"
	"io"

	"cubber/export/launch"
	"cubber/export/project"
	"cubber/internal/fit"
	"cubber/internal/learn"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
)

// probe runs the game's mandatory program. If reading has found no command, the findings get the one that was run.
func probe(ctx context.Context, found *learn.Findings, command []string) (facts []check.Fact, err error) {
	whole, err := fit.Found(found)
	if err != nil {
		return nil, err
	}
	o, err := chooseProgram(ctx, whole, found.Format, fit.MainPart(whole.Settings), command)
	if err != nil {
		return nil, err
	}
	err = whileGamesRun(ctx, o, func(ctx context.Context, o rehearse.Options) (keepMaps bool, err error) {
		facts, err = rehearse.Probe(ctx, o)
		return false, err
	})
	if err != nil {
		return nil, err
	}
	if found.Settings.Run == "" {
		found.Settings.Run = launch.Quote(o.Command)
	}
	return facts, nil
}

// printFacts says what a probe has shown. text is the new cubber.toml, whose earlier keys may say otherwise.
func printFacts(out io.Writer, facts []check.Fact, text []byte) {
	if len(facts) > 0 {
		fmt.Fprintln(out, "running your game showed:")
	}
	written, _ := project.Parse(text) // Complete has just made it.
	for _, fact := range facts {
		value := fact.Value
		switch {
		case value == "":
			value = "not known. " + fact.Why
		case rehearse.Changes(written, fact):
			value += " (cubber.toml says otherwise, and was left as it is)"
		}
		fmt.Fprintf(out, "  %-18s %s\n", printable(fact.Name), printable(value))
	}
}
