package artset

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/newfile"
	"cubber/internal/spritename"
	"cubber/model"
)

// The sizes that a set can be written at, in pixels.
const (
	MinSize, MaxSize = 8, 1024
	usualSize        = 64
)

// Output says how the files of a set are written.
type Output struct {
	TileSize, WallSize int
	Format             texture.Format
	Transparent        bool // figures keep their clear pixels in XPM too
}

// OutputFor returns what a game needs. Where its settings are silent, that is 64 pixels and XPM.
func OutputFor(game project.Settings) Output {
	return Output{TileSize: cmp.Or(game.Rules.TileSize, usualSize), WallSize: cmp.Or(game.TextureSize, usualSize), Format: formatOf(game)}
}

// needsFloor is true of XPM, the format of MiniLibX, which on Linux draws clear pixels black.
func (o Output) needsFloor(format texture.Format) bool {
	return format == texture.XPM && !o.Transparent
}

// Sprites returns the pictures of a so_long, under plain names in a folder.
func (s Set) Sprites(folder string, o Output) (files []export.File, err error) {
	enemy := sprite{spritename.Enemy, subject{role: model.Enemy}}
	all := append(standardSprites(), enemy, sprite{"trap", subject{role: model.Trap}})
	for _, animation := range append(animations(), enemy) {
		for animation.frame = range frameCount {
			all = append(all, sprite{fmt.Sprintf("%s_%d", animation.name, animation.frame), animation.subject})
		}
	}
	tile := canvas{size: image.Pt(o.TileSize, o.TileSize), overFloor: o.needsFloor(o.Format)}
	for _, one := range all {
		file, err := newfile.Image(filepath.Join(folder, one.name+"."+string(o.Format)), s.draw(one.subject, tile), o.Format)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// PlainWalls returns the walls of a cub3D in a folder, named for their sides.
func (s Set) PlainWalls(folder string, o Output) ([]export.File, error) {
	names := [4]string{"north", "south", "west", "east"}
	return s.wallFiles(o, func(i int) string { return filepath.Join(folder, names[i]+"."+string(o.Format)) })
}

// HeaderWalls returns the walls of a cub3D at the paths that Dress gives them. The game is a project after For.
func (s Set) HeaderWalls(game project.Project) ([]export.File, error) {
	return s.wallFiles(OutputFor(game.Settings), func(i int) string { return export.Resolve(s.wallPath(i, game.Settings), game.Root) })
}

func (s Set) wallFiles(o Output, pathOf func(wall int) string) (files []export.File, err error) {
	for i, id := range wallElements {
		file, err := newfile.Image(pathOf(i), scaled(s.wall(id), o.WallSize), o.Format)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}
