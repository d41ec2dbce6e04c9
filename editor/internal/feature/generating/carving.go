package generating

import (
	"context"
	"time"

	"cubber/editor/internal/background"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/frames"
	"cubber/model"
	"cubber/model/generate"
)

// carvingTime is how long the carving of any level takes to watch.
const carvingTime = 5 * time.Second

// carving plays in a proposal's picture how its level is made.
type carving struct {
	proposal *forms.Proposal
	worker   background.Latest
	loop     frames.Loop

	final   *model.Level
	order   []model.Cell
	carved  int
	elapsed time.Duration
}

func newCarving(host *feature.Host, p *forms.Proposal) *carving {
	c := &carving{proposal: p, worker: background.Latest{Runner: host.Runner}}
	c.loop.Step = c.step
	return c
}

func (c *carving) start(base *model.Level, options generate.Options) {
	c.stop()
	c.worker.Start(func(ctx context.Context) func() {
		final, order, err := generate.Carve(ctx, base, options)
		if err != nil {
			return func() {} // The proposal says why.
		}
		legend := final.Legend()
		rock := final.WithMap(model.Build(final.Format, final.Width, final.Height(), func(cell model.Cell) model.Tile {
			if tile := final.At(cell); !legend.Role(tile).Walkable() {
				return tile
			}
			return legend.Tile(model.Wall)
		}))
		return func() {
			c.final, c.order, c.carved, c.elapsed, c.proposal.StandIn = final, order, 0, 0, rock
			c.loop.Wake()
		}
	})
}

func (c *carving) step(elapsed time.Duration) (again bool) {
	c.elapsed += elapsed
	if c.elapsed >= carvingTime {
		c.stop()
		return false
	}
	floor := c.final.Legend().Tile(model.Floor)
	var changes []model.Change
	for due := int(float64(len(c.order)) * c.elapsed.Seconds() / carvingTime.Seconds()); c.carved < due; c.carved++ {
		changes = append(changes, model.Change{Cell: c.order[c.carved], Tile: floor})
	}
	c.proposal.StandIn = c.proposal.StandIn.Paint(changes...)
	c.proposal.Picture.Refresh()
	return true
}

func (c *carving) stop() {
	c.worker.Stop()
	c.loop.Stop()
	c.final, c.order, c.proposal.StandIn = nil, nil, nil
	c.proposal.Picture.Refresh()
}
