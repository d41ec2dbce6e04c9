package edit

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// draft is what a drag would leave if it ended now. A shape, a move or a paste may cover millions
// of cells, so its painting is left pending, and is done only for the rows that somebody asks for.
type draft struct {
	level     *model.Level                            // without what is pending
	pending   func(rows image.Rectangle) *model.Level // It paints at least these whole rows, and may be nil.
	selection *Selection
	under     *model.Level // what the selection has been put down on, if it has
	label     string
	end       model.Cell // where the pointer is
}

func (r draft) named(label string) draft {
	r.label = label
	return r
}

// within returns a level that is the draft's in the window.
func (r draft) within(window image.Rectangle) *model.Level {
	if r.pending == nil {
		return r.level
	}
	rows := rect.Of(r.level)
	if !r.level.Rules.SpaceIsFloor { // With that rule, how a space looks depends on the whole map.
		rows.Min.Y = max(0, min(window.Min.Y, rows.Max.Y))
		rows.Max.Y = max(rows.Min.Y, min(window.Max.Y, rows.Max.Y))
	}
	return r.pending(rows)
}

// painted returns the draft with nothing pending.
func (r draft) painted() draft {
	r.level, r.pending = r.within(rect.Of(r.level)), nil
	return r
}

// finished returns the draft as it goes into the history.
func (r draft) finished() draft {
	if r.under != nil {
		r.selection = r.selection.covering(r.under)
	}
	return r.painted()
}
