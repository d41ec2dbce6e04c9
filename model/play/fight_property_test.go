package play_test

import (
	"context"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/play"
	"cubber/model/solve"
)

const anyArmedTile = "00000000155VDHKLATGMXXC"

// anyRoom draws 5×5 tiles inside a wall, with the player in the middle.
func anyRoom(t *rapid.T, format model.Format, letters string) *model.Level {
	tiles := rapid.SliceOfN(rapid.SampledFrom([]byte(letters)), 49, 49).Draw(t, "tiles")
	tiles[24] = map[model.Format]byte{model.Ber: 'P', model.Cub: 'N'}[format]
	return model.Build(format, 7, 7, func(c model.Cell) model.Tile {
		if c.X%6 == 0 || c.Y%6 == 0 {
			return '1'
		}
		return model.Tile(tiles[c.Y*7+c.X])
	})
}

func anyFightInput(t *rapid.T) play.Input {
	in := anyInput(t)
	in.Fire, in.Use = rapid.Bool().Draw(t, "fire"), rapid.Bool().Draw(t, "use")
	return in
}

func anyTime(t *rapid.T) time.Duration {
	return time.Duration(rapid.Int64Range(0, 9e8).Draw(t, "time"))
}

func sameMoment(a, b play.Game) bool {
	return a.Pose == b.Pose && a.Life == b.Life && a.Moves == b.Moves && a.Won == b.Won && a.Weapon() == b.Weapon() &&
		slices.Equal(a.Enemies(), b.Enemies()) && slices.Equal(a.Rubble(), b.Rubble()) && reflect.DeepEqual(a.Level.Rows, b.Level.Rows)
}

func TestTheEventsOfAFightAddUpAtAnyFrameRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := start(t, anyRoom(t, model.Ber, anyArmedTile).WithRules(armedRules(model.MaxLives)))
		g, life, ammunition, killed, broken := first, first.Life, first.Weapon().Ammunition, 0, 0
		for range 8 {
			in, cut := anyFightInput(t), anyTime(t)
			early, whole := g.Step(in, cut), g.Step(in, time.Second)
			in.Taps, in.Jump = nil, false
			late := early.Step(in, time.Second-cut)
			if parted := slices.Concat(early.Events(), late.Events()); !slices.Equal(parted, whole.Events()) || !sameMoment(late, whole) {
				t.Fatalf("in two frames: %v, in one: %v", parted, whole.Events())
			}
			g = whole.Switched()
			for _, e := range slices.Concat(whole.Events(), g.Events()) {
				switch {
				case e.Kind == play.PlayerHurt:
					life--
				case e.Kind == play.TileTaken && e.Tile == 'L':
					life = min(life+1, model.MaxLives)
				case e.Kind == play.TileTaken && e.Tile == 'A':
					ammunition = min(ammunition+10, 99)
				case e.Kind == play.PlayerFired && whole.View == play.FirstPerson:
					ammunition--
				case e.Kind == play.EnemyDied:
					killed++
				case e.Kind == play.TileBroken:
					broken++
				}
			}
		}
		if life != g.Life || ammunition != g.Weapon().Ammunition || broken != len(g.Rubble()) || len(enemyCells(g))+killed != first.Has.Enemies {
			t.Fatalf("the events give life %d, %d shots, %d killed and %d broken for %+v", life, ammunition, killed, broken, g)
		}
	})
}

// enemyCells returns where the middle of each living enemy is.
func enemyCells(g play.Game) []model.Cell {
	cells := slices.Collect(g.Level.Find(model.Enemy))
	for _, e := range g.Enemies() {
		if e.Action != play.Dying {
			cells = append(cells, model.Pose{X: e.X, Y: e.Y}.Cell())
		}
	}
	return cells
}

func checkApart(t *rapid.T, g play.Game) {
	at := g.Pose.Cell()
	if g.Level.Legend().Role(g.Level.At(at)).Blocks() || g.Weapon().Present && slices.Contains(enemyCells(g), at) {
		t.Fatalf("the player at %v is inside %v or one of %v", g.Pose, g.Level.At(at), enemyCells(g))
	}
}

