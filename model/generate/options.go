package generate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cubber/model"
)

// MinSide is the smallest width or height that has room for a maze.
const MinSide = 5

// AutoCollectibles asks for a number of collectibles that suits the size.
const AutoCollectibles = -1

// Options describe a level. Start from Defaults.
type Options struct {
	Algorithm      Algorithm
	Width, Height  int // in cells, the border included
	Seed           int64
	Collectibles   int // sprites in the 2020 dialect; other .cub levels have none
	Bias           int // from 0, all runs vertical, to 100, all horizontal
	Loops          int // the percentage of dead ends that are opened
	Corridor       int // the width of passages in cells; 0 means 1
	Symmetry       Symmetry
	Irregular      bool // a ragged outline with empty space around it, for .cub only
	Doors, Enemies int  // in the first letter that the game declares for each role
}

// Defaults returns the options of a perfect Sidewinder maze of a usual size.
func Defaults() Options {
	return Options{Algorithm: Sidewinder, Width: 21, Height: 15, Seed: 1, Collectibles: AutoCollectibles, Bias: 50}
}

// MinSize returns the smallest size that has room for the corridors and the symmetry.
func (o Options) MinSize() (width, height int) {
	side := 2*o.corridor() + 3 // two corridors and three walls
	width, height = side, side
	if o.Symmetry.across() {
		width = 2*side - 1
	}
	if o.Symmetry.down() {
		height = 2*side - 1
	}
	return width, height
}

func (o Options) corridor() int { return max(1, o.Corridor) }

// Check says why the options cannot give a level in the format of base, as far as that is
// known before carving. Only carving shows how many collectibles, doors and enemies fit.
func (o Options) Check(base *model.Level) error {
	if err := o.checkStyle(); err != nil {
		return err
	}
	width, height := o.MinSize()
	switch {
	case !slices.Contains([]Symmetry{NoSymmetry, Across, Down, Both}, o.Symmetry):
		return fmt.Errorf("there is no symmetry %q; choose from %s, %s, %s", o.Symmetry, Across, Down, Both)
	case (o.Width < width || o.Height < height) && width == MinSide && height == MinSide:
		return fmt.Errorf("%d×%d is too small; the map needs at least %d×%d", o.Width, o.Height, width, height)
	case o.Width < width || o.Height < height:
		return fmt.Errorf("%d×%d is too small; with this corridor width and symmetry, the map needs at least %d×%d", o.Width, o.Height, width, height)
	case o.Irregular && base.Format == model.Ber:
		return errors.New("a .ber level must be a rectangle; only a .cub can have an irregular outline")
	case o.Collectibles < AutoCollectibles:
		return fmt.Errorf("the number of collectibles is %d, but cannot be negative", o.Collectibles)
	case o.Collectibles == 0 && base.Format == model.Ber:
		return errors.New("a .ber level needs at least one collectible")
	case o.Doors < 0 || o.Enemies < 0:
		return errors.New("the number of doors or enemies cannot be negative")
	case o.Doors > 0 && base.Legend().Tile(model.Door) == model.NoTile:
		return errors.New("doors need a letter; add a bonus tile with the role door to cubber.toml, with a letter that this format does not use")
	case o.Enemies > 0 && base.Legend().Tile(model.Enemy) == model.NoTile:
		return errors.New("enemies need a letter; add a bonus tile with the role enemy to cubber.toml, with a letter that this format does not use")
	}
	return model.CheckSize(o.Width, o.Height)
}

// checkStyle checks the options that Fill uses too.
func (o Options) checkStyle() error {
	switch {
	case !slices.Contains(Algorithms(), o.Algorithm):
		var names []string
		for _, a := range Algorithms() {
			names = append(names, string(a))
		}
		return fmt.Errorf("there is no algorithm %q; choose from %s", o.Algorithm, strings.Join(names, ", "))
	case o.Bias < 0 || o.Bias > 100:
		return fmt.Errorf("the bias is %d, but must be from 0 to 100", o.Bias)
	case o.Loops < 0 || o.Loops > 100:
		return fmt.Errorf("the percentage of loops is %d, but must be from 0 to 100", o.Loops)
	case o.Corridor < 0 || o.Corridor > model.MaxSide:
		return fmt.Errorf("a corridor cannot be %d cells wide", o.Corridor)
	}
	return nil
}
