package main

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/export/testpack"
	"cubber/internal/fit"
	"cubber/internal/load"
)

type testPacker struct {
	gameFinder
	out   string
	force bool
}

func testpackCommand() *cobra.Command {
	var p testPacker
	cmd := &cobra.Command{
		Use:   "testpack -o DIR FILE",
		Short: "Make test maps for your game's parser from one valid level",
		Args:  arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if p.out == "" {
				return fmt.Errorf("usage: %s", cmd.UseLine())
			}
			return p.writePack(cmd.Context(), args[0])
		},
	}
	cmd.Flags().StringVarP(&p.out, "output", "o", "", "the folder `DIR` that gets valid/, invalid/ and disputed/")
	addRootFlag(cmd, &p.root)
	addPartFlag(cmd, &p.part)
	addLineEndsFlag(cmd, &p.lineEnds)
	addForceFlag(cmd, &p.force)
	return cmd
}

func (p *testPacker) writePack(ctx context.Context, path string) error {
	m, err := p.open(ctx, path)
	if err != nil {
		return err
	}
	level, game := fit.Spell(m.Checked(), m.Project, ""), m.Project
	if m.learned {
		sayFitted(game, spellingDetails(game))
	}
	cases, err := testpack.Make(export.Source{Level: level, Root: game.Root, ReadTexture: load.NewCache().Texture}, filepath.Base(path))
	if err != nil {
		printError(err)
		return statusInvalid
	}
	for _, f := range testpack.Files(p.out, cases) {
		if !p.force && f.Effect() == export.Replaces {
			return refuseExisting(f.Path, p.force)
		}
	}
	if err := testpack.Write(p.out, cases); err != nil {
		return err
	}
	counts := map[testpack.Verdict]int{}
	for _, c := range cases {
		counts[c.Verdict]++
	}
	fmt.Fprintf(stdout, "wrote %d valid, %d invalid and %d disputed maps to %s\n",
		counts[testpack.Valid], counts[testpack.Invalid], counts[testpack.Disputed], printable(p.out))
	return nil
}
