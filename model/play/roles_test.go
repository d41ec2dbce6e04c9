package play_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/play"
)

var bonusRules = model.Rules{Custom: &model.Custom{Tiles: []model.CustomTile{
	{Letter: 'D', Role: model.Door}, {Letter: 'H', Role: model.Secret}, {Letter: 'K', Role: model.Pickup},
	{Letter: 'T', Role: model.Trap}, {Letter: 'B', Role: model.Decoration}, {Letter: 'G', Role: model.Enemy},
	{Letter: 'M', Role: model.Enemy, Movement: model.Patrols}, {Letter: 'X', Role: model.Enemy, Movement: model.Chases},
	{Letter: '3', Role: model.Wall}, {Letter: '4', Role: model.Floor},
}}}

func bonus(rows ...string) *model.Level { return levelOf(model.Ber, rows...).WithRules(bonusRules) }

var forward = play.Input{Motion: play.Motion{Forward: 1}}

func wait(g play.Game, d time.Duration) play.Game { return g.Step(play.Input{}, d) }

func column(x int) model.Cell { return model.Cell{X: x} }

func TestEveryRoleInBothViews(t *testing.T) {
	type outcome struct {
		moves, life, score int
		won                bool
	}
	for row, want := range map[string]outcome{
		"P0D0E": {4, 5, 0, true},
		"PDDHE": {4, 5, 0, true},
		"PK4KE": {4, 5, 200, true},
		"P0E0K": {2, 5, 0, true},
		"P0T0E": {4, 4, 0, true},
		"PTT0E": {4, 4, 0, true}, // the second trap finds the player safe
		"P0G0E": {4, 4, 0, true},
		"P0B0E": {1, 5, 0, false},
		"P030E": {1, 5, 0, false},
	} {
		first := start(t, bonus(row))
		for _, g := range []play.Game{first.Step(taps("RRRR"), 3*time.Second), first.Switched().Step(forward, 3*time.Second)} {
			if got := (outcome{g.Moves, g.Life, g.Score(), g.Won}); got != want {
				t.Errorf("%s in view %d: %+v, want %+v", row, g.View, got, want)
			}
		}
	}
}

func TestADoorSlidesAndShutsButASecretStaysOpen(t *testing.T) {
	for row, want := range map[string]float64{"PD00": 0, "PH00": 1} {
		g := start(t, bonus(row)).Step(taps("R"), 150*time.Millisecond)
		if g.Open(column(1)) != 0.5 || g.Pose.X != 0.5 {
			t.Errorf("%s: open by %v with the player at %v", row, g.Open(column(1)), g.Pose)
		}
		g = wait(g, time.Minute)
		if g.Open(column(1)) != 1 || g.Pose.X != 1.5 {
			t.Errorf("%s: it closed on the player at %v", row, g.Pose)
		}
		g = g.Step(taps("R"), 5*time.Second)
		if g.Open(column(1)) != want || g.Busy() {
			t.Errorf("%s: left open by %v, busy %v", row, g.Open(column(1)), g.Busy())
		}
	}
}

func TestPassingASecretDoesNotGiveItAway(t *testing.T) {
	if g := start(t, bonus("1H11", "P000")).Switched().Turned(-0.3).Step(forward, time.Second); g.Open(column(1)) != 0 || g.Moves < 2 {
		t.Errorf("open by %v after %d moves", g.Open(column(1)), g.Moves)
	}
}

func TestAJumpClearsATrapButNoEnemy(t *testing.T) {
	for row, want := range map[string]int{"PT0": 5, "PG0": 4} {
		first, above, inside := start(t, bonus(row)), taps("RR"), forward
		above.Jump, inside.Jump = true, true
		for _, g := range []play.Game{first.Step(above, time.Second), first.Switched().Step(inside, time.Second)} {
			if g.Life != want || g.Moves != 2 || g.Lift() != 0 {
				t.Errorf("%s in view %d: life %d after %d moves", row, g.View, g.Life, g.Moves)
			}
		}
	}
}

func TestStandingOnATrapLosesAHeartASecond(t *testing.T) {
	g := start(t, bonus("PT0")).Step(taps("R"), 2500*time.Millisecond)
	if g.Life != 2 || g.Hurt() == 0 || g.Over() {
		t.Fatalf("life %d, hurt %v", g.Life, g.Hurt())
	}
	g = wait(g, time.Minute).Step(taps("R"), time.Second)
	if !g.Lost() || g.Won || g.Moves != 1 || g.Busy() {
		t.Errorf("life %d after %d moves", g.Life, g.Moves)
	}
}

