package main

import (
	"bytes"
	"fmt"
	"os"
	"slices"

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
	data := export.Encode(tidy)
	switch {
	case bytes.Equal(data, export.Encode(level)):
		fmt.Printf("%s: no spelling to fix\n", printable(path))
	case dryRun:
		fmt.Printf("%s: would fix %s\n", printable(path), spellingFaults(level))
	default:
		if err := export.WriteFile(path, data); err != nil {
			complain(err)
			return statusUnusable
		}
		fmt.Printf("%s: fixed %s\n", printable(path), spellingFaults(level))
	}
	if !model.Validate(tidy).Valid() {
		fmt.Fprintf(os.Stderr, "%s: has errors that are not spelling; check shows them\n", printable(path))
	}
	return statusOK
}

func spellingFaults(level *model.Level) string {
	var codes []model.Code
	for _, p := range model.Validate(level).Problems {
		if p.Spelling && !slices.Contains(codes, p.Code) {
			codes = append(codes, p.Code)
		}
	}
	if len(codes) == 0 {
		return "the order and spacing of its lines"
	}
	return fmt.Sprintf("its spelling %v", codes)
}
