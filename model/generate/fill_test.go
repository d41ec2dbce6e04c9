package generate_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/export"
	"cubber/model"
	"cubber/model/generate"
)

func everywhere(model.Cell) bool { return true }

// hall is a valid level that is all floor within its border.
func hall(width, height int) *model.Level {
	level, _ := model.New(model.Ber, width, height, true)
	return level.Paint(
		model.Change{Cell: model.Cell{X: 1, Y: 1}, Tile: 'P'},
		model.Change{Cell: model.Cell{X: width / 2, Y: height / 2}, Tile: 'C'},
		model.Change{Cell: model.Cell{X: width - 2, Y: height - 2}, Tile: 'E'})
}

func TestFillKeepsAValidLevelValid(t *testing.T) {
	tried, changed := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		base, o := drawRequest(t)
		before := generated(t, base, o)
		rectangle := rapid.Custom(func(t *rapid.T) image.Rectangle {
			x, y := rapid.IntRange(-3, o.Width).Draw(t, "x"), rapid.IntRange(-3, o.Height).Draw(t, "y")
			return image.Rect(x, y, x+rapid.IntRange(5, 40).Draw(t, "width"), y+rapid.IntRange(5, 40).Draw(t, "height"))
		})
		patches := rapid.SliceOfN(rectangle, 1, 5).Draw(t, "patches")
		selected := func(c model.Cell) bool { // overlaps cancel out, which makes holes and islands
			covers := 0
			for _, patch := range patches {
				if image.Point(c).In(patch) {
					covers++
				}
			}
			return covers%2 == 1
		}
		_, filling := drawRequest(t)
		filling.Corridor = min(filling.Corridor, 2)
		after, err := generate.Fill(t.Context(), before, image.Rect(-5, -5, 200, 200), selected, filling)
		tried++
		if err != nil {
			if !strings.HasPrefix(err.Error(), "the selection") {
				t.Fatal(err)
			}
			return
		}
		t.Logf("filled:\n%s", export.Encode(after))
		differing := cells(before, func(c model.Cell) bool { return before.At(c) != after.At(c) })
		changed += min(1, len(differing))
		for _, c := range differing {
			if !selected(c) || before.At(c) != '0' && before.At(c) != '1' {
				t.Fatalf("%v has changed", c)
			}
		}
		checkFaultless(t, after)
		if len(reached(after)) != len(floorOf(after)) {
			t.Fatal("some floor cannot be reached")
		}
	})
	if changed < tried/3 {
		t.Errorf("only %d of %d selections were filled", changed, tried)
	}
}

func TestFillMakesAMazeWithinItsBounds(t *testing.T) {
	before, bounds := hall(31, 21), image.Rect(4, 4, 25, 17)
	after, err := generate.Fill(t.Context(), before, bounds, everywhere, generate.Defaults())
	if err != nil {
		t.Fatal(err)
	}
	walls := cells(before, func(c model.Cell) bool { return before.At(c) != after.At(c) })
	outside := slices.ContainsFunc(walls, func(c model.Cell) bool { return !image.Point(c).In(bounds) })
	if share := 100 * len(walls) / (bounds.Dx() * bounds.Dy()); outside || share < 50 || share > 60 {
		t.Errorf("%d %% became wall:\n%s", share, export.Encode(after))
	}
}

func TestFillUsesTheBorderAsItsWall(t *testing.T) {
	before, _ := model.New(model.Ber, 21, 15, true)
	after, err := generate.Fill(t.Context(), before, image.Rect(0, 0, 21, 15), everywhere, generate.Defaults())
	if err != nil || !slices.Equal(floorOf(after), floorOf(maze(t, ber, generate.Defaults()))) {
		t.Errorf("it is not the maze of that seed, or %v", err)
	}
}

func TestFillRefusals(t *testing.T) {
	rock := hall(9, 9).Reframe(model.Cell{}, 30, 9, '1')
	for _, c := range []struct {
		level  *model.Level
		bounds image.Rectangle
		want   string
	}{
		{hall(21, 15), image.Rect(3, 3, 7, 12), "too small for a maze; select at least 5×5"},
		{hall(21, 15), image.Rect(40, 40, 60, 60), "too small"},
		{hall(21, 15), image.Rectangle{}, "too small"},
		{rock, image.Rect(12, 0, 30, 9), "could not reach"},
	} {
		if _, err := generate.Fill(t.Context(), c.level, c.bounds, everywhere, generate.Defaults()); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v, want %q", c.bounds, err, c.want)
		}
	}
}
