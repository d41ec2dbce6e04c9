package problems

import (
	"context"

	"cubber/editor/internal/background"
	"cubber/model"
	"cubber/model/mend"
)

// overlays are drawn on the grid to explain a level's problems.
type overlays struct {
	showReachable, showLeak, showScreen bool

	reachable func(model.Cell) bool
	leak      []model.Cell
	asked     overlayRequest
	worker    background.Latest
}

type overlayRequest struct {
	level           *model.Level
	reachable, leak bool
}

func (o *overlays) forget() {
	o.worker.Stop()
	o.reachable, o.leak, o.asked = nil, nil, overlayRequest{}
}

// update keeps the old overlays in sight until the new ones are ready, so that they do not flicker during a stroke.
func (o *overlays) update(level *model.Level, needsReachable bool) {
	wanted := overlayRequest{level, o.showReachable || needsReachable, o.showLeak}
	if !wanted.reachable && !wanted.leak {
		o.forget()
		return
	}
	if wanted == o.asked {
		return
	}
	o.asked = wanted
	o.worker.Start(func(context.Context) func() {
		var reachable func(model.Cell) bool
		var leak []model.Cell
		if wanted.reachable {
			reachable = mend.Reachable(level)
		}
		if wanted.leak {
			leak = mend.Leaks(level)
		}
		return func() { o.reachable, o.leak = reachable, leak }
	})
}
