package generate_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/export"
	"cubber/internal/repeatable"
	"cubber/model"
	"cubber/model/generate"
)

func TestMain(m *testing.M) { repeatable.Main(m, 3000) }

var (
	kinds = []export.Kind{ber, {Format: model.Cub}, {Format: model.Cub, Is2020: true}}
	mazes = []generate.Algorithm{generate.Sidewinder, generate.BinaryTree, generate.Backtracker, generate.Prim, generate.Kruskal, generate.Wilson}
)

func blank(kind export.Kind) *model.Level {
	return export.Dress(&model.Level{Format: kind.Format}, kind, nil)
}

// drawRequest returns options of every sort that have room in their size.
func drawRequest(t *rapid.T) (*model.Level, generate.Options) {
	base := blank(rapid.SampledFrom(kinds).Draw(t, "kind"))
	o := generate.Options{
		Algorithm:    rapid.SampledFrom(generate.Algorithms()).Draw(t, "algorithm"),
		Seed:         rapid.Int64().Draw(t, "seed"),
		Collectibles: rapid.SampledFrom([]int{generate.AutoCollectibles, 1, 3}).Draw(t, "collectibles"),
		Bias:         rapid.IntRange(0, 100).Draw(t, "bias"),
		Loops:        rapid.SampledFrom([]int{0, 30, 100}).Draw(t, "loops"),
		Corridor:     rapid.IntRange(0, 4).Draw(t, "corridor"),
		Symmetry:     rapid.SampledFrom([]generate.Symmetry{generate.NoSymmetry, generate.Across, generate.Down, generate.Both}).Draw(t, "symmetry"),
		Irregular:    base.Format == model.Cub && rapid.Bool().Draw(t, "irregular"),
	}
	o.Width, o.Height = o.MinSize()
	o.Width += rapid.IntRange(0, 40).Draw(t, "wider")
	o.Height += rapid.IntRange(0, 40).Draw(t, "taller")
	return base, o
}

func generated(t *rapid.T, base *model.Level, o generate.Options) *model.Level {
	level, err := generate.Level(t.Context(), base, o)
	if err != nil {
		t.Fatalf("%+v: %v", o, err)
	}
	t.Logf("%+v\n%s", o, export.Encode(level))
	return level
}

func cells(l *model.Level, keep func(model.Cell) bool) (kept []model.Cell) {
	for y := range l.Height() {
		for x := range l.Width {
			if c := (model.Cell{X: x, Y: y}); keep(c) {
				kept = append(kept, c)
			}
		}
	}
	return kept
}

func floorOf(l *model.Level) []model.Cell {
	return cells(l, func(c model.Cell) bool { return open(l, c.X, c.Y) })
}

func reached(l *model.Level) map[model.Cell]bool {
	start, _, _ := l.Start()
	seen := map[model.Cell]bool{}
	for c := range l.Reach(start) {
		seen[c] = true
	}
	return seen
}

func checkFaultless(t *rapid.T, l *model.Level) {
	for _, p := range model.Validate(l).Problems {
		if p.Code != model.ExceedsScreen && p.Code != model.Dialect2020 {
			t.Fatalf("%s at %v", p.Code, p.Cells)
		}
	}
}

func TestEveryCombinationIsValidReachableAndExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base, o := drawRequest(t)
		level := generated(t, base, o)
		checkFaultless(t, level)
		if len(reached(level)) != len(floorOf(level)) {
			t.Fatal("some floor cannot be reached")
		}
		longest := 0
		for _, row := range level.Rows {
			longest = max(longest, len(row.Tiles))
		}
		walls := slices.Collect(level.Find(model.Wall))
		touchesLeft := slices.ContainsFunc(walls, func(c model.Cell) bool { return c.X == 0 })
		if longest != o.Width || level.Height() != o.Height || !touchesLeft || walls[0].Y != 0 || walls[len(walls)-1].Y != o.Height-1 {
			t.Fatal("the walls do not span the size")
		}
		if hasVoid := len(cells(level, func(c model.Cell) bool { return level.At(c) == ' ' })) > 0; hasVoid != o.Irregular {
			t.Fatalf("void: %v", hasVoid)
		}
		if n := len(slices.Collect(level.Find(model.Collectible))); base.Format == model.Ber && o.Collectibles > 0 && n != o.Collectibles {
			t.Fatalf("%d collectibles", n)
		}
	})
}

func TestMazesAreTreesButForOneLoopUnderBothSymmetries(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base, o := drawRequest(t)
		o.Algorithm, o.Loops, o.Corridor = rapid.SampledFrom(mazes).Draw(t, "maze"), 0, 1
		want := 0
		if o.Symmetry == generate.Both {
			want = 1
		}
		if floor, across, down := census(generated(t, base, o)); across+down-floor+1 != want {
			t.Fatalf("%d loops", across+down-floor+1)
		}
	})
}

func TestSymmetryMirrorsWallsAndFloor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base, o := drawRequest(t)
		level := generated(t, base, o)
		across, down := o.Symmetry == generate.Across || o.Symmetry == generate.Both, o.Symmetry == generate.Down || o.Symmetry == generate.Both
		for _, c := range floorOf(level) {
			if across && !open(level, o.Width-1-c.X, c.Y) || down && !open(level, c.X, o.Height-1-c.Y) {
				t.Fatalf("%v has no mirror image", c)
			}
		}
	})
}

func TestASquareAsWideAsTheCorridorCanSlideEverywhere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base, o := drawRequest(t)
		level, side := generated(t, base, o), max(1, o.Corridor)
		covered := map[model.Cell]bool{}
		corners := model.Build(model.Ber, o.Width, o.Height, func(c model.Cell) model.Tile {
			for i := range side * side {
				if !open(level, c.X+i%side, c.Y+i/side) {
					return '1'
				}
			}
			return '0'
		})
		for c := range corners.Reach(floorOf(corners)[0]) {
			for i := range side * side {
				covered[model.Cell{X: c.X + i%side, Y: c.Y + i/side}] = true
			}
		}
		if len(covered) != len(floorOf(level)) {
			t.Fatalf("it covers %d of %d cells", len(covered), len(floorOf(level)))
		}
	})
}

func TestCarveGivesTheSameLevelAndItsFloorOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base, o := drawRequest(t)
		level := generated(t, base, o)
		carved, order, err := generate.Carve(t.Context(), base, o)
		if err != nil || !bytes.Equal(export.Encode(carved), export.Encode(level)) {
			t.Fatalf("another level, or %v", err)
		}
		slices.SortFunc(order, func(a, b model.Cell) int { return (a.Y-b.Y)*o.Width + a.X - b.X })
		if !slices.Equal(order, floorOf(level)) {
			t.Fatalf("the order has %v", order)
		}
	})
}

func TestOneCellLessThanTheSmallestSizeIsRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base, o := drawRequest(t)
		o.Width, _ = o.MinSize()
		o.Width--
		if _, err := generate.Level(t.Context(), base, o); err == nil || !strings.Contains(err.Error(), "too small") {
			t.Fatalf("got %v", err)
		}
	})
}
