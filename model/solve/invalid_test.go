package solve

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"cubber/internal/aim"
	"cubber/model"
	"cubber/model/play"
)

var bonusTiles = &model.Custom{Tiles: []model.CustomTile{
	{Letter: 'D', Role: model.Door}, {Letter: 'H', Role: model.Secret}, {Letter: 'K', Role: model.Pickup},
	{Letter: 'T', Role: model.Trap}, {Letter: 'G', Role: model.Enemy}, {Letter: 'M', Role: model.Enemy, Movement: model.Chases},
	{Letter: 'B', Role: model.Decoration}, {Letter: '3', Role: model.Wall}, {Letter: '4', Role: model.Floor},
	{Letter: 'L', Role: model.Decoration, Walkable: true}, {Letter: 'Q', Role: model.Collectible}, {Letter: 'R', Role: model.Enemy, Movement: model.Patrols},
	{Letter: '5', Role: model.Wall, Hits: 2}, {Letter: 'U', Role: model.Decoration, Hits: 1},
}}

// armedTiles add a weapon, and an exit for a .cub.
var armedTiles = new(bonusTiles.With(model.Custom{Weapon: true, Tiles: []model.CustomTile{{Letter: 'Z', Role: model.Exit}}}))

// messyLevel draws a level that is seldom valid. It may have no border, short rows, unknown letters,
// bonus tiles, any rule switch, and any number of players and exits.
func messyLevel(t *rapid.T, format model.Format, side, goals int) *model.Level {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	width, height := 2+random.IntN(side), 1+random.IntN(side)
	l := maze(width|1+2, height|1+2, random.IntN(60), random)
	if random.IntN(2) == 0 {
		l, _ = model.New(format, width, height, false)
		l = scatter(l, strings.Repeat("1", random.IntN(1+width*height/3)), random)
	}
	var tiles []byte
	add := func(letters string, count int) {
		for range count {
			tiles = append(tiles, letters[random.IntN(len(letters))])
		}
	}
	usuallySome := func() int { return (random.IntN(16) + 4) / 5 }
	add("DHKTGMB34XLR5U \t", random.IntN(6))
	if format == model.Ber {
		add("CCQ", random.IntN(goals+1))
		add("E", usuallySome())
		add("P", usuallySome())
	} else {
		add(" ", random.IntN(8))
		add("KKQ", random.IntN(goals+1))
		add("NESW", usuallySome())
	}
	l = scatter(l, string(tiles), random)
	l.Format = format
	for y, row := range l.Rows {
		if random.IntN(10) == 0 {
			l.Rows[y] = model.Row{Tiles: row.Tiles[:random.IntN(len(row.Tiles)+1)]}
		}
	}
	l.Rules = model.Rules{ExitPassable: random.IntN(2) == 0, HazardsPassable: random.IntN(2) == 0, SpaceIsFloor: random.IntN(2) == 0, Custom: bonusTiles}
	t.Logf("%+v\n%s", l.Rules, textOf(l))
	return l
}

// fewestMoves searches all states of (cell, tiles taken). It reads the letters, and shares nothing with Par.
func fewestMoves(l *model.Level) (moves int, solvable bool) {
	players, goals, barriers, exits := "P", "CQ", "13B", "EZ"
	if l.Format == model.Cub {
		players, goals, barriers, exits = "NESW", "KQ", "13B ", ""
	}
	if l.Format == model.Cub && strings.Contains(textOf(l), "Z") {
		goals, exits = "Q", "Z"
	}
	hazards := "T"
	if !l.Rules.Declared().Weapon {
		barriers, hazards = barriers+"5U", "TG"
	}
	if !l.Rules.HazardsPassable {
		barriers += hazards
	}
	l = l.WithSpacesAsFloor() // The model's tests hold it against a plain search.
	type state struct {
		at    model.Cell
		taken uint
	}
	var front []state
	bits := map[model.Cell]uint{}
	for y, row := range l.Rows {
		for x, tile := range row.Tiles {
			if c := (model.Cell{X: x, Y: y}); strings.ContainsRune(goals, rune(tile)) {
				bits[c] = 1 << len(bits)
			} else if front == nil && strings.ContainsRune(players, rune(tile)) {
				front = []state{{at: c}}
			}
		}
	}
	seen := map[state]bool{}
	for moves = 1; len(front) > 0; moves++ {
		var next []state
		for _, from := range front {
			for _, d := range model.Directions() {
				to := state{from.at.Step(d), from.taken | bits[from.at.Step(d)]}
				tile := l.At(to.at)
				isExit := strings.ContainsRune(exits, rune(tile))
				switch {
				case to.taken == 1<<len(bits)-1 && (isExit || exits == ""):
					return moves, true
				case seen[to], tile == model.NoTile, strings.ContainsRune(barriers, rune(tile)), isExit && !l.Rules.ExitPassable:
				default:
					seen[to], next = true, append(next, to)
				}
			}
		}
		front = next
	}
	return 0, false
}

