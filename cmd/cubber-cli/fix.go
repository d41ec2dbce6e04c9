package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/internal/fit"
	"cubber/model"
)

func fixCommand() *cobra.Command {
	var dryRun bool
	var finder gameFinder
	cmd := &cobra.Command{
		Use:   "fix FILE...",
		Short: "Fix line ends, encoding and spacing in files, without changing the level",
		Args:  arguments(1, 0),
		RunE: func(cmd *cobra.Command, paths []string) error {
			status := statusOK
			for _, path := range paths {
				status = max(status, fixFile(cmd.Context(), &finder, path, dryRun))
			}
			return status.err()
		},
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "say what would change, and write nothing")
	addLineEndsFlag(cmd, &finder.lineEnds)
	return cmd
}

func fixFile(ctx context.Context, finder *gameFinder, path string, dryRun bool) exitStatus {
	earlier := finder.game.Root
	m, err := finder.open(ctx, path)
	if err != nil {
		printError(err)
		return statusUnusable
	}
	if m.learned && finder.game.Root != earlier {
		sayFitted(m.Project, spellingDetails(m.Project))
	}
	level := m.Checked()
	tidy, err := export.Respell(level)
	if err != nil {
		printError(fmt.Errorf("%s is not changed: %w", path, err))
		return statusInvalid
	}
	tidy = fit.Spell(tidy, m.Project, "")
	valid := model.Validate(tidy).Valid()
	if _, named := export.FormatOf(strings.ToLower(path)); !named && !valid { // "fix *" must not change main.c.
		printError(fmt.Errorf("%s is not changed: its name does not end in .ber or .cub, and it is not a valid level", path))
		return statusUnusable
	}
	data := export.Encode(tidy)
	switch {
	case bytes.Equal(data, export.Encode(level)):
		fmt.Fprintf(stdout, "%s: no spelling to fix\n", printable(path))
	case dryRun:
		fmt.Fprintf(stdout, "%s: would fix its spelling%s\n", printable(path), spellingCodes(level))
	default:
		if err := export.WriteFile(path, data); err != nil {
			printError(err)
			return statusUnusable
		}
		fmt.Fprintf(stdout, "%s: fixed its spelling%s\n", printable(path), spellingCodes(level))
	}
	if !valid {
		fmt.Fprintf(os.Stderr, "%s: has other errors too; the check command shows them\n", printable(path))
	}
	return statusOK
}

// spellingCodes lists what is fixed, for the end of a line.
func spellingCodes(level *model.Level) string {
	var names []string
	for _, p := range model.Validate(level).Problems {
		if p.Spelling && !slices.Contains(names, string(p.Code)) {
			names = append(names, string(p.Code))
		}
	}
	for _, quirk := range level.Quirks() {
		names = append(names, string(quirk))
	}
	if len(names) == 0 { // The spelling of a line that has another error is not checked.
		return ""
	}
	return fmt.Sprintf(" %v", names)
}
