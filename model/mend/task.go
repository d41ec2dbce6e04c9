package mend

import (
	"context"

	"cubber/model"
)

// task is one call of Apply or All.
type task struct {
	ctx      context.Context
	defaults model.Scene
	scope
}

// A step fixes one kind of problem within the task's scope. It returns the level
// itself if it finds none.
type step func(task, *model.Level) (*model.Level, error)

// always makes a step of an edit that has no scope and cannot fail.
func always(edit func(*model.Level) *model.Level) step {
	return func(_ task, l *model.Level) (*model.Level, error) { return edit(l), nil }
}

func (t task) run(l *model.Level, steps ...step) (*model.Level, error) {
	for _, s := range steps {
		err := t.ctx.Err()
		if err == nil {
			l, err = s(t, l)
		}
		if err != nil {
			return nil, err
		}
	}
	return l, nil
}

// scope is where a step may act: the place of one problem, or everywhere.
// It lets a single fix and All share their steps.
type scope struct {
	everywhere bool
	cells      map[model.Cell]bool
	rows       map[int]bool
	line       int
	element    model.Element
	undeclared model.Element // all its lines are one problem
}

func scopeOf(p model.Problem) scope {
	s := scope{cells: map[model.Cell]bool{}, rows: map[int]bool{}, line: p.Line, element: p.Element, undeclared: p.UndeclaredLine}
	for _, c := range p.Cells {
		s.cells[c], s.rows[c.Y] = true, true
	}
	return s
}

func (s scope) hasCell(c model.Cell) bool        { return s.everywhere || s.cells[c] }
func (s scope) hasRow(y int) bool                { return s.everywhere || s.rows[y] }
func (s scope) hasLine(number int) bool          { return s.everywhere || s.line == number }
func (s scope) hasElement(id model.Element) bool { return s.everywhere || s.element == id }
