package model_test

import (
	"math"
	"testing"

	"cubber/model"
)

func TestPoseAgreesWithCellsAndDirections(t *testing.T) {
	for _, c := range []model.Cell{{X: 0, Y: 0}, {X: 7, Y: 3}, {X: -1, Y: -4}} {
		for _, d := range model.Directions() {
			pose := model.PoseAt(c, d)
			if pose.Cell() != c || pose.Facing() != d {
				t.Errorf("PoseAt(%v, %v) stands in %v and faces %v", c, d, pose.Cell(), pose.Facing())
			}
			dx, dy := pose.Forward()
			if ahead := (model.Pose{X: pose.X + dx, Y: pose.Y + dy}).Cell(); ahead != c.Step(d) {
				t.Errorf("ahead of %v to the %v lies %v", c, d, ahead)
			}
		}
	}
}

func TestTurningWrapsAround(t *testing.T) {
	pose := model.Pose{}.Turned(-4.5 * math.Pi)
	if math.Abs(pose.Angle-1.5*math.Pi) > 1e-9 || pose.Facing() != model.West {
		t.Errorf("got angle %v, facing %v", pose.Angle, pose.Facing())
	}
	if got := (model.Pose{Angle: -0.1}).Facing(); got != model.North {
		t.Errorf("a little left of north faces %v", got)
	}
}