// mustWin wants a route to win with its last move, both when it is watched and when it is played key by key.
func mustWin(t *rapid.T, l *model.Level, route Route) {
	first, err := play.Start(l)
	if err != nil {
		t.Fatal(err)
	}
	if end := first.Replay(route.Path).Step(time.Hour).Game(); !end.Won || end.Moves != route.Moves() {
		t.Fatalf("%s: won %v after %d moves", route.Letters(), end.Won, end.Moves)
	}
	replay(t, l, route)
}

func TestEveryRouteWinsAndTellsTheTruth(t *testing.T) {
	for _, format := range []model.Format{model.Ber, model.Cub} {
		won, impossible := 0, 0
		rapid.Check(t, func(t *rapid.T) {
			l := messyLevel(t, format, 7, 7)
			if format == model.Cub && !strings.ContainsAny(textOf(l), "KQ") {
				return // such a level has no win
			}
			route, err := Winning(t.Context(), l)
			moves, solvable := fewestMoves(l)
			if err != nil || route.Solvable != solvable || (route.Reason == "") != solvable || route.LowerBound > moves ||
				route.Optimal && route.Moves() != moves || route.Optimal != solvable {
				t.Fatalf("got %+v and %v, want %d moves", route, err, moves)
			}
			if solvable {
				won++
				mustWin(t, l, route)
			} else {
				impossible++
			}
		})
		if won < 100 || impossible < 100 {
			t.Errorf("%v: the sample has %d levels that can be won and %d that cannot", format, won, impossible)
		}
	}
}

func TestWithAWeaponParIsTheFewestMovesThroughWhatBreaks(t *testing.T) {
	opened := 0
	rapid.Check(t, func(t *rapid.T) {
		l := messyLevel(t, rapid.SampledFrom([]model.Format{model.Ber, model.Cub}).Draw(t, "format"), 7, 5)
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "places"), 0))
		l = scatter(l, "55UGZ"[:4+random.IntN(2)], random)
		unarmed := mustPar(t, l)
		l.Rules.Custom = armedTiles
		if aim.Of(l) == aim.Explore {
			return
		}
		route := mustPar(t, l)
		if moves, solvable := fewestMoves(l); route.Solvable != solvable || route.Moves() != moves || route.Optimal != solvable {
			t.Fatalf("got %+v, want %d moves in\n%s", route, moves, textOf(l))
		}
		if !route.Solvable {
			return
		}
		if !unarmed.Solvable {
			opened++
		}
		first, err := play.Start(l)
		if err != nil {
			t.Fatal(err)
		}
		if end := first.Replay(route.Path).Step(time.Hour).Game(); !end.Won || end.Moves != route.Moves() {
			t.Fatalf("%s: won %v after %d moves in\n%s", route.Letters(), end.Won, end.Moves, textOf(l))
		}
	})
	if opened < 20 {
		t.Errorf("the weapon opens only %d levels of the sample", opened)
	}
}

func TestRoutesPastManyCollectiblesWin(t *testing.T) {
	unproven := 0
	rapid.Check(t, func(t *rapid.T) {
		l := messyLevel(t, rapid.SampledFrom([]model.Format{model.Ber, model.Cub}).Draw(t, "format"), 9, 36)
		if route := mustPar(t, l); route.Solvable && aim.Of(l) != aim.Explore {
			mustWin(t, l, route)
			if !route.Optimal {
				unproven++
			}
		}
	})
	if unproven == 0 {
		t.Error("the sample never left the exact methods")
	}
}

func TestALevelCanBeWonExactlyIfItsCheckFindsNoWayBlocked(t *testing.T) {
	outcomes := map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		l := messyLevel(t, model.Ber, 7, 4)
		l.Rules, _ = l.Rules.WithSeverity(model.MultipleExits, model.Off)
		l.Rules, _ = l.Rules.WithSeverity(model.MultiplePlayers, model.Off)
		if slices.ContainsFunc(l.Rows, func(row model.Row) bool { return len(row.Tiles) == 0 }) {
			return // The check looks past a blank line, which is a problem of its own.
		}
		blocking := []model.Code{model.NoPlayer, model.NoExit, model.UnreachableCollectible, model.UnreachableExit, model.NeedsOtherPlayer}
		verdict := model.Validate(l)
		blocked := slices.ContainsFunc(verdict.Problems, func(p model.Problem) bool { return slices.Contains(blocking, p.Code) })
		if _, solvable := fewestMoves(l); solvable == blocked {
			t.Fatalf("it can be won: %v, but the problems are %v", solvable, verdict.Problems)
		}
		outcomes[blocked]++
	})
	if outcomes[true] < 100 || outcomes[false] < 100 {
		t.Errorf("the sample has %v", outcomes)
	}
}
