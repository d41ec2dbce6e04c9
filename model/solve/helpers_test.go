package solve

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"cubber/internal/repeatable"
	"cubber/model"
	"cubber/model/play"
)

func TestMain(m *testing.M) { repeatable.Main(m, 1000) }

// levelOf builds a level from rows of equal length with "|" between them.
func levelOf(format model.Format, text string) *model.Level {
	rows := strings.Split(text, "|")
	return model.Build(format, len(rows[0]), len(rows), func(c model.Cell) model.Tile { return model.Tile(rows[c.Y][c.X]) })
}

func textOf(l *model.Level) string {
	var text []byte
	for _, row := range l.Rows {
		text = append(model.AppendTiles(text, row.Tiles), '\n')
	}
	return string(text)
}

// smallLevel draws a level without a border, with a player, up to so many
// collectibles and exits, and either exit rule. It may be impossible to win.
func smallLevel(t *rapid.T, collectibles int) *model.Level {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	width, height, walls := 2+random.IntN(7), 2+random.IntN(6), random.IntN(35)
	l := model.Build(model.Ber, width, height, func(model.Cell) model.Tile {
		if random.IntN(100) < walls {
			return '1'
		}
		return '0'
	})
	if random.IntN(3) == 0 {
		l = maze(width|1+2, height|1+2, 0, random)
	}
	l = scatter(l, strings.Repeat("C", random.IntN(collectibles+1))+"X"+"EE"[random.IntN(2):]+"P", random)
	l = l.WithRules(model.Rules{ExitPassable: rapid.Bool().Draw(t, "passable")})
	t.Log(textOf(l))
	return l
}

// maze carves a binary tree, in which loops in a hundred rooms open both ways.
func maze(width, height, loops int, random *rand.Rand) *model.Level {
	open := map[model.Cell]bool{}
	for y := 1; y < height-1; y += 2 {
		for x := 1; x < width-1; x += 2 {
			north, both := random.IntN(2) == 0, random.IntN(100) < loops
			open[model.Cell{X: x, Y: y - 1}] = y > 1 && (x == 1 || north || both)
			open[model.Cell{X: x - 1, Y: y}] = x > 1 && (y == 1 || !north || both)
		}
	}
	return model.Build(model.Ber, width, height, func(c model.Cell) model.Tile {
		if c.X%2 == 1 && c.Y%2 == 1 || open[c] {
			return '0'
		}
		return '1'
	})
}

// scatter puts tiles on random cells that are not wall. A later one may replace an earlier.
func scatter(l *model.Level, tiles string, random *rand.Rand) *model.Level {
	var changes []model.Change
	for _, tile := range tiles {
		var c model.Cell
		for range 100 {
			c = (model.Cell{X: random.IntN(l.Width), Y: random.IntN(l.Height())})
			if l.At(c) != '1' {
				break
			}
		}
		changes = append(changes, model.Change{Cell: c, Tile: model.Tile(tile)})
	}
	return l.Paint(changes...)
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// replay plays a route by the game's own rules, and wants it to win with its last move.
func replay(t failer, l *model.Level, route Route) {
	t.Helper()
	game, err := play.Start(l)
	if err != nil {
		t.Fatalf("%v", err)
	}
	if game.View != play.TopDown {
		game = game.Switched()
	}
	for _, letter := range route.Letters() {
		game = game.Step(play.Input{Taps: []model.Direction{model.Direction(strings.IndexRune("URDL", letter))}}, 200*time.Millisecond)
		for game.Gliding() {
			game = game.Step(play.Input{}, 200*time.Millisecond)
		}
		game.Life = play.FullLife // a route does not dodge what moves, nor what the rules let it cross
	}
	if game.Won != (l.Format == model.Ber || game.PickupsWin()) || game.Moves != route.Moves() || game.Pose.Cell() != route.Path[route.Moves()] {
		t.Fatalf("a route of %d moves ends after %d in %v; won: %v", route.Moves(), game.Moves, game.Pose.Cell(), game.Won)
	}
	if route.LowerBound > route.Moves() || route.Optimal != (route.LowerBound == route.Moves()) {
		t.Fatalf("%d moves with a bound of %d; optimal: %v", route.Moves(), route.LowerBound, route.Optimal)
	}
}

func mustPar(t failer, l *model.Level) Route {
	t.Helper()
	route, err := Par(context.Background(), l)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return route
}
