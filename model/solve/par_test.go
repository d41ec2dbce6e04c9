package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/internal/countdown"
)

// The methods for many collectibles are run on few, where the truth is known.
func TestBoundsAndToursEncloseTheOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ctx, l := context.Background(), smallLevel(t, 12)
		g := newGrid(l)
		start, _ := g.spawn()
		p := newRouteProblem(ctx, g, start)
		if g.whyImpossible(ctx, start) != "" || p.collectibles() < 2 {
			return
		}
		optimum, full := mustPar(t, l).Moves(), p.fullTable(ctx)
		order, legs := p.nearestFirst(ctx)
		for _, distances := range []distanceTable{full, p.nearTable(ctx, order, legs)} {
			tour := newTour(distances, slices.Clone(order))
			greedy := tour.length
			tour.improve(ctx)
			bound := p.matchParity(max(p.spanningBound(ctx), heldKarpBound(ctx, full, tour.length)))
			tour.perturb(ctx, bound)
			if bound > optimum || tour.length < optimum || tour.length > greedy || tour.length != newTour(full, tour.order).length {
				t.Fatalf("bound %d, optimum %d, tour %d, greedy %d", bound, optimum, tour.length, greedy)
			}
			replay(t, l, g.route(p.walk(ctx, tour.order), bound))
		}
	})
}

func TestWhatIsProven(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, l := range map[string]*model.Level{
		"16 among loops":     scatter(maze(41, 41, 30, random), strings.Repeat("C", 16)+"EP", random),
		"thousands in trees": scatter(maze(121, 121, 0, random), strings.Repeat("C", 3000)+"EP", random),
		"a full room":        levelOf(model.Ber, "PCCCCC|CCCCCC|CCCCCC|CCCCCC|CCCCCE"),
	} {
		l = l.WithRules(model.Rules{ExitPassable: true})
		route := mustPar(t, l)
		replay(t, l, route)
		if !route.Optimal {
			t.Errorf("%s: %d moves, bound %d", name, route.Moves(), route.LowerBound)
		}
	}
}

func TestManyCollectiblesGetAGoodRouteEveryTime(t *testing.T) {
	for _, c := range []struct{ side, collectibles, gapPercent int }{{31, 60, 3}, {101, 3000, 45}} {
		l := crowded(c.side, 50, c.collectibles)
		route := mustPar(t, l)
		replay(t, l, route)
		if gap(route) > float64(c.gapPercent) {
			t.Errorf("%+v: %d moves, bound %d", c, route.Moves(), route.LowerBound)
		}
		if again := mustPar(t, l); !slices.Equal(again.Path, route.Path) {
			t.Errorf("%+v: the second route differs", c)
		}
	}
}

// crowded returns a maze with loops and about so many collectibles.
func crowded(side, loops, collectibles int) *model.Level {
	random := rand.New(rand.NewPCG(1, 2))
	return scatter(maze(side, side, loops, random), strings.Repeat("C", collectibles)+"EP", random).WithRules(model.Rules{ExitPassable: true})
}

// gap is by how many percent a route is longer than its bound.
func gap(r Route) float64 {
	return 100 * float64(r.Moves()-r.LowerBound) / float64(max(r.LowerBound, 1))
}

func TestRoutesAndReasons(t *testing.T) {
	for _, c := range []struct {
		format     model.Format
		rows, want string
	}{
		{model.Ber, "CPE", "LRR"},
		{model.Ber, "1EP0P0C1", "RRRRLLLLL"},
		{model.Ber, "0CE", "the level has no player"},
		{model.Ber, "PC0", "the level has no exit"},
		{model.Ber, "PEC", "the collectible in cell 2,0 cannot be reached"},
		{model.Ber, "PC1E", "the exit cannot be reached"},
		{model.Cub, "0N00|11 0", "RRD"},
		{model.Cub, "N1", ""},
	} {
		if route := mustPar(t, levelOf(c.format, c.rows)); route.Letters()+route.Reason != c.want {
			t.Errorf("%s: got %+v, want %s", c.rows, route, c.want)
		}
	}
}

func TestParCanBeCancelledAtAnyPoint(t *testing.T) {
	for _, l := range []*model.Level{crowded(9, 0, 30), crowded(9, 50, 5), crowded(15, 50, 40), crowded(71, 50, 4000), levelOf(model.Cub, "N00")} {
		for checks := 0; ; checks += 1 + checks/4 {
			ctx := &countdown.Context{Context: context.Background(), Left: checks}
			route, err := Par(ctx, l)
			if ctx.Left >= 0 {
				break
			}
			if !errors.Is(err, context.Canceled) || route.Solvable {
				t.Fatalf("after %d looks: %v", checks, err)
			}
		}
	}
}

func TestParGoesAroundWhatBlocks(t *testing.T) {
	level := model.Build(model.Ber, 7, 4, func(c model.Cell) model.Tile {
		return model.Tile([]string{"1111111", "1PX0CE1", "1000111", "1111111"}[c.Y][c.X])
	})
	for _, c := range []struct {
		role     model.Role
		passable bool
		moves    int
	}{{model.Door, false, 4}, {model.Enemy, false, 6}, {model.Trap, true, 4}, {model.Decoration, true, 6}, {model.Wall, true, 6}} {
		rules := model.Rules{HazardsPassable: c.passable, Custom: &model.Custom{Tiles: []model.CustomTile{{Letter: 'X', Role: c.role}}}}
		if route := mustPar(t, level.WithRules(rules)); route.Moves() != c.moves {
			t.Errorf("past the %v, par is %d, want %d", c.role, route.Moves(), c.moves)
		}
	}
}
