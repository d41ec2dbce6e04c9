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
// Only bare wall and floor change, and none that touches the void or the edge.
// What was connected stays connected, so a valid level stays valid. Of the
// options, the size, Symmetry, Irregular and the things to place are ignored.
func Fill(ctx context.Context, l *model.Level, bounds image.Rectangle, selected func(model.Cell) bool, o Options) (*model.Level, error) {
	o.Symmetry, o.Irregular = NoSymmetry, false
	if err := o.checkStyle(); err != nil {
		return nil, err
	}
	j := newJob(ctx, o)
	s := j.newSite(l, bounds, selected)
	_, _, hasSpawn := l.Start()
	joinable := !hasSpawn || s.dropSealedParts()
	box, room := s.mazeBox()
	side, _ := o.MinSize()
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !joinable:
		return nil, errors.New("the selection touches no floor, so a maze there could not be reached")
	case box.Dx() < side || box.Dy() < side || room < (side-2)*(side-2):
		return nil, fmt.Errorf("the selection is too small for %s, which needs %d×%d with its walls", o.subject(), side, side)
	}

	pattern := catalogue[o.Algorithm].carve(j, box.Dx(), box.Dy())
	for c := range pattern.dug() {
		if at := shifted(c, box.Min); !j.cancelled() && s.takesMaze(at) {
			s.open.dig(at)
		}
	}
	j.connect(s.open, s.editable)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return s.painted(), nil
}

func shifted(c model.Cell, by image.Point) model.Cell { return model.Cell(image.Point(c).Add(by)) }
