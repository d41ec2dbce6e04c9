package play_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"cubber/model"
	"cubber/model/play"
)

// armedRules add a wall (5) and a decoration (V) that break, and pickups for life (L) and ammunition (A).
func armedRules(lives int) model.Rules {
	custom := bonusRules.Custom.With(model.Custom{Weapon: true, Lives: lives, Tiles: []model.CustomTile{
		{Letter: '5', Role: model.Wall, Hits: 2}, {Letter: 'V', Role: model.Decoration, Hits: 1}, {Letter: 'Z', Role: model.Exit},
		{Letter: 'L', Role: model.Pickup, Gives: model.GivesLife}, {Letter: 'A', Role: model.Pickup, Gives: model.GivesAmmunition},
	}})
	return model.Rules{Custom: &custom}
}

// armed takes its rows apart at spaces.
func armed(rows string) *model.Level {
	return levelOf(model.Ber, strings.Fields(rows)...).WithRules(armedRules(0))
}

var fire = play.Input{Fire: true}

// facingEast starts in first person, looking along the row.
func facingEast(t *testing.T, level *model.Level) play.Game {
	g := start(t, level).Switched()
	return g.Turned(math.Pi/2 - g.Pose.Angle)
}

func count(g play.Game, kind play.EventKind) (n int) {
	for _, e := range g.Events() {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func TestAShotHitsTheNearestThingInSight(t *testing.T) {
	for row, want := range map[string][]play.Event{
		"P000G": {event(play.EnemyHit, 4, 'G')},
		"PKTMG": {event(play.EnemyHit, 3, 'M')},
		"P0G0M": {event(play.EnemyHit, 2, 'G')},
		"P050M": {event(play.TileCracked, 2, '5')},
		"P0V0G": {event(play.TileBroken, 2, 'V')},
		"P010M": nil, "P0D0M": nil, "P0H0G": nil, "P0B0M": nil, "P0000": nil,
	} {
		g := facingEast(t, armed(row)).Step(fire, 0)
		want = slices.Insert(want, 0, event(play.PlayerFired, 0, 'P'))
		if !slices.Equal(g.Events(), want) {
			t.Errorf("%s: got %v, want %v", row, g.Events(), want)
		}
	}
}

func TestAShotCanMissAndPassesAnOpenDoor(t *testing.T) {
	g := facingEast(t, armed("P000G 00000"))
	for turn, hits := range map[float64]int{0.08: 1, -0.08: 1, 0.12: 0, math.Pi: 0} { // 0.4 of a cell is 0.1 radians at 4 cells
		if got := count(g.Turned(turn).Step(fire, 0), play.EnemyHit); got != hits {
			t.Errorf("turned by %v: %d hits", turn, got)
		}
	}
	opened := facingEast(t, armed("PD00G")).Step(play.Input{Use: true}, time.Second)
	if count(opened.Step(fire, 0), play.EnemyHit) != 1 {
		t.Error("the open door stops the shot")
	}
}

func TestWithoutAmmunitionAStrikeStillClearsTheWay(t *testing.T) {
	g := facingEast(t, armed("P005G0E")).Turned(math.Pi).Step(fire, 9900*time.Millisecond)
	if shots := count(g, play.PlayerFired); shots != 25 || count(g, play.OutOfAmmunition) != 5 || g.Weapon().Ammunition != 0 || !g.Weapon().Strikes {
		t.Fatalf("%d attacks in 9.9 s leave %+v", shots, g.Weapon())
	}
	g = g.Turned(math.Pi).Step(fire, time.Second)
	if count(g, play.TileCracked) > 0 {
		t.Error("a strike reaches three cells")
	}
	charge := forward
	charge.Fire = true
	g = g.Step(charge, 10*time.Second)
	if !g.Won || g.Life != play.FullLife {
		t.Errorf("at %v with life %d", g.Pose, g.Life)
	}
}

func TestFromAboveAStrikeBreaksTheCellAhead(t *testing.T) {
	first := start(t, armed("P55E")).Step(taps("R"), time.Second)
	cracked := wait(first.Step(fire, 0), time.Second)
	if cracked.Cracked(column(1)) != 0.5 || first.Cracked(column(1)) != 0 || cracked.Weapon().Ammunition != first.Weapon().Ammunition {
		t.Errorf("cracked by %v, with %+v", cracked.Cracked(column(1)), cracked.Weapon())
	}
	broken := wait(cracked.Step(fire, 0), 250*time.Millisecond)
	if want := []play.Rubble{{Cell: column(1), Tile: '5', Fallen: 0.5}}; !slices.Equal(broken.Rubble(), want) || broken.Level.At(column(1)) != '0' {
		t.Errorf("the rubble is %v", broken.Rubble())
	}
	if g := wait(broken, time.Second).Step(fire, time.Second); g.Cracked(column(2)) != 0 {
		t.Error("a strike reaches two cells")
	}
}

func TestAnEnemyBlocksWindsUpAndHits(t *testing.T) {
	first := start(t, armed("PG0"))
	for _, g := range []play.Game{first.Step(taps("RR"), 590*time.Millisecond), facingEast(t, armed("PG0")).Step(forward, 590*time.Millisecond)} {
		if g.Moves != 0 || g.Life != play.FullLife || !slices.Equal(g.Events(), []play.Event{event(play.EnemyWoundUp, 1, 'G')}) {
			t.Errorf("view %d: %d moves, life %d, events %v", g.View, g.Moves, g.Life, g.Events())
		}
		g = wait(g, 20*time.Millisecond)
		if e := g.Enemies()[0]; e.Action != play.Hitting || e.Facing != model.West || !slices.Equal(g.Events(), []play.Event{event(play.PlayerHurt, 1, 'G')}) {
			t.Errorf("view %d: %+v, events %v", g.View, e, g.Events())
		}
	}
}

func TestAHitHasADirection(t *testing.T) {
	for rows, want := range map[string]float64{"PG": 0, "P0 G0": math.Pi / 2, "G0 P0": -math.Pi / 2} {
		g := wait(facingEast(t, armed(rows)), time.Second)
		if got, ok := g.HitFrom(); !ok || math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: from %v (%v), want %v", rows, got, ok, want)
		}
	}
	if _, ok := start(t, armed("PT")).Step(taps("R"), time.Second).HitFrom(); ok {
		t.Error("a trap has a direction")
	}
}

func TestSteppingAwayOrStrikingFirstSavesThePlayer(t *testing.T) {
	threatened := start(t, armed("0PG")).Step(taps("R"), 400*time.Millisecond)
	if g := threatened.Step(taps("L"), 5*time.Second); g.Life != play.FullLife || g.Busy() {
		t.Errorf("after a step away: life %d, busy %v", g.Life, g.Busy())
	}
	g := threatened.Step(fire, 900*time.Millisecond)
	if count(g, play.EnemyHit) != 2 || count(g, play.EnemyDied) != 1 || g.Enemies()[0].Action != play.Dying {
		t.Fatalf("events %v, enemies %v", g.Events(), g.Enemies())
	}
	g = g.Step(taps("R"), 5*time.Second)
	if g.Life != play.FullLife || g.Moves != 1 || len(g.Enemies()) > 0 || g.Busy() {
		t.Errorf("life %d after %d moves, enemies %v", g.Life, g.Moves, g.Enemies())
	}
}

func TestOneLifeEndsAtTheFirstHit(t *testing.T) {
	for _, weapon := range []bool{false, true} {
		rules := armedRules(1)
		rules.Custom.Weapon = weapon
		g := wait(start(t, armed("P00X").WithRules(rules)), time.Minute)
		if !g.Lost() || g.Lives() != 1 || count(g, play.PlayerHurt) != 1 {
			t.Errorf("weapon %v: life %d, events %v", weapon, g.Life, g.Events())
		}
	}
}

func TestPickupsGivePointsLifeOrAmmunition(t *testing.T) {
	first := start(t, armed("PTLLAK"))
	g := first.Step(taps("RRRRR"), time.Second)
	if g.Life != play.FullLife || g.Score() != 100 || g.Picked != 4 || g.Weapon().Ammunition != first.Weapon().Ammunition+10 {
		t.Errorf("life %d, score %d, %+v", g.Life, g.Score(), g.Weapon())
	}
}

func TestACubWithAnExitEndsThere(t *testing.T) {
	g := start(t, levelOf(model.Cub, "EK0ZK").WithRules(armedRules(0))).Step(forward, 5*time.Second)
	if !g.Won || g.Moves != 3 || g.PickupsWin() {
		t.Errorf("won %v after %d moves", g.Won, g.Moves)
	}
}

func TestUseOpensOnlyADoorInReach(t *testing.T) {
	for row, opens := range map[string]bool{"PD0": true, "P00D": false, "PH0": false, "DP0": false} {
		g := facingEast(t, bonus(row))
		_, inReach := g.DoorInReach()
		g = g.Step(play.Input{Use: true}, frame)
		if _, still := g.DoorInReach(); inReach != opens || still || (count(g, play.DoorOpened) == 1) != opens {
			t.Errorf("%s: in reach %v, events %v", row, inReach, g.Events())
		}
	}
}

func TestAnEditKeepsAFightUnlessItRepaintsTheCell(t *testing.T) {
	level := armed("P5G50")
	g := wait(facingEast(t, level).Step(fire, 2100*time.Millisecond), time.Second) // six shots
	kept := g.WithLevel(level.Paint(model.Change{Cell: column(4), Tile: 'C'}))
	if kept.Level.At(column(1)) != '0' || kept.Level.At(column(2)) != '0' || kept.Cracked(column(3)) != 0.5 || len(kept.Rubble()) != 1 {
		t.Errorf("another cell was edited: %v, rubble %v", kept.Level.Rows, kept.Rubble())
	}
	again := g.WithLevel(armed("P0000")).WithLevel(level)
	if again.Level.At(column(1)) != '5' || again.Level.At(column(2)) != 'G' || again.Cracked(column(3)) != 0 || len(again.Rubble()) != 0 {
		t.Errorf("painted again: %v, rubble %v", again.Level.Rows, again.Rubble())
	}
}

func TestAReplayFightsInTheOpenAndAtItsPace(t *testing.T) {
	path := []model.Cell{column(0), column(1), column(2), column(3), column(4)}
	if g := start(t, armed("P000E")).Replay(path).WithPace(time.Second).Step(2500 * time.Millisecond).Game(); g.Pose.X != 3 {
		t.Errorf("at a cell a second, it is at %v", g.Pose)
	}
	if g := facingEast(t, armed("P005E")).Replay(path).Step(frame).Game(); count(g, play.TileCracked) != 1 || g.Moves != 0 {
		t.Errorf("it does not shoot the wall from afar: %v", g.Events())
	}
	first := start(t, armed("P5GVE"))
	for _, g := range []play.Game{first, first.Switched()} {
		replay := g.Replay(path)
		if early := replay.Step(1900 * time.Millisecond); early.Done() {
			t.Errorf("view %d: six attacks took no time", g.View)
		}
		end := replay.Step(time.Minute).Game()
		if !end.Won || count(end, play.PlayerFired) != 6 || count(end, play.TileBroken) != 2 || count(end, play.EnemyDied) != 1 {
			t.Errorf("view %d: events %v", g.View, end.Events())
		}
	}
}
