package generate

import (
	"context"
	"errors"
	"fmt"
	"image"

	"cubber/model"
)

// Fill returns the level with a maze in the selected cells within bounds, joined to the floor around it.
//
// Only bare wall and floor change, and none that touches empty space or the edge.
// What was connected stays connected, so a valid level stays valid. Of the
// options, the size, Symmetry, Irregular and the things to place are ignored.
func Fill(ctx context.Context, l *model.Level, bounds image.Rectangle, selected func(model.Cell) bool, o Options) (*model.Level, error) {
	o.Symmetry, o.Irregular = NoSymmetry, false
	if err := o.checkStyle(); err != nil {
		return nil, err
	}
	j := newJob(ctx, o)
	a := j.newFillArea(l, bounds, selected)
	_, _, hasSpawn := l.Start()
	joinable := !hasSpawn || a.dropSealedParts()
	box, room := a.mazeBox()
	side, _ := o.MinSize()
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !joinable:
		return nil, errors.New("the selection touches no floor, so the player could not reach a maze there")
	case box.Dx() < side || box.Dy() < side || room < (side-2)*(side-2):
		return nil, fmt.Errorf("the selection is too small for a maze; select at least %d×%d cells", side, side)
	}

	pattern := algorithms[o.Algorithm].carve(j, box.Dx(), box.Dy())
	for c := range pattern.dug() {
		if at := shifted(c, box.Min); !j.cancelled() && a.takesMaze(at) {
			a.open.dig(at)
		}
	}
	j.connect(a.open, a.editable)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return a.painted(l), nil
}

func shifted(c model.Cell, by image.Point) model.Cell { return model.Cell(image.Point(c).Add(by)) }
