package edit_test

import (
	"testing"

	"cubber/model"
	"cubber/model/edit"
)

func TestARunIsOneStepButNotAcrossASave(t *testing.T) {
	d := edit.NewDocument(cub("F 0,0,0//1"))
	typed := func(values ...string) {
		for _, value := range values {
			d.ApplyRun("Colour", d.Level().WithValue(model.FloorColour, value), 1)
		}
	}
	typed("1", "1,2", "1,2,3")
	d.MarkSaved(d.Revision())
	typed("1,2,34", "1,2,35")
	d.Undo()
	want(t, "first undo", saved(d.Level()), "F 1,2,3\n\n1")
	want(t, "modified", d.Modified(), false)
	d.Undo()
	want(t, "second undo", saved(d.Level()), "F 0,0,0\n\n1")
	want(t, "more to undo", d.CanUndo(), false)
}

func TestEveryDefaultOfARunIsUndone(t *testing.T) {
	d := edit.NewDocument(ber("1"))
	d.ApplyDefault("Floor", model.FloorColour, "1,1,1", 1)
	d.ApplyDefault("Floor", model.FloorColour, "2,2,2", 1)
	d.ApplyDefault("Ceiling", model.CeilingColour, "3,3,3", 1)
	want(t, "modified", d.Modified(), false)
	want(t, "steps", d.Undo()+d.Undo()+d.Undo(), "CeilingFloor")
	want(t, "values left", len(d.Defaults()), 0)
	d.Redo()
	want(t, "redone", d.Defaults()[model.FloorColour], "2,2,2")
}

func TestRulesAreOutsideTheHistory(t *testing.T) {
	d := edit.NewDocument(ber("0"))
	drag(d, edit.Pen{Tile: '1'}, plain, at(0, 0))
	d.SetRules(model.Rules{TileSize: 64})
	d.Undo()
	want(t, "tile size", d.Level().Rules.TileSize, 64)
}
