package pack

import (
	"testing"

	"cubber/model"
	"cubber/model/generate"
	"cubber/model/solve"
)

func TestAPacksParIsTheSameWhetherEnemiesMoveOrNot(t *testing.T) {
	o, shorter := generate.Defaults(), 0
	o.Loops, o.Enemies = 60, 5
	entry := func(movement model.Movement) Entry {
		custom := &model.Custom{Tiles: []model.CustomTile{{Letter: 'M', Role: model.Enemy, Movement: movement}}}
		e, err := generateEntry(t.Context(), &model.Level{Format: model.Ber, Rules: model.Rules{Custom: custom}}, o)
		if err != nil {
			t.Fatal(err)
		}
		return e
	}
	for o.Seed = range int64(10) {
		standing, moving := entry(model.Stands), entry(model.Patrols)
		if moving.Par != standing.Par || moving.Proven {
			t.Errorf("seed %d: par is %d (proven: %v), want %d", o.Seed, moving.Par, moving.Proven, standing.Par)
		}
		if route, _ := solve.Par(t.Context(), moving.Level); route.Moves() < moving.Par {
			shorter++
		}
	}
	if shorter == 0 {
		t.Error("no level of the sample has a shorter way through a patrol")
	}
}
