package play_test

import (
	"math"
	"testing"
	"time"

	"cubber/model"
	"cubber/model/play"
)

var roundTheCorner = []model.Cell{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 1}}

func TestAReplayTakesATenthOfASecondACellInEitherView(t *testing.T) {
	replay := start(t, levelOf(model.Ber, "PC", "E0")).Replay(roundTheCorner).Step(150 * time.Millisecond).Switched()
	if g := replay.Game(); g.View != play.FirstPerson || g.Pose.X != 1.5 || g.Pose.Y != 1 || g.Moves != 1 || g.Left != 0 {
		t.Errorf("half way: %+v", g)
	}
	replay = replay.Step(149 * time.Millisecond)
	if replay.Done() {
		t.Error("it is done early")
	}
	replay = replay.Step(time.Millisecond)
	if !replay.Done() || !replay.Game().Won || replay.Game().Moves != 3 {
		t.Errorf("at the end: %+v", replay.Game())
	}
}

func TestAReplayTurnsSmoothlyInFirstPerson(t *testing.T) {
	replay := start(t, levelOf(model.Cub, "N0", "00")).Replay(roundTheCorner)
	for !replay.Done() {
		before := replay.Game().Pose.Angle
		replay = replay.Step(frame)
		if turn := replay.Game().Pose.Angle - before; turn < -1e-9 || turn > math.Pi/6 {
			t.Fatalf("one frame turns by %v", turn)
		}
	}
	if facing := replay.Game().Pose.Facing(); facing != model.West {
		t.Errorf("it ends facing %v", facing)
	}
}

func TestAReplayStopsAtAWall(t *testing.T) {
	replay := start(t, levelOf(model.Ber, "PC", "E1")).Replay(roundTheCorner).Step(time.Second)
	if g := replay.Game(); !replay.Done() || g.Won || g.Moves != 1 {
		t.Errorf("got %+v", g)
	}
}
