// Package artset has the ready sets of art. It shows a level in one, and writes one into a game.
package artset

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"cubber/assets"
	"cubber/model"
)

// Set is all the pictures of a so_long and the walls of a cub3D, in one style.
type Set struct {
	Name              string // for the command line, and its folder among the sprites of assets
	Title             string
	About, AboutWalls string             // for a so_long, and for a cub3D
	Walls             [4]assets.WallName // north, south, west, east
	Floor, Ceiling    model.Colour       // in first person
}

// dungeon is the art that Cubber shows when a game has none.
const dungeon = "dungeon"

// All lists the sets, the default one first.
func All() []Set {
	return []Set{
		{dungeon, "Dungeon", "Collect the coins, and keep away from the skeletons.", "Stone walls with moss, banners and torches.",
			[4]assets.WallName{"stone", "moss", "banner", "torch"}, model.Colour{R: 74, G: 62, B: 58}, model.Colour{R: 38, G: 42, B: 66}},
		{"meadow", "Meadow", "Bring the carrots home, and keep away from the wasps.", "Hedges, roses, a fence and sunflowers.",
			[4]assets.WallName{"hedge", "roses", "fence", "sunflower"}, model.Colour{R: 128, G: 191, B: 88}, model.Colour{R: 143, G: 208, B: 245}},
		{"station", "Space station", "Charge your rocket, and keep away from the aliens.", "Steel walls with windows, screens and a reactor.",
			[4]assets.WallName{"hull", "porthole", "console", "reactor"}, model.Colour{R: 54, G: 67, B: 95}, model.Colour{R: 29, G: 32, B: 54}},
	}
}

// Named finds a set.
func Named(name string) (Set, error) {
	var names []string
	for _, set := range All() {
		if set.Name == name {
			return set, nil
		}
		names = append(names, set.Name)
	}
	return Set{}, fmt.Errorf("there is no set %q; the sets are %s", name, strings.Join(names, ", "))
}

// frameCount is the length of every animation of a set.
const frameCount = assets.WalkFrames

// A subject is what one picture shows.
type subject struct {
	role   model.Role      // Wall, Floor, Spawn, Collectible, Exit, Enemy or Trap
	open   bool            // of the exit
	facing model.Direction // of the player and the enemy
	frame  int             // it wraps around
}

func (s subject) fillsTile() bool { return s.role == model.Wall || s.role == model.Floor }

// picture returns a subject at 64×64 pixels.
func (s Set) picture(of subject) *image.NRGBA {
	frame := of.frame % frameCount
	switch {
	case of.role == model.Wall:
		return s.sprite("wall", assets.WallFront)
	case of.role == model.Floor:
		return s.sprite("floor", assets.Floor)
	case of.role == model.Trap:
		return s.sprite("trap", assets.Trap)
	case of.role == model.Exit && of.open:
		return s.sprite("exit-open", assets.ExitOpen)
	case of.role == model.Exit:
		return s.sprite("exit-closed", assets.ExitClosed)
	case of.role == model.Collectible && frame == 0:
		return s.sprite("collectible-0", assets.Collectible)
	case of.role == model.Collectible:
		name := fmt.Sprintf("collectible-%d", frame)
		return s.sprite(name, assets.SpriteName(name))
	case of.role == model.Spawn && s.Name == dungeon:
		return assets.Player(int(of.facing), frame)
	case of.role == model.Spawn:
		return s.sprite(fmt.Sprintf("%s-%d", of.facing, frame), "")
	}
	enemy := s.sprite(fmt.Sprintf("enemy-%d", frame), assets.SpriteName(fmt.Sprintf("%s-%d", assets.Skeleton, frame)))
	if of.facing == model.West {
		mirror(enemy)
	}
	return enemy
}

// sprite takes a picture from the set's folder. The dungeon has no folder, and names of its own.
func (s Set) sprite(name string, inDungeon assets.SpriteName) *image.NRGBA {
	if s.Name == dungeon {
		return assets.Sprite(inDungeon)
	}
	return assets.Sprite(assets.SpriteName(s.Name + "/" + name))
}

func (s Set) frames(of subject) []image.Image {
	frames := make([]image.Image, frameCount)
	for of.frame = range frames {
		frames[of.frame] = s.picture(of)
	}
	return frames
}

// wallElements are the header lines of a set's Walls.
var wallElements = [4]model.Element{model.NorthTexture, model.SouthTexture, model.WestTexture, model.EastTexture}

func (s Set) wall(id model.Element) *image.NRGBA {
	picture, _ := assets.Wall(s.Walls[slices.Index(wallElements[:], id)])
	return picture
}

func mirror(picture *image.NRGBA) {
	size := picture.Rect.Size()
	for y := range size.Y {
		for left, right := 0, size.X-1; left < right; left, right = left+1, right-1 {
			colour := picture.NRGBAAt(left, y)
			picture.SetNRGBA(left, y, picture.NRGBAAt(right, y))
			picture.SetNRGBA(right, y, colour)
		}
	}
}
