package pack_test

import (
	"bytes"
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/export"
	"cubber/internal/repeatable"
	"cubber/model"
	"cubber/model/generate"
	"cubber/model/pack"
	"cubber/model/solve"
)

func TestMain(m *testing.M) { repeatable.Main(m, 200) }

var ber = &model.Level{Format: model.Ber}

func plan(width, height, count int) pack.Plan {
	o := generate.Defaults()
	o.Width, o.Height = width, height
	return pack.Plan{Options: o, Count: count}
}

func made(t *testing.T, p pack.Plan) []pack.Entry {
	t.Helper()
	entries, err := pack.Make(t.Context(), ber, p, nil)
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

func different(entries []pack.Entry) int {
	texts := map[string]bool{}
	for _, e := range entries {
		texts[string(export.Encode(e.Level))] = true
	}
	return len(texts)
}

func TestEveryPackIsInOrderAndTrueToItsEntries(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base := &model.Level{Format: rapid.SampledFrom([]model.Format{model.Ber, model.Cub}).Draw(t, "format")}
		p := plan(rapid.IntRange(5, 24).Draw(t, "width"), rapid.IntRange(5, 18).Draw(t, "height"), rapid.IntRange(1, 12).Draw(t, "count"))
		p.Grow, p.Options.Seed = rapid.Bool().Draw(t, "grow"), rapid.Int64().Draw(t, "seed")
		p.Options.Algorithm = rapid.SampledFrom(generate.Algorithms()).Draw(t, "algorithm")
		p.Options.Collectibles = rapid.SampledFrom([]int{generate.AutoCollectibles, 3}).Draw(t, "collectibles")
		var progress []int
		entries, err := pack.Make(t.Context(), base, p, func(done int) { progress = append(progress, done) })
		if err != nil || len(entries) != p.Count || !slices.IsSorted(progress) || progress[len(progress)-1] != p.Count {
			t.Fatalf("%d levels, progress %v, %v", len(entries), progress, err)
		}
		for i, e := range entries {
			again, _ := generate.Level(t.Context(), base, e.Options)
			route, _ := solve.Par(t.Context(), e.Level)
			if !bytes.Equal(export.Encode(again), export.Encode(e.Level)) || route.Moves() != e.Par || route.Optimal != e.Proven {
				t.Fatalf("level %d is not what its entry says", i)
			}
			if (!p.Grow || i == p.Count-1) && (e.Level.Width != p.Options.Width || e.Level.Height() != p.Options.Height) {
				t.Fatalf("level %d is %d×%d", i, e.Level.Width, e.Level.Height())
			}
			if before := entries[max(0, i-1)]; e.Par < before.Par || e.Level.Width < before.Level.Width || e.Level.Height() < before.Level.Height() {
				t.Fatalf("level %d is easier or smaller than the one before", i)
			}
		}
		if again, _ := pack.Make(t.Context(), base, p, nil); !reflect.DeepEqual(again, entries) {
			t.Fatal("the same plan gives another pack")
		}
	})
}

func TestParRisesAtAUsualSize(t *testing.T) {
	for _, a := range generate.Algorithms() {
		for _, grow := range []bool{false, true} {
			p := plan(21, 15, 10)
			p.Options.Algorithm, p.Grow = a, grow
			entries := made(t, p)
			if first := entries[0].Level; grow && first.Width > 11 {
				t.Errorf("%s grows from %d×%d", a, first.Width, first.Height())
			}
			if n := len(slices.CompactFunc(entries, func(a, b pack.Entry) bool { return a.Par == b.Par })); n != 10 {
				t.Errorf("%s, growing %v, has %d different pars", a, grow, n)
			}
		}
	}
}

func TestLevelsDifferWhenParsRunOut(t *testing.T) {
	if n := different(made(t, plan(9, 9, 100))); n != 100 {
		t.Errorf("%d different levels", n)
	}
}

func TestRerollKeepsTheOrder(t *testing.T) {
	entries := made(t, plan(21, 15, 6))
	for i := range 2 * len(entries) {
		i %= len(entries)
		entry, err := pack.Reroll(t.Context(), ber, entries, i)
		if err != nil || different(append(slices.Clone(entries), entry)) != len(entries)+1 {
			t.Fatalf("slot %d has no new level: %v", i, err)
		}
		entries[i] = entry
		if !slices.IsSortedFunc(entries, func(a, b pack.Entry) int { return a.Par - b.Par }) {
			t.Fatalf("par %d is out of order in slot %d", entry.Par, i)
		}
	}
}

func TestRerollComesAsNearAsItCan(t *testing.T) {
	entries := made(t, plan(21, 15, 6))
	hardest := entries[5].Par
	entries[4].Par = 10_000
	if entry, err := pack.Reroll(t.Context(), ber, entries, 5); err != nil || entry.Par < hardest {
		t.Errorf("par %d after %d, %v", entry.Par, hardest, err)
	}
}

func TestRefusals(t *testing.T) {
	refused := func(err error, want string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, err := pack.Make(t.Context(), ber, plan(21, 15, 0), nil)
	refused(err, "from 1 to")
	_, err = pack.Make(t.Context(), ber, plan(0, 0, 3), nil)
	refused(err, "too small")
	everyTinyLevel := made(t, plan(5, 5, 200))
	_, err = pack.Reroll(t.Context(), ber, everyTinyLevel, 3)
	refused(err, "no other level")
	_, err = pack.Reroll(t.Context(), ber, everyTinyLevel, 200)
	refused(err, "has no level 201")
}

func TestCancellingMidway(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := pack.Make(ctx, ber, plan(21, 15, 10), func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFileNames(t *testing.T) {
	if got := pack.FileNames("my.game/a.ber", 2); !slices.Equal(got, []string{"my.game/a_01.ber", "my.game/a_02.ber"}) {
		t.Errorf("got %v", got)
	}
	if got := pack.FileNames("a.cub", 100); got[0] != "a_001.cub" || !slices.IsSorted(got) {
		t.Errorf("got %v", got)
	}
}

func TestAGrowingPackStartsSmallWithDoorsAndEnemies(t *testing.T) {
	base := ber.WithRules(model.Rules{Custom: &model.Custom{Tiles: []model.CustomTile{
		{Letter: 'D', Role: model.Door}, {Letter: 'M', Role: model.Enemy},
	}}})
	p := plan(31, 21, 8)
	p.Grow, p.Options.Doors, p.Options.Enemies = true, 40, 20
	entries, err := pack.Make(t.Context(), base, p, nil)
	if err != nil {
		t.Fatal(err)
	}
	if first := entries[0].Options; first.Width > 13 || first.Doors == 0 || first.Enemies == 0 {
		t.Errorf("it starts with %+v", first)
	}
	if last := entries[p.Count-1].Options; last.Doors != 40 || last.Enemies != 20 {
		t.Errorf("it ends with %+v", last)
	}
}
