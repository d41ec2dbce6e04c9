package main

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/model"
)

func fixCommand() *cobra.Command {
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "fix FILE...",
		Short: "Put maps in the spelling that games accept, without changing the level",
		Args:  arguments(1, 0),
		RunE: func(_ *cobra.Command, paths []string) error {
			status := statusOK
			for _, path := range paths {
				status = max(status, fixFile(path, dryRun))
			}
			return status.err()
		},
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "say what would change, and write nothing")
	return cmd
}

func fixFile(path string, dryRun bool) exitStatus {
	level, _, err := openMap(path, "")
	if err != nil {
		complain(err)
		return statusUnusable
	}
	tidy, err := export.Respell(level)
	if err != nil {
		complain(fmt.Errorf("%s is left as it is: %w", path, err))
		return statusMapFault
	}
	valid := model.Validate(tidy).Valid()
	if _, named := export.FormatOf(strings.ToLower(path)); !named && !valid { // "fix *" must not tidy main.c
		complain(fmt.Errorf("%s is left as it is: it is neither named .ber or .cub nor a valid map", path))
		return statusUnusable
	}
	data := export.Encode(tidy)
	switch {
	case bytes.Equal(data, export.Encode(level)):
		fmt.Fprintf(stdout, "%s: no spelling to fix\n", printable(path))
	case dryRun:
		fmt.Fprintf(stdout, "%s: would fix %s\n", printable(path), spellingFaults(level))
	default:
		if err := export.WriteFile(path, data); err != nil {
			complain(err)
			return statusUnusable
		}
		fmt.Fprintf(stdout, "%s: fixed %s\n", printable(path), spellingFaults(level))
	}
	if !valid {
		fmt.Fprintf(os.Stderr, "%s: has errors that are not spelling; check shows them\n", printable(path))
	}
	return statusOK
}

func spellingFaults(level *model.Level) string {
	var names []string
	for _, p := range model.Validate(level).Problems {
		if p.Spelling && !slices.Contains(names, string(p.Code)) {
			names = append(names, string(p.Code))
		}
	}
	for _, quirk := range level.Quirks() {
		names = append(names, string(quirk))
	}
	if len(names) == 0 { // a line with a fault of content is not judged for its spelling
		return "its spelling"
	}
	return fmt.Sprintf("its spelling %v", names)
}
