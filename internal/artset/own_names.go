package artset

import (
	"context"
	"errors"
	"image"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/internal/newfile"
	"cubber/model"
)

// ErrNoSprites says that there is nothing for a set to replace.
var ErrNoSprites = errors.New("no sprite was found in your game's source or settings")

// UnderOwnNames is InPlaceOf for all of OwnImages, as Cubber has understood them.
// others are the images that the game loads and that get no picture, such as its menu.
func (s Set) UnderOwnNames(ctx context.Context, game project.Project, found *learn.Findings, o Output) (files []export.File, others []string, err error) {
	images, err := OwnImages(ctx, game, found, o)
	if err != nil {
		return nil, nil, err
	}
	for _, own := range images {
		if own.Kind == Kept {
			others = append(others, own.Path)
		}
	}
	files, err = s.InPlaceOf(ctx, images)
	return files, others, err
}

// InPlaceOf returns a picture for each image that is not Kept, in the name, size and format of the
// file that is there, so that the game's code needs no change.
func (s Set) InPlaceOf(ctx context.Context, images []OwnImage) (files []export.File, err error) {
	for _, own := range images {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if own.Kind == Kept {
			continue
		}
		format, _ := texture.FormatOf(own.Path)
		shape := own.canvasFor(own.subject())
		if place := placeOfFigure(own, images); !place.Empty() {
			shape = own.shape.within(place, own.isResized)
		}
		file, err := newfile.Image(own.Path, s.draw(own.subject(), shape), format)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, ErrNoSprites
	}
	return files, nil
}

// canvasFor returns the file's own shape, unless the game resizes its images and a tile serves better.
func (own OwnImage) canvasFor(of subject) canvas {
	shape := own.shape
	if own.isResized {
		if of.fillsTile() { // A large wall repeats itself too.
			shape.frame = image.Point{}
		}
		if !shape.isSheet() && shape.spoilsTile(of) {
			shape.size = image.Pt(1, 1).Mul(max(shape.tile, gridSide))
		}
	}
	return shape
}

// spoilsTile reports whether a picture of this shape is too large to make, or would be squeezed or coarse once the game has resized it to a tile.
// A floor of another shape may be the background of the whole window.
func (c canvas) spoilsTile(of subject) bool {
	isTooLarge := min(c.size.X, c.size.Y) > MaxSize
	return c.size.X < gridSide && c.size.Y < gridSide || (isTooLarge || !c.isRowOfSquares()) && of.role != model.Floor
}
