package solong

import (
	"slices"
	"testing"

	"cubber/model"
	"cubber/model/solve"
)

func TestEveryMapIsValidAndSuitsStrictGames(t *testing.T) {
	for _, c := range slices.Concat([]course{stairs, corridor, twoSteps, exitFirst, besideExit, showroom, smallRoom}, detours, exitVisits) {
		for _, problem := range model.Validate(c.level).Problems {
			if problem.Severity() == model.Error {
				t.Errorf("%s: %s", c.name, problem.Message)
			}
		}
		if c.level.Width <= c.level.Height() || first(c.level, model.Floor) == (model.Cell{}) {
			t.Errorf("%s must be wider than high, and have floor", c.name)
		}
	}
}

func TestAGameThatSwapsXAndYCanPlayTheStairs(t *testing.T) {
	if start := stairs.after(0); start.X != start.Y {
		t.Errorf("the player starts at %v", start)
	}
}

func TestTheWayThroughTheStairsIsPars(t *testing.T) {
	route, err := solve.Par(t.Context(), stairs.level)
	if err != nil || !route.Optimal || !slices.Equal(wayOf(route.Letters()), stairs.way) {
		t.Errorf("par goes %s: %v", route.Letters(), err)
	}
	for i, m := range stairs.way {
		if beyond := stairs.after(i + 1).Step(m.to); stairs.level.At(beyond) != '1' {
			t.Errorf("a key that is held would go on to %v", beyond)
		}
	}
}