func TestCrouchingAndLooking(t *testing.T) {
	first, creep := start(t, bonus("P0000")).Switched(), forward
	creep.Crouch, creep.Tilt = true, 1
	g := first.Step(creep, time.Second)
	if g.Lift() >= 0 || g.Moves != 2 || g.Pitch <= 0 || g.Tilted(9).Pitch != g.Pitch || g.Tilted(-9).Pitch != -g.Pitch {
		t.Errorf("lift %v and pitch %v after %d moves", g.Lift(), g.Pitch, g.Moves)
	}
	g = wait(g, time.Second)
	if g.Lift() != 0 || g.Step(play.Input{Jump: true}, 300*time.Millisecond).Lift() <= 0 {
		t.Errorf("standing, the lift is %v", g.Lift())
	}
}

func TestAPatrolWalksItsLongerLineToAndFro(t *testing.T) {
	g, rows := start(t, bonus("P1M0", "1101", "1101", "11D1")), []int{}
	for range 7 {
		g = wait(g, 480*time.Millisecond)
		rows = append(rows, int(g.Enemies()[0].Y))
	}
	if !slices.Equal(rows, []int{0, 1, 2, 1, 0, 1, 2}) || g.Level.At(column(2)) != '0' {
		t.Errorf("it went through rows %v", rows)
	}
}

func TestAChaserFindsAnOpenWayNearby(t *testing.T) {
	for rows, caught := range map[string]bool{"P1X 010 000": true, "P0D0X": false, "P000000000X": true, "P0000000000X": false} {
		first := start(t, bonus(strings.Fields(rows)...))
		for _, g := range []play.Game{first, first.Switched()} {
			g = wait(g, 20*time.Second)
			if g.Lost() != caught {
				t.Errorf("%s in view %d: life %d", rows, g.View, g.Life)
			}
		}
	}
}

func TestOnlyEnemiesNearbyMove(t *testing.T) {
	g := start(t, bonus("P"+strings.Repeat("0", 299), strings.Repeat("1", 300), "M0"+strings.Repeat("1", 296)+"0M"))
	for _, c := range []struct {
		route         string
		roams, sleeps int
	}{{"", 0, 299}, {strings.Repeat("R", 290), 299, 0}} {
		g = g.Step(taps(c.route), time.Minute)
		if all := g.Enemies(); len(all) != 1 || math.Abs(all[0].X-float64(c.roams)) > 2 || g.Level.At(model.Cell{X: c.sleeps, Y: 2}) != 'M' {
			t.Errorf("at %v these roam: %v", g.Pose, all)
		}
	}
	if n := len(start(t, bonus(append(slices.Repeat([]string{strings.Repeat("X", 99)}, 99), strings.Repeat("P", 99))...)).Enemies()); n != 256 {
		t.Errorf("%d of a horde roam", n)
	}
}

func TestACubIsWonByItsPickupsAlsoWhenWatched(t *testing.T) {
	first := start(t, levelOf(model.Cub, "EKDK0").WithRules(bonusRules))
	if g := first.Step(forward, 5*time.Second); !g.Won || g.Moves != 3 {
		t.Errorf("won %v after %d moves", g.Won, g.Moves)
	}
	if g := first.Replay([]model.Cell{column(0), column(1), column(2), column(3), column(4)}).Step(time.Second).Game(); !g.Won || g.Moves != 3 {
		t.Errorf("the replay made %d moves", g.Moves)
	}
}

func TestAReplayOpensDoorsAndIsNeverHurt(t *testing.T) {
	row := "P00D" + strings.Repeat("TGXM", 20) + "HE"
	var path []model.Cell
	for x := range row {
		path = append(path, column(x))
	}
	replay := start(t, bonus(row)).Replay(path).Step(300 * time.Millisecond)
	if open := replay.Game().Open(column(3)); open != 1 {
		t.Errorf("it walks through a door that is open by %v", open)
	}
	if g := replay.Step(time.Minute).Game(); !g.Won || g.Moves != len(row)-1 || g.Life != play.FullLife {
		t.Errorf("won %v after %d moves with life %d", g.Won, g.Moves, g.Life)
	}
}

func TestAnEditKeepsTheRun(t *testing.T) {
	level := bonus("PCK00C1M00")
	g := start(t, level).Step(taps("RRR"), 1200*time.Millisecond)
	edited := g.WithLevel(level.Paint(model.Change{Cell: column(4), Tile: 'C'}))
	if edited.Pose != g.Pose || edited.Left != 2 || edited.Score() != 100 || edited.Level.At(column(1)) != '0' || !slices.Equal(edited.Enemies(), g.Enemies()) {
		t.Errorf("with one more collectible: %+v", edited)
	}
	edited = g.WithLevel(bonus("P0K10C1000"))
	if edited.Pose.Cell() != column(2) || edited.Moves != 3 || edited.Left != 1 || len(edited.Enemies()) != 0 {
		t.Errorf("built over: %+v", edited)
	}
	edited = g.WithLevel(bonus("0"))
	if edited.Pose.Cell() != column(0) {
		t.Errorf("cropped away: at %v", edited.Pose)
	}
}

