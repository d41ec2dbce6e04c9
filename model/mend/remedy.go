// Package mend fixes the problems of a level. To show why they are problems,
// it also traces where the player can go and where a map is open.
//
// A fix changes little, and whatever it need not touch keeps its bytes.
package mend

import (
	"context"
	"errors"

	"cubber/model"
)

// Remedy is a way to fix one problem.
type Remedy struct {
	Label string // a short text for a button

	problem model.Problem
	step    step
}

// For returns the fix for a problem, or false where none is clear.
func For(p model.Problem) (Remedy, bool) {
	f := fixTable(p)[p.Code]
	if f.step == nil {
		return Remedy{}, false
	}
	return Remedy{Label: f.label, problem: p, step: f.step}, true
}

var errNothingToChange = errors.New("there is nothing for this fix to change")

// Apply fixes the problem in l, the level that it was found in. Header
// elements that are missing or cannot be understood get their values from defaults.
func (r Remedy) Apply(ctx context.Context, l *model.Level, defaults model.Scene) (*model.Level, error) {
	if r.step == nil {
		return nil, errNothingToChange
	}
	fixed, err := task{ctx, defaults, scopeOf(r.problem)}.run(l, r.step)
	if fixed == l {
		return nil, errNothingToChange
	}
	return fixed, err
}
