package leveltext

// Position is a place between two characters. Lines and columns count from 0.
type Position struct{ Line, Column int }

func (p Position) before(other Position) bool {
	return p.Line < other.Line || p.Line == other.Line && p.Column < other.Column
}

// Caret returns where typing goes.
func (t *Text) Caret() Position { return t.caret }

// Selection returns the ends of the selection in order. They are equal if nothing is selected.
func (t *Text) Selection() (from, to Position) {
	if t.anchor.before(t.caret) {
		return t.anchor, t.caret
	}
	return t.caret, t.anchor
}

// End returns the position after the last character.
func (t *Text) End() Position {
	last := len(t.lines) - 1
	return Position{last, len(t.Line(last))}
}

// MoveTo puts the caret as near to a position as it can go. With selecting, the selection's other end stays.
func (t *Text) MoveTo(p Position, selecting bool) {
	t.caret = t.clamp(p)
	t.goal = t.caret.Column
	if !selecting {
		t.anchor = t.caret
	}
}

// MoveDown moves the caret by some lines, up if they are negative.
func (t *Text) MoveDown(lines int, selecting bool) {
	goal := t.goal
	t.MoveTo(Position{t.caret.Line + lines, goal}, selecting)
	t.goal = goal
}

// Step moves the caret over one character or line end, or else to that end of the selection.
func (t *Text) Step(forward, selecting bool) {
	from, to := t.Selection()
	if from == to || selecting {
		from, to = t.previous(t.caret), t.next(t.caret)
	}
	if forward {
		t.MoveTo(to, selecting)
	} else {
		t.MoveTo(from, selecting)
	}
}

// SelectAll selects the whole text.
func (t *Text) SelectAll() {
	t.MoveTo(Position{}, false)
	t.MoveTo(t.End(), true)
}

func (t *Text) previous(p Position) Position {
	if p.Column == 0 && p.Line > 0 {
		return Position{p.Line - 1, len(t.Line(p.Line - 1))}
	}
	return t.clamp(Position{p.Line, p.Column - 1})
}

func (t *Text) next(p Position) Position {
	if p.Column == len(t.Line(p.Line)) && p != t.End() {
		return Position{Line: p.Line + 1}
	}
	return t.clamp(Position{p.Line, p.Column + 1})
}

func (t *Text) clamp(p Position) Position {
	p.Line = max(0, min(p.Line, len(t.lines)-1))
	p.Column = max(0, min(p.Column, len(t.Line(p.Line))))
	return p
}
