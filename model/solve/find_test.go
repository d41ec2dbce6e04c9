package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/internal/countdown"
)

func search(t failer, l *model.Level, a Algorithm) Search {
	t.Helper()
	from, _, _ := l.Start()
	to, _ := Goal(l)
	found, err := Find(context.Background(), l, a, from, to)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return found
}

func TestSearchesAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := smallLevel(t, 0)
		from, _, _ := l.Start()
		to := model.Cell{X: rapid.IntRange(0, l.Width-1).Draw(t, "x"), Y: rapid.IntRange(0, l.Height()-1).Draw(t, "y")}
		if l.At(to) == '1' {
			return
		}
		moves, reached := Distances(l).At(to)
		for _, a := range Algorithms() {
			found, err := Find(context.Background(), l, a, from, to)
			if err != nil || (found.Outcome == Found) != reached && found.Outcome != Circling {
				t.Fatalf("%s: outcome %v, error %v", a, found.Outcome, err)
			}
			explored := map[model.Cell]bool{}
			for _, c := range found.Explored {
				if explored[c] || l.At(c) == '1' || l.At(c) == 'E' && c != to && !l.Rules.ExitPassable {
					t.Fatalf("%s explores %v in %v", a, c, found.Explored)
				}
				explored[c] = true
			}
			route := Route{Path: found.Path}
			if strings.Contains(route.Letters(), "\x00") || slices.ContainsFunc(found.Path, func(c model.Cell) bool { return !explored[c] }) {
				t.Fatalf("%s jumps in %v", a, found.Path)
			}
			shortest := a != DFS && a != RightHand
			if found.Outcome == Found && (found.Path[0] != from || found.Path[route.Moves()] != to || shortest && route.Moves() != moves) {
				t.Fatalf("%s walks %v, and the shortest way has %d moves", a, found.Path, moves)
			}
		}
	})
}

func TestAStarGoesStraightThroughAnEmptyRoom(t *testing.T) {
	l := levelOf(model.Ber, "P0000|00000|00000|0000E")
	if astar, dijkstra := search(t, l, AStar), search(t, l, Dijkstra); len(astar.Explored) != 8 || len(dijkstra.Explored) != 20 {
		t.Errorf("A* explores %v, and Dijkstra %v", astar.Explored, dijkstra.Explored)
	}
}

func TestTheWallFollower(t *testing.T) {
	for _, c := range []struct {
		name, rows, walk string
		outcome          Outcome
	}{
		{"tries the right first", "1E1|100|1P1", "URLU", Found},
		{"walks to a wall first", "E00|0P0|000", "UL", Found},
		{"misses an island", "P00|0E0|000", "DDRRUULL", Circling},
		{"keeps to the outer wall", "0000E|0P000|00100|00000|00000", "ULDDDDRRRRUUUU", Found},
		{"circles a pillar", "0000E|00000|0P100|00000|00000", "URRDDLLU", Circling},
		{"is shut in", "P1E", "", NoWay},
	} {
		found := search(t, levelOf(model.Ber, c.rows), RightHand)
		if walk := (Route{Path: found.Path}).Letters(); walk != c.walk || found.Outcome != c.outcome {
			t.Errorf("%s: walks %s, outcome %v", c.name, walk, found.Outcome)
		}
	}
	if found := search(t, crowded(101, 0, 0), RightHand); found.Outcome != Found {
		t.Errorf("in a perfect maze the outcome is %v", found.Outcome)
	}
}

func TestFindRefuses(t *testing.T) {
	l := levelOf(model.Cub, "N0 1")
	for want, to := range map[string]model.Cell{"empty space": {X: 2}, "cannot stand": {X: 3}, "outside": {X: -1}} {
		if _, err := Find(context.Background(), l, BFS, model.Cell{}, to); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%v: %v", to, err)
		}
	}
	if _, err := Find(context.Background(), l, "best", model.Cell{}, model.Cell{}); !strings.Contains(fmt.Sprint(err), "right-hand") {
		t.Errorf("an unknown algorithm: %v", err)
	}
	for _, a := range Algorithms() {
		if _, err := Find(&countdown.Context{Context: context.Background()}, l, a, model.Cell{}, model.Cell{X: 1}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: %v", a, err)
		}
	}
}

func TestGoal(t *testing.T) {
	for rows, want := range map[string]string{"0PE00": "2,0 true", "E00PE": "4,0 true", "E1P1E": "0,0 true", "0P00": "3,0 true", "00": "0,0 false"} {
		if got := fmt.Sprint(Goal(levelOf(model.Ber, rows))); got != want {
			t.Errorf("%s: got %s, want %s", rows, got, want)
		}
	}
}

func TestFigures(t *testing.T) {
	for rows, want := range map[string]Figures{
		"P000|0000|0000":    {Floor: 12},
		"101|0P0|101":       {Floor: 5, DeadEnds: 4, Junctions: 1},
		"P0010|10110":       {Floor: 4, DeadEnds: 3, Junctions: 1},
		"P01|000|001":       {Floor: 7, DeadEnds: 1},
		"P0E00":             {Floor: 3, DeadEnds: 1},
		"there is no spawn": {},
	} {
		if got := Measure(levelOf(model.Ber, rows)); got != want {
			t.Errorf("%s: got %+v, want %+v", rows, got, want)
		}
	}
}

func TestHeatGoesRoundTheClosedExit(t *testing.T) {
	heat := Distances(levelOf(model.Ber, "PE01|0001"))
	for c, want := range map[model.Cell]string{{}: "0 true", {X: 1}: "1 true", {X: 2}: "4 true", {X: 3}: "0 false", {X: 4}: "0 false"} {
		if got := fmt.Sprint(heat.At(c)); got != want || heat.Farthest != 4 {
			t.Errorf("%v: got %s, want %s; farthest %d", c, got, want, heat.Farthest)
		}
	}
}