const anyTile = "00000001DDHKTGMXBC"

func anyLevel(t *rapid.T) *model.Level {
	tiles := rapid.SliceOfN(rapid.SampledFrom([]byte(anyTile)), 25, 25).Draw(t, "tiles")
	tiles[12] = 'P'
	return model.Build(model.Ber, 5, 5, func(c model.Cell) model.Tile { return model.Tile(tiles[c.Y*5+c.X]) }).WithRules(bonusRules)
}

func anyInput(t *rapid.T) play.Input {
	in := taps(rapid.StringMatching("[URDL]{0,2}").Draw(t, "taps"))
	part := rapid.SampledFrom([]float64{-1, 0, 1})
	in.Motion = play.Motion{Forward: part.Draw(t, "forward"), Right: part.Draw(t, "right"), Turn: part.Draw(t, "turn")}
	in.Jump, in.Crouch = rapid.Bool().Draw(t, "jump"), rapid.Bool().Draw(t, "crouch")
	return in
}

func TestTheFrameRateChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, anyLevel(t))
		for range 5 {
			in, each := anyInput(t), time.Duration(rapid.Int64Range(3e5, 1e8).Draw(t, "frame"))
			want := g.Step(in, 700*time.Millisecond)
			g = hold(g, in, 700*time.Millisecond, each)
			if g.Pose != want.Pose || g.Life != want.Life || g.Hurt() != want.Hurt() ||
				g.Lift() != want.Lift() || !slices.Equal(g.Enemies(), want.Enemies()) || !reflect.DeepEqual(g.Level, want.Level) {
				t.Fatalf("in frames of %v: %+v, at once: %+v", each, g, want)
			}
			g = g.Switched()
		}
	})
}

func TestNobodyEndsUpInsideAnything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := anyLevel(t)
		g := start(t, level)
		for range 40 {
			switch rapid.IntRange(0, 5).Draw(t, "action") {
			case 0:
				g = g.Switched()
			case 1:
				if n := rapid.IntRange(0, 24).Draw(t, "cell"); n != 12 {
					level = level.Paint(model.Change{Cell: model.Cell{X: n % 5, Y: n / 5}, Tile: model.Tile(rapid.SampledFrom([]byte(anyTile)).Draw(t, "tile"))})
					g = g.WithLevel(level)
				}
			case 2:
				g = wait(g, 2200*time.Millisecond) // a door is about to close
			default:
				g = g.Step(anyInput(t), time.Duration(rapid.IntRange(0, 600).Draw(t, "ms"))*time.Millisecond)
			}
			if g.Over() {
				return
			}
			checkRun(t, g, level)
		}
	})
}

func checkRun(t *rapid.T, g play.Game, level *model.Level) {
	bodies := []model.Cell{g.Pose.Cell()}
	for _, e := range g.Enemies() {
		bodies = append(bodies, model.Pose{X: e.X, Y: e.Y}.Cell())
	}
	for i, c := range bodies {
		if tile := level.At(c); tile == '1' || tile == 'B' || tile == model.NoTile || (tile == 'D' || tile == 'H') && g.Open(c) < 0.6 {
			t.Fatalf("body %d is inside %v at %v", i, tile, c)
		}
	}
	path := g.Walked()
	for i, c := range path[1:] {
		if math.Hypot(float64(c.X-path[i].X), float64(c.Y-path[i].Y)) != 1 {
			t.Fatalf("the path has a gap: %v", path)
		}
	}
	if left := len(slices.Collect(g.Level.Find(model.Collectible))); g.Left != left || g.Has != start(t, level).Has {
		t.Fatalf("%d of %+v left, but the level shows %d", g.Left, g.Has, left)
	}
}

func TestOnlyWhatCanBeSeenChangesTheLook(t *testing.T) {
	sliding := start(t, bonus("PD01X")).Step(taps("R"), 50*time.Millisecond)
	held, patrolled := wait(sliding, time.Second), wait(start(t, bonus("P1M0")), time.Second)
	for i, g := range []play.Game{held, sliding, patrolled, held.Step(play.Input{Jump: true}, 0)} {
		if same := g.LooksLike(wait(g, frame)); same != (i == 0) {
			t.Errorf("game %d looks the same a frame later: %v", i, same)
		}
	}
}
