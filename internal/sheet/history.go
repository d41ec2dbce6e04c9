package sheet

import "slices"

// mostUndoBytes bounds the memory of a History. The oldest steps go first, and the newest always stays.
const mostUndoBytes = 256 << 20

// History is a picture with the steps that led to it.
type History struct {
	steps []step
	at    int
}

type step struct {
	picture *Picture
	bytes   int // What it does not share with the step before.
}

// NewHistory starts with a picture.
func NewHistory(p *Picture) *History { return &History{steps: []step{{picture: p}}} }

// Now returns the picture as it is.
func (h *History) Now() *Picture { return h.steps[h.at].picture }

// Add makes an edit of the present picture the next step, unless it has changed nothing.
func (h *History) Add(p *Picture) {
	if p == h.Now() {
		return
	}
	const rowHeader = 24
	next := step{p, rowHeader * len(p.rows)}
	for y, row := range p.rows {
		if !sameRow(row, h.Now().rows[y]) {
			next.bytes += len(row)
		}
	}
	h.steps = append(slices.Delete(h.steps, h.at+1, len(h.steps)), next)
	oldest := len(h.steps) - 2
	for total := next.bytes; oldest > 0 && total+h.steps[oldest].bytes <= mostUndoBytes; oldest-- {
		total += h.steps[oldest].bytes
	}
	h.steps = slices.Delete(h.steps, 0, oldest)
	h.at = len(h.steps) - 1
}

// CanUndo reports whether there is a step before.
func (h *History) CanUndo() bool { return h.at > 0 }

// CanRedo reports whether a step was undone.
func (h *History) CanRedo() bool { return h.at < len(h.steps)-1 }

// Undo goes back by a step, if there is one.
func (h *History) Undo() { h.at = max(h.at-1, 0) }

// Redo takes back an Undo.
func (h *History) Redo() { h.at = min(h.at+1, len(h.steps)-1) }
