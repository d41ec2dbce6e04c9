// Package generate makes levels that are valid by construction.
//
// The same options give the same level on every platform and in every release,
// so nothing here may change how many random numbers it draws, or in what order.
package generate

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"cubber/model"
)

// Algorithm names a way of carving.
type Algorithm string

// Sidewinder carves runs to the east, and joins each run to the row above it.
const Sidewinder Algorithm = "sidewinder"

// Algorithms lists the algorithms.
func Algorithms() []Algorithm { return []Algorithm{Sidewinder} }

// MinSide is the smallest width or height that has room for a maze.
const MinSide = 5

// AutoCollectibles asks for a number of collectibles that suits the size.
const AutoCollectibles = -1

// Options describe a level. Start from Defaults.
type Options struct {
	Algorithm     Algorithm
	Width, Height int // in cells, the border included
	Seed          int64
	Collectibles  int // sprites in the 2020 dialect; other .cub levels have none
	Bias          int // from 0, all runs vertical, to 100, all horizontal
	Loops         int // the percentage of dead ends that are opened
}

// Defaults returns the options of a perfect Sidewinder maze of a usual size.
func Defaults() Options {
	return Options{Algorithm: Sidewinder, Width: 21, Height: 15, Seed: 1, Collectibles: AutoCollectibles, Bias: 50}
}

// Level returns base with a generated map in place of its own, so with its format, header and rules.
func Level(ctx context.Context, base *model.Level, o Options) (*model.Level, error) {
	if err := o.check(base.Format); err != nil {
		return nil, err
	}
	dice := newDice(o.Seed)
	rooms := newLattice((o.Width-1)/2, (o.Height-1)/2)
	sidewinder(rooms, dice, o.Bias)
	rooms.openDeadEnds(dice, o.Loops)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return furnish(ctx, rooms.stretch(base, o.Width, o.Height, dice), o.Collectibles, dice)
}

func (o Options) check(format model.Format) error {
	switch {
	case !slices.Contains(Algorithms(), o.Algorithm):
		var names []string
		for _, a := range Algorithms() {
			names = append(names, string(a))
		}
		return fmt.Errorf("there is no algorithm %q; choose from %s", o.Algorithm, strings.Join(names, ", "))
	case o.Width < MinSide || o.Height < MinSide:
		return fmt.Errorf("%d×%d is too small for a maze, which needs %d×%d", o.Width, o.Height, MinSide, MinSide)
	case o.Bias < 0 || o.Bias > 100:
		return fmt.Errorf("the bias is %d, but must be from 0 to 100", o.Bias)
	case o.Loops < 0 || o.Loops > 100:
		return fmt.Errorf("loops is %d, but must be a percentage from 0 to 100", o.Loops)
	case o.Collectibles < AutoCollectibles:
		return fmt.Errorf("there cannot be %d collectibles", o.Collectibles)
	case o.Collectibles == 0 && format == model.Ber:
		return fmt.Errorf("a .ber level needs at least one collectible")
	}
	return model.CheckSize(o.Width, o.Height)
}
