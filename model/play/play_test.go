package play_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"cubber/internal/repeatable"
	"cubber/model"
	"cubber/model/play"
)

func TestMain(m *testing.M) { repeatable.Main(m, 100) }

const frame = time.Second / 60

func levelOf(format model.Format, rows ...string) *model.Level {
	return model.Build(format, len(rows[0]), len(rows), func(c model.Cell) model.Tile { return model.Tile(rows[c.Y][c.X]) })
}

func start(t rapid.TB, level *model.Level) play.Game {
	t.Helper()
	game, err := play.Start(level)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// taps reads a route in the letters U, R, D and L.
func taps(route string) (in play.Input) {
	for _, letter := range route {
		in.Taps = append(in.Taps, model.Direction(strings.IndexRune("URDL", letter)))
	}
	return in
}

func hold(game play.Game, in play.Input, total, each time.Duration) play.Game {
	for ; total > 0; total -= each {
		game, in.Taps, in.Jump = game.Step(in, min(each, total)), nil, false
	}
	return game
}

func TestTopDownRules(t *testing.T) {
	for _, c := range []struct {
		name, row, route string
		passable         bool
		x, moves, left   int
		won              bool
	}{
		{name: "a bump is no move", row: "1P0C", route: "LR", x: 2, moves: 1, left: 1},
		{name: "the edge stops", row: "P0", route: "ULRRD", x: 1, moves: 1},
		{name: "the exit is a wall", row: "PEC", route: "RR", left: 1},
		{name: "unless it is passable", row: "PEC", route: "RR", passable: true, x: 2, moves: 2},
		{name: "then it wins on the way back", row: "PEC", route: "RRL", passable: true, x: 1, moves: 3, won: true},
		{name: "collected once", row: "PC0C", route: "RRLL", moves: 4, left: 1},
		{name: "winning ends the run", row: "PCE0", route: "RRRR", x: 2, moves: 2, won: true},
		{name: "unknown letters are floor", row: "PX0", route: "RR", x: 2, moves: 2},
	} {
		first := start(t, levelOf(model.Ber, c.row).WithRules(model.Rules{ExitPassable: c.passable}))
		g := hold(first, taps(c.route), 2*time.Second, frame)
		if g.Pose.Cell().X != c.x || g.Moves != c.moves || g.Left != c.left || g.Won != c.won || g.Gliding() {
			t.Errorf("%s: at %v after %d moves, %d left, won %v", c.name, g.Pose.Cell(), g.Moves, g.Left, g.Won)
		}
	}
}

func TestThePlayerGlidesAndWalksOnTheSpot(t *testing.T) {
	first := start(t, levelOf(model.Ber, "1P0"))
	if g := first.Step(taps("R"), 3*frame); !g.Gliding() || g.Pose.X <= 1.5 || g.Pose.X >= 2.5 {
		t.Errorf("in mid-move at %v", g.Pose)
	}
	if g := first.Step(taps("L"), 3*frame); !g.Gliding() || g.Strides() == 0 || g.Pose != model.PoseAt(model.Cell{X: 1}, model.West) {
		t.Errorf("in mid-bump at %v after %v strides", g.Pose, g.Strides())
	}
}

func TestAPressRepeatsOnlyWhenHeld(t *testing.T) {
	first := start(t, levelOf(model.Ber, "P000000000000"))
	press := taps("R")
	press.Held = press.Taps
	for length, want := range map[time.Duration]int{frame: 1, 170 * time.Millisecond: 1, time.Second: 7} {
		if g := hold(hold(first, press, length, frame), play.Input{}, time.Second, frame); g.Moves != want {
			t.Errorf("held for %v: %d moves, want %d", length, g.Moves, want)
		}
	}
}

func TestNoTapIsLostAtAnyPace(t *testing.T) {
	first := start(t, levelOf(model.Ber, "P"+strings.Repeat("0", 200)))
	rapid.Check(t, func(t *rapid.T) {
		g, total := first, 0
		for range rapid.IntRange(1, 40).Draw(t, "frames") {
			n := rapid.IntRange(0, 4).Draw(t, "taps")
			g, total = g.Step(taps(strings.Repeat("R", n)), time.Duration(rapid.Int64Range(0, 1e8).Draw(t, "elapsed"))), total+n
		}
		for _, end := range []play.Game{g.Step(play.Input{}, time.Minute), g.Switched()} {
			if end.Moves != total || end.Pose.X != float64(total)+0.5 {
				t.Fatalf("%d taps made %d moves, to %v", total, end.Moves, end.Pose)
			}
		}
	})
}

func TestStarting(t *testing.T) {
	level := levelOf(model.Ber, "1C0E")
	if _, err := play.Start(level); err == nil || !strings.Contains(err.Error(), "no player") {
		t.Errorf("without a spawn: %v", err)
	}
	for x, want := range []bool{false, true, true, false, false} {
		if _, err := play.StartAt(level, model.Cell{X: x}); (err == nil) != want {
			t.Errorf("at %d: %v", x, err)
		}
	}
	if g, _ := play.StartAt(level, model.Cell{X: 1}); !g.ExitOpen() || g.View != play.TopDown {
		t.Errorf("on the collectible: %d left, view %v", g.Left, g.View)
	}
	if g := start(t, levelOf(model.Cub, "0W0")); g.View != play.FirstPerson || g.Pose != model.PoseAt(model.Cell{X: 1}, model.West) {
		t.Errorf("a .cub starts in view %v at %v", g.View, g.Pose)
	}
}

func TestFirstPersonCollectsAndWins(t *testing.T) {
	if g := start(t, levelOf(model.Ber, "P0CE0")).Switched().Step(forward, 5*time.Second); !g.Won || g.Moves != 3 {
		t.Errorf("won %v after %d moves", g.Won, g.Moves)
	}
	g := start(t, levelOf(model.Ber, "P0EC")).Switched().Step(forward, 5*time.Second).Turned(0.3).Switched()
	if g.Won || g.View != play.TopDown || g.Pose != model.PoseAt(model.Cell{X: 1}, model.East) {
		t.Errorf("before the closed exit: %v, won %v", g.Pose, g.Won)
	}
}

func TestWalkingIsTheSameAtAnyFrameRate(t *testing.T) {
	first := start(t, levelOf(model.Cub, "00000", "00010", "E0000", "00000"))
	in := play.Input{Motion: play.Motion{Forward: 1, Right: -1, Turn: 0.3}}
	want := hold(first, in, 2*time.Second, frame).Pose
	for _, each := range []time.Duration{time.Second / 500, time.Second / 7, 2 * time.Second} {
		got := hold(first, in, 2*time.Second, each).Pose
		if math.Hypot(got.X-want.X, got.Y-want.Y) > 0.02 || math.Abs(got.Angle-want.Angle) > 1e-6 || got.Cell() == first.Pose.Cell() {
			t.Errorf("frames of %v end at %v, at 60 a second at %v", each, got, want)
		}
	}
}

func TestThePlayerSlidesAlongAWallAtFullSpeed(t *testing.T) {
	slanted := model.Pose{X: 0.5, Y: 1.5, Angle: math.Pi / 4}
	got := play.Walk(levelOf(model.Cub, "11111", "00000"), slanted, play.Motion{Forward: 1}, time.Second)
	if math.Abs(got.X-(0.5+3/math.Sqrt2)) > 1e-6 || got.Y != 1.25 {
		t.Errorf("ended at %v", got)
	}
}

func TestNobodyCutsACornerOrLeavesTheMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// The dots touch the player's area only by corners.
		level := levelOf(model.Cub, "..1001", "11001.", "0N01..", "010 ..", "0001..")
		g := start(t, level)
		for range 30 {
			part := rapid.Float64Range(-1, 1)
			motion := play.Motion{Forward: part.Draw(t, "forward"), Right: part.Draw(t, "right")}
			g = g.Turned(part.Draw(t, "turn")*math.Pi).Step(play.Input{Motion: motion}, time.Duration(rapid.IntRange(0, 3000).Draw(t, "ms"))*time.Millisecond)
			for around := range 16 {
				dx, dy := model.Pose{Angle: float64(around) * math.Pi / 8}.Forward()
				touched := model.Pose{X: g.Pose.X + dx*0.24, Y: g.Pose.Y + dy*0.24}.Cell()
				if tile := level.At(touched); tile != '0' && tile != 'N' {
					t.Fatalf("at %v the player overlaps %v", g.Pose, touched)
				}
			}
		}
	})
}

func TestADiagonalGapIsShut(t *testing.T) {
	aimed := model.Pose{X: 0.5, Y: 0.5, Angle: 3 * math.Pi / 4}
	if got := play.Walk(levelOf(model.Cub, "01", "10"), aimed, play.Motion{Forward: 1}, time.Minute); got.Cell() != (model.Cell{}) {
		t.Errorf("slipped through to %v", got)
	}
}

func TestACameraFliesUntilItFindsFloor(t *testing.T) {
	outside := model.PoseAt(model.Cell{X: -2}, model.East)
	if got := play.Walk(levelOf(model.Ber, "11CE010"), outside, play.Motion{Forward: 1}, 9*time.Second); got.Cell().X != 4 {
		t.Errorf("ended at %v", got)
	}
}
