package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/load"
	"cubber/internal/snapshot"
	"cubber/model"
	"cubber/preview"
)

type renderer struct {
	view, at, facing, root, path string
	size                         sizeFlag
	force                        bool
	effects                      effectFlags
	part                         project.Part
}

func renderCommand() *cobra.Command {
	var r renderer
	cmd := &cobra.Command{
		Use:   "render -o OUT.png|OUT.bmp FILE",
		Short: "Draw a level in first person or from above",
		Args:  arguments(1, 1),
		RunE:  func(_ *cobra.Command, args []string) error { return r.render(args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&r.path, "output", "o", "", "the `FILE` to write, .png or .bmp")
	flags.StringVar(&r.view, "view", "", "`3d` or top (default: 3d for .cub, top for .ber)")
	flags.Var(&r.size, "size", "the size in pixels (default: as in the R line, or else 1280x720; from above, 32 for each cell)")
	flags.StringVar(&r.at, "at", "", "the cell `X,Y` to look from (default: the player's cell)")
	flags.StringVar(&r.facing, "facing", "", "N, E, S, W, or `DEGREES` clockwise from north (default: as the player faces)")
	r.effects.addTo(cmd)
	addRootFlag(cmd, &r.root)
	addPartFlag(cmd, &r.part)
	addForceFlag(cmd, &r.force)
	return cmd
}

func (r *renderer) render(path string) error {
	format, _ := texture.FormatOf(r.path)
	switch {
	case format != texture.PNG && format != texture.BMP:
		return errors.New("name the image to write, such as -o view.png or -o view.bmp")
	case r.view != "" && r.view != "3d" && r.view != "top":
		return fmt.Errorf("there is no view %q; choose 3d or top", r.view)
	}
	if err := cmp.Or(r.effects.check(), checkImageSize(r.size), refuseExisting(r.path, r.force)); err != nil {
		return err
	}
	m, err := load.NewCache().Map(load.Request{Path: path, Root: r.root, Part: r.part})
	if err = cmp.Or(err, m.ProjectErr); err != nil {
		return err
	}
	level := m.Level
	if level.Height() == 0 {
		printError(fmt.Errorf("%s has no map to draw", path))
		return statusInvalid
	}
	// A map with errors is still drawn, but nobody should think that a game would show it. Its name does not matter here.
	reportErrors(path, level, slices.DeleteFunc(withInitAdvice(level, m.Verdict.Problems), func(p model.Problem) bool { return p.Code == model.Extension }))
	for _, reason := range m.Art.Unread {
		printError(errors.New(reason))
	}

	var img *image.RGBA
	if r.view == "top" || r.view == "" && level.Format == model.Ber {
		img = r.fromAbove(level, m.Art.Preview())
	} else if img, err = r.firstPerson(level, m.Art.Preview()); err != nil {
		return err
	}
	return writeImage(r.path, img, format, r.force)
}

func (r *renderer) fromAbove(level *model.Level, art *preview.Art) *image.RGBA {
	size := image.Point(r.size)
	if size == (image.Point{}) {
		size = snapshot.Size(level, snapshot.UsualCell)
	}
	return snapshot.FromAbove(preview.Top{Level: level, Art: art,
		ExitOpen: r.effects.exitOpen, Reveal: r.effects.secrets, GridLines: r.effects.grid, Motion: r.effects.motion()}, size)
}

func (r *renderer) firstPerson(level *model.Level, art *preview.Art) (*image.RGBA, error) {
	eye, err := r.eye(level)
	if err != nil {
		return nil, err
	}
	size := image.Point(r.size)
	if size == (image.Point{}) {
		size = image.Pt(1280, 720)
		resolution, _ := level.Value(model.Resolution)
		if width, height, err := model.ParseResolution(resolution); err == nil {
			size = image.Pt(min(width, texture.MaxSide), min(height, texture.MaxSide))
		}
	}
	img := image.NewRGBA(image.Rectangle{Max: size})
	new(preview.Raycaster).Draw(img, r.effects.view(level, art, eye))
	return img, nil
}

func (r *renderer) eye(level *model.Level) (model.Pose, error) {
	at, facing, ok := level.Start()
	if r.at != "" {
		point, ok := parsePair(r.at, ",")
		at = model.Cell(point)
		if !ok || !level.Contains(at) {
			return model.Pose{}, fmt.Errorf("--at %s is not a cell of the map, which goes from 0,0 to %d,%d", r.at, level.Width-1, level.Height()-1)
		}
		if level.Legend().Role(level.At(at)) == model.Wall {
			return model.Pose{}, fmt.Errorf("--at %s is inside a wall", r.at)
		}
	} else if !ok {
		printError(errors.New("the map has no player to look from; place one, or add --at X,Y"))
		return model.Pose{}, statusInvalid
	}
	if i := slices.Index([]string{"N", "E", "S", "W"}, strings.ToUpper(r.facing)); i >= 0 {
		facing = model.Direction(i)
	} else if r.facing != "" {
		degrees, err := strconv.ParseFloat(r.facing, 64)
		if err != nil || math.IsNaN(degrees) || math.IsInf(degrees, 0) {
			return model.Pose{}, fmt.Errorf("--facing %s is not a direction; give N, E, S, W or a number of degrees", r.facing)
		}
		eye := model.PoseAt(at, model.North)
		eye.Angle = math.Mod(math.Mod(degrees, 360)+360, 360) / 180 * math.Pi
		return eye, nil
	}
	return model.PoseAt(at, facing), nil
}
