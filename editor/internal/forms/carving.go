package forms

import (
	"context"
	"time"

	"cubber/editor/internal/background"
	"cubber/editor/internal/frames"
	"cubber/model"
	"cubber/model/generate"
)

// carvingTime is how long the carving of any level takes to watch.
const carvingTime = 5 * time.Second

// carving plays in a proposal's picture how its level is made.
type carving struct {
	proposal *proposal
	worker   background.Latest
	loop     frames.Loop

	final   *model.Level
	order   []model.Cell
	carved  int
	elapsed time.Duration
}

func newCarving(host Host, p *proposal) *carving {
	c := &carving{proposal: p, worker: background.Latest{Runner: host.Runner}}
	c.loop.Step = c.step
	return c
}

func (c *carving) start(base *model.Level, options generate.Options) {
	c.stop()
	c.worker.Start(func(ctx context.Context) func() {
		final, order, err := generate.Carve(ctx, base, options)
		if err != nil {
			return func() {} // the proposal says why
		}
		legend := final.Legend()
		rock := final.WithMap(model.Build(final.Format, final.Width, final.Height(), func(cell model.Cell) model.Tile {
			if tile := final.At(cell); !legend.Role(tile).Walkable() {
				return tile
			}
			return legend.Tile(model.Wall)
		}))
		return func() {
			c.final, c.order, c.carved, c.elapsed, c.proposal.standIn = final, order, 0, 0, rock
			c.loop.Wake()
		}
	})
}

func (c *carving) step(elapsed time.Duration) (again bool) {
	if c.elapsed += elapsed; c.elapsed >= carvingTime {
		c.stop()
		return false
	}
	floor := c.final.Legend().Tile(model.Floor)
	var changes []model.Change
	for due := int(float64(len(c.order)) * c.elapsed.Seconds() / carvingTime.Seconds()); c.carved < due; c.carved++ {
		changes = append(changes, model.Change{Cell: c.order[c.carved], Tile: floor})
	}
	c.proposal.standIn = c.proposal.standIn.Paint(changes...)
	c.proposal.picture.Refresh()
	return true
}

func (c *carving) stop() {
	c.worker.Stop()
	c.loop.Stop()
	c.final, c.order, c.proposal.standIn = nil, nil, nil
	c.proposal.picture.Refresh()
}
