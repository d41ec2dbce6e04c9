package generate_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"slices"
	"testing"

	"cubber/export"
	"cubber/model"
	"cubber/model/generate"
	"cubber/model/internal/countdown"
)

func using(a generate.Algorithm, width, height int, seed int64) generate.Options {
	o := options(width, height, seed)
	o.Algorithm = a
	return o
}

func deadEnds(l *model.Level) []model.Cell {
	return slices.DeleteFunc(floorOf(l), func(c model.Cell) bool {
		ways := 0
		for _, d := range model.Directions() {
			if next := c.Step(d); open(l, next.X, next.Y) {
				ways++
			}
		}
		return ways != 1
	})
}

func TestBinaryTreeLeavesEveryNodeEitherNorthOrEast(t *testing.T) {
	level := maze(t, ber, using(generate.BinaryTree, 41, 31, 7))
	for y := 1; y < 31; y += 2 {
		for x := 1; x < 41; x += 2 {
			if isRoot := x == 39 && y == 1; !isRoot && open(level, x, y-1) == open(level, x+1, y) {
				t.Errorf("%d,%d has both ways or neither", x, y)
			}
		}
	}
}

// Each algorithm is known by its share of dead ends.
func TestShareOfDeadEnds(t *testing.T) {
	for a, want := range map[generate.Algorithm]int{
		generate.Backtracker: 10, generate.BinaryTree: 25, generate.Sidewinder: 28, generate.Wilson: 29, generate.Kruskal: 30, generate.Prim: 36,
	} {
		o := using(a, 201, 201, 1)
		if share := len(deadEnds(maze(t, ber, o))) / 100; share < want-1 || share > want+1 {
			t.Errorf("%s: %d %%, want %d", a, share, want)
		}
		o.Loops = 100
		if len(deadEnds(maze(t, ber, o))) > 0 {
			t.Errorf("%s keeps dead ends when all are opened", a)
		}
	}
}

func TestWilsonFavoursNoMaze(t *testing.T) {
	const trees, each = 15, 400 // of 3×2 nodes
	counts := map[string]int{}
	for seed := range int64(trees * each) {
		counts[fmt.Sprint(floorOf(maze(t, ber, using(generate.Wilson, 7, 5, seed))))]++
	}
	chiSquared := 0
	for _, n := range counts {
		chiSquared += (n - each) * (n - each)
	}
	chiSquared /= each
	if len(counts) != trees || chiSquared > 36 { // p = 0.001
		t.Errorf("%d mazes, χ² = %d", len(counts), chiSquared)
	}
}

func TestTheLongestLevels(t *testing.T) {
	for _, a := range generate.Algorithms() {
		o := using(a, 5, model.MaxSide, 1)
		if a == generate.Wilson {
			o.Height = 4200 // past the length at which it takes a second root
		}
		if slices.Contains(mazes, a) {
			checkTree(t, maze(t, ber, o), o)
		} else if !model.Validate(maze(t, ber, o)).Valid() {
			t.Errorf("%s is not valid", a)
		}
	}
}

func TestCollectiblesFillDeadEndsFirst(t *testing.T) {
	level := maze(t, ber, using(generate.Kruskal, 41, 31, 1))
	for c := range level.Find(model.Collectible) {
		if !slices.Contains(deadEnds(level), c) {
			t.Errorf("%v is no dead end", c)
		}
	}
}

func TestGrowingAlgorithmsCarveNextToWhatTheyHave(t *testing.T) {
	for _, a := range []generate.Algorithm{generate.Backtracker, generate.Prim, generate.Caves} {
		_, order, err := generate.Carve(t.Context(), blank(ber), using(a, 21, 15, 1))
		if err != nil {
			t.Fatal(err)
		}
		for i, c := range order[1:] {
			ways := model.Directions()
			if !slices.ContainsFunc(ways[:], func(d model.Direction) bool { return slices.Contains(order[:i+1], c.Step(d)) }) {
				t.Errorf("%s jumps to %v", a, c)
			}
		}
	}
}

func TestAlgorithmsDescribeThemselves(t *testing.T) {
	for _, a := range generate.Algorithms() {
		o := using(a, 21, 15, 1)
		even := floorOf(maze(t, ber, o))
		o.Bias = 90
		if heedsBias := !slices.Equal(even, floorOf(maze(t, ber, o))); heedsBias != a.UsesBias() || a.Title() == "" || a.Description() == "" {
			t.Errorf("%s: %q, %q, heeds the bias: %v", a, a.Title(), a.Description(), heedsBias)
		}
	}
}

func TestCancellingAtAnyStage(t *testing.T) {
	cub, canvas := blank(export.Kind{Format: model.Cub}), hall(81, 61)
	for _, a := range generate.Algorithms() {
		o := using(a, 161, 121, 1)
		o.Irregular, o.Symmetry, o.Loops = true, generate.Across, 20
		for name, work := range map[string]func(context.Context) (*model.Level, error){
			"Level": func(ctx context.Context) (*model.Level, error) { return generate.Level(ctx, cub, o) },
			"Fill": func(ctx context.Context) (*model.Level, error) {
				return generate.Fill(ctx, canvas, image.Rect(2, 2, 79, 59), everywhere, o)
			},
		} {
			for asked := 0; ; asked++ {
				ctx := &countdown.Context{Context: t.Context(), Left: asked}
				_, err := work(ctx)
				if ctx.Left >= 0 && asked > 10 {
					break
				}
				if !errors.Is(err, context.Canceled) {
					t.Fatalf("%s of %s, cancelled at look %d: %v", name, a, asked, err)
				}
			}
		}
	}
}

// As with Sidewinder's, a failure here must never be fixed by changing the sums.
func TestEveryAlgorithmKeepsItsLevels(t *testing.T) {
	for a, want := range map[generate.Algorithm]string{
		generate.Sidewinder:  "6288e38e2cdd3f04",
		generate.BinaryTree:  "d94b603753ab9d48",
		generate.Backtracker: "2714409d575a670e",
		generate.Prim:        "3a10a23f3a994687",
		generate.Kruskal:     "4bd9d8ac75e8b6a7",
		generate.Wilson:      "41e246a77ff7c325",
		generate.Rooms:       "58ba585274a6fe12",
		generate.Caves:       "3b0eb79de4ca4d80",
	} {
		plain, ornate := using(a, 21, 15, 1), using(a, 62, 43, -7)
		ornate.Loops, ornate.Corridor, ornate.Symmetry, ornate.Irregular = 40, 2, generate.Across, true
		sum := sha256.New()
		for _, level := range []*model.Level{maze(t, ber, plain), maze(t, kinds[2], ornate)} {
			for _, row := range level.Rows {
				fmt.Fprintln(sum, string(model.AppendTiles(nil, row.Tiles)))
			}
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != want {
			t.Errorf("%s gives %s, want %s", a, got, want)
		}
	}
}