func TestThePlayerNeverSharesACellWithAnEnemyThatBlocks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := anyRoom(t, model.Ber, anyArmedTile).WithRules(armedRules(model.MaxLives))
		g := start(t, level)
		for i := 0; i < 30 && !g.Over(); i++ {
			checkApart(t, g)
			switch rapid.IntRange(0, 7).Draw(t, "action") {
			case 0:
				g = g.Switched()
			case 1:
				cell := model.Cell{X: rapid.IntRange(1, 5).Draw(t, "x"), Y: rapid.IntRange(1, 5).Draw(t, "y")}
				if level.At(cell) != 'P' {
					level = level.Paint(model.Change{Cell: cell, Tile: model.Tile(rapid.SampledFrom([]byte(anyArmedTile)).Draw(t, "tile"))})
					g = g.WithLevel(level)
				}
			case 2:
				rules := armedRules(model.MaxLives)
				rules.Custom.Weapon = rapid.Bool().Draw(t, "weapon")
				level = level.WithRules(rules)
				g = g.WithLevel(level)
			default:
				g = g.Step(anyFightInput(t), anyTime(t))
			}
		}
	})
}

func TestAGameThatIsNotBusyLooksTheSameLater(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, anyRoom(t, model.Ber, "0000005VDG").WithRules(armedRules(0)))
		for range 10 {
			g = wait(g.Step(anyFightInput(t), anyTime(t)), anyTime(t))
			// A jump keeps time running, and so shows whatever Busy has overlooked.
			if later := g.Step(play.Input{Jump: true}, time.Second); !g.Busy() && !later.LooksLike(g) {
				t.Fatalf("it was not busy, but then came %v", later.Events())
			}
			if next := g.Step(fire, frame); next.LooksLike(g) && !g.Over() {
				t.Fatal("an attack changes nothing in the picture")
			}
		}
	})
}

func TestALevelThatValidationCallsWinnableIsWonByItsReplay(t *testing.T) {
	won := 0
	rapid.Check(t, func(t *rapid.T) {
		format, rules := rapid.SampledFrom([]model.Format{model.Ber, model.Cub}).Draw(t, "format"), armedRules(1)
		rules.Custom.Weapon, rules.HazardsPassable = rapid.IntRange(0, 3).Draw(t, "weapon") < 3, rapid.Bool().Draw(t, "hazards")
		level := anyRoom(t, format, anyArmedTile[:len(anyArmedTile)-1]).WithRules(rules).Paint(
			model.Change{Cell: model.Cell{X: 1, Y: 1}, Tile: map[model.Format]model.Tile{model.Ber: 'C', model.Cub: 'K'}[format]},
			model.Change{Cell: model.Cell{X: 5, Y: 5}, Tile: map[model.Format]model.Tile{model.Ber: 'E', model.Cub: 'Z'}[format]})
		if !isWinnable(level) {
			return
		}
		route, _ := solve.Par(context.Background(), level)
		replay := start(t, level).Replay(route.Path).WithPace(anyTime(t) / 3)
		for i := 0; i < 500 && !replay.Done(); i++ {
			replay = replay.Step(370 * time.Millisecond)
			checkApart(t, replay.Game())
			if i%7 == 6 {
				replay = replay.Switched()
			}
		}
		if g := replay.Game(); !g.Won || g.Moves != len(route.Path)-1 {
			t.Fatalf("won %v after %d moves of %v", g.Won, g.Moves, route)
		}
		won++
	})
	if won == 0 {
		t.Error("no level was winnable")
	}
}

func isWinnable(level *model.Level) bool {
	return !slices.ContainsFunc(model.Validate(level).Problems, func(p model.Problem) bool {
		return p.Code == model.UnreachableExit || p.Code == model.UnreachableCollectible
	})
}

func TestAMandatoryLevelHasNoFight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		format := rapid.SampledFrom([]model.Format{model.Ber, model.Cub}).Draw(t, "format")
		level := anyRoom(t, format, "00001CE5GX")
		plain := start(t, level)
		pressed := start(t, level.WithRules(armedRules(1).Mandatory()))
		for range 10 {
			in, elapsed := anyInput(t), anyTime(t)
			plain = plain.Step(in, elapsed)
			in.Fire, in.Use = true, true
			pressed = pressed.Step(in, elapsed)
			if !sameMoment(plain, pressed) || !slices.Equal(plain.Events(), pressed.Events()) || plain.Busy() != pressed.Busy() {
				t.Fatalf("the keys of a fight give %+v, and without them %+v", pressed, plain)
			}
			if pressed.Weapon() != (play.Weapon{}) || pressed.Life != play.FullLife {
				t.Fatalf("life %d with %+v", pressed.Life, pressed.Weapon())
			}
			plain, pressed = plain.Switched(), pressed.Switched()
		}
	})
}
