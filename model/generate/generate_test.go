package generate_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
	"cubber/model/generate"
)

var ber = export.Kind{Format: model.Ber}

func options(width, height int, seed int64) generate.Options {
	o := generate.Defaults()
	o.Width, o.Height, o.Seed = width, height, seed
	return o
}

func maze(t *testing.T, kind export.Kind, o generate.Options) *model.Level {
	t.Helper()
	level, err := generate.Level(t.Context(), blank(kind), o)
	if err != nil {
		t.Fatalf("%+v: %v", o, err)
	}
	return level
}

func open(l *model.Level, x, y int) bool {
	tile := l.At(model.Cell{X: x, Y: y})
	return tile != '1' && tile != ' ' && tile != model.NoTile
}

// census counts the open cells, and the pairs of them that lie side by side and one above the other.
func census(l *model.Level) (cells, across, down int) {
	for y := range l.Height() {
		for x := range l.Width {
			if !open(l, x, y) {
				continue
			}
			cells++
			if open(l, x+1, y) {
				across++
			}
			if open(l, x, y+1) {
				down++
			}
		}
	}
	return cells, across, down
}

func TestEverySizeGivesAValidTree(t *testing.T) {
	sides := []int{5, 6, 7, 8, 9, 10, 15, 22, 64}
	for _, kind := range kinds {
		for _, width := range sides {
			for _, height := range sides {
				for seed := range int64(5) {
					o := options(width, height, seed-2)
					o.Bias = int(seed) * 25
					checkTree(t, maze(t, kind, o), o)
				}
			}
		}
	}
}

func checkTree(t *testing.T, level *model.Level, o generate.Options) {
	t.Helper()
	if level.Width != o.Width || level.Height() != o.Height {
		t.Fatalf("%+v gives %d×%d", o, level.Width, level.Height())
	}
	for _, p := range model.Validate(level).Problems {
		if p.Code != model.ExceedsScreen && p.Code != model.Dialect2020 {
			t.Fatalf("%+v: %s\n%s", o, p.Code, export.Encode(level))
		}
	}
	start, facing, _ := level.Start()
	if ahead := start.Step(facing); !open(level, ahead.X, ahead.Y) {
		t.Fatalf("%+v: the spawn faces a wall", o)
	}
	reached := 0
	for range level.Reach(start) {
		reached++
	}
	if cells, across, down := census(level); reached != cells || across+down != cells-1 {
		t.Fatalf("%+v is not a tree:\n%s", o, export.Encode(level))
	}
}

func TestTheTopIsOneCorridorAndEachRunHasOneWayUp(t *testing.T) {
	level := maze(t, ber, options(41, 31, 7))
	for y := 1; y < level.Height(); y += 2 {
		runs, waysUp := 0, 0
		for x := 1; x < level.Width; x++ {
			if open(level, x, y) {
				if open(level, x, y-1) {
					waysUp++
				}
				continue
			}
			if y > 1 && waysUp != 1 {
				t.Errorf("the run that ends at %d,%d has %d ways up", x, y, waysUp)
			}
			runs, waysUp = runs+1, 0
		}
		if y == 1 && runs != 1 {
			t.Errorf("the top row has %d runs", runs)
		}
	}
}

func TestBiasIsTheShareOfHorizontalPassages(t *testing.T) {
	for _, bias := range []int{0, 20, 50, 80, 100} {
		o := options(201, 201, 3)
		o.Bias = bias
		_, across, down := census(maze(t, ber, o))
		if share := 100 * across / (across + down); share < bias-3 || share > bias+3 {
			t.Errorf("a bias of %d gives %d %%", bias, share)
		}
	}
}

func TestLoopsAddCycles(t *testing.T) {
	previous := 0
	for _, loops := range []int{10, 50, 100} {
		o := options(40, 31, 3)
		o.Loops = loops
		level := maze(t, ber, o)
		cells, across, down := census(level)
		cycles := across + down - cells + 1
		if cycles <= previous || !model.Validate(level).Valid() {
			t.Errorf("%d %% gives %d cycles after %d:\n%s", loops, cycles, previous, export.Encode(level))
		}
		previous = cycles
	}
}

func TestAsManyCollectiblesAsAskedUpToAFullMaze(t *testing.T) {
	o := options(7, 7, 1) // 17 open cells
	for o.Collectibles = 1; o.Collectibles <= 15; o.Collectibles++ {
		level := maze(t, ber, o)
		if n := len(slices.Collect(level.Find(model.Collectible))); n != o.Collectibles || !model.Validate(level).Valid() {
			t.Errorf("asked for %d:\n%s", o.Collectibles, export.Encode(level))
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, change := range map[string]func(*generate.Options){
		"too small":       func(o *generate.Options) { o.Width = 4 },
		"over the limit":  func(o *generate.Options) { o.Width, o.Height = 5000, 5000 },
		"no algorithm":    func(o *generate.Options) { o.Algorithm = "magic" },
		"bias":            func(o *generate.Options) { o.Bias = 101 },
		"loops":           func(o *generate.Options) { o.Loops = -1 },
		"at least one":    func(o *generate.Options) { o.Collectibles = 0 },
		"has room for 15": func(o *generate.Options) { o.Collectibles = 16 },
	} {
		o := options(7, 7, 1)
		change(&o)
		if _, err := generate.Level(t.Context(), &model.Level{Format: model.Ber}, o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := generate.Level(ctx, &model.Level{Format: model.Ber}, generate.Defaults()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Students share levels by their seeds, so a failure here must never be fixed by changing the sums.
func TestSeedsGiveTheSameLevelsInEveryRelease(t *testing.T) {
	for want, o := range map[string]generate.Options{
		"774c32c21f40ebb1": options(21, 15, 1),
		"44199cd5d709e1db": options(30, 20, -42),
		"484e8731f69e8692": {Algorithm: generate.Sidewinder, Width: 32, Height: 21, Seed: 1 << 40, Collectibles: 60, Bias: 80, Loops: 30},
	} {
		sum := sha256.Sum256(export.Encode(maze(t, ber, o)))
		if got := fmt.Sprintf("%x", sum[:8]); got != want {
			t.Errorf("%+v gives %s, want %s", o, got, want)
		}
	}
}
