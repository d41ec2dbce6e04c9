// Package generate makes levels that are valid by construction.
//
// The same options give the same level on every platform and in every release,
// so nothing here may change how many random numbers it draws, or in what order.
package generate

import (
	"context"

	"cubber/model"
)

// Level returns base with a generated map in place of its own. The format, header and rules stay.
func Level(ctx context.Context, base *model.Level, o Options) (*model.Level, error) {
	level, _, err := newJob(ctx, o).run(base)
	return level, err
}

// Carve returns the same level as Level, and each cell that is not wall or
// empty space once, in the order in which it was carved.
func Carve(ctx context.Context, base *model.Level, o Options) (level *model.Level, order []model.Cell, err error) {
	j := newJob(ctx, o)
	j.keepsOrder = true
	level, cells, err := j.run(base)
	if err != nil {
		return nil, nil, err
	}
	order = make([]model.Cell, len(cells))
	for i, s := range cells {
		order[i] = s.cell()
	}
	return level, order, nil
}

// job holds the state while one level is generated.
type job struct {
	Options
	randomSource
	ctx        context.Context
	keepsOrder bool
	steps      int
	stopped    bool
}

func newJob(ctx context.Context, o Options) *job {
	return &job{Options: o, randomSource: newRandomSource(o.Seed), ctx: ctx}
}

// cancelled is cheap enough to call for every cell. A function that it stops returns
// an unfinished result, so the caller must check the context before using that.
func (j *job) cancelled() bool {
	j.steps++
	if j.steps%1024 == 0 {
		j.stopped = j.ctx.Err() != nil
	}
	return j.stopped
}

func (j *job) run(base *model.Level) (*model.Level, []smallCell, error) {
	if err := j.Check(base); err != nil {
		return nil, nil, err
	}
	width, height := j.Symmetry.part(j.Width, j.Height)
	part := algorithms[j.Algorithm].carve(j, width, height)
	if err := j.ctx.Err(); err != nil {
		return nil, nil, err
	}
	whole := j.mirror(part)
	if err := j.ctx.Err(); err != nil {
		return nil, nil, err
	}
	level, err := j.placeItems(j.draw(base, whole), whole)
	if err == nil && j.Doors > 0 {
		level, err = j.placeDoors(level, whole)
	}
	if err == nil && j.Enemies > 0 {
		level, err = j.placeEnemies(level, whole)
	}
	return level, whole.order, err
}

// draw turns the grid into tiles. An irregular level keeps only the walls that touch its floor.
func (j *job) draw(base *model.Level, g *grid) *model.Level {
	legend := base.Legend()
	wall, floor, void := legend.Tile(model.Wall), legend.Tile(model.Floor), legend.Tile(model.Void)
	level := base.WithMap(model.Build(base.Format, g.width, g.height, func(c model.Cell) model.Tile {
		switch {
		case g.isFloor(c):
			return floor
		case j.Irregular && !j.cancelled() && g.floorAround(c) == 0:
			return void
		}
		return wall
	}))
	played := level.WithSpacesAsFloor()
	if played == level {
		return level
	}
	// Empty space between the walls would be floor that nobody can reach.
	return base.WithMap(model.Build(base.Format, g.width, g.height, func(c model.Cell) model.Tile {
		if played.At(c) != level.At(c) {
			return wall
		}
		return level.At(c)
	}))
}
