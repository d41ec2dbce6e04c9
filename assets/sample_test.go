package assets

import (
	"fmt"
	"image"
	"strings"
	"testing"
)

func TestSampleBerCanBeWon(t *testing.T) {
	text := string(SampleBer())
	if strings.Count(text, "P") != 1 || strings.Count(text, "E") != 1 || !strings.Contains(text, "C") {
		t.Error("want one player, one exit and a collectible")
	}
	rows := strings.Fields(text)
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			t.Errorf("row %d is not as long as the first", y)
		}
	}
	assertClosedAndConnected(t, text, 'P', "0C")
}

func TestSampleCubIsClosedAndUsesTheDefaultWalls(t *testing.T) {
	header, grid, _ := strings.Cut(string(SampleCub()), "\n\n")
	for i, side := range []string{"NO", "SO", "WE", "EA"} {
		if line := fmt.Sprintf("%s textures/cubber_%s.xpm\n", side, WallNames()[i]); !strings.Contains(header, line) {
			t.Errorf("the header lacks %q", line)
		}
	}
	if strings.Count(grid, "E") != 1 || strings.Contains(grid, " \n") {
		t.Error("want one spawn, and rows trimmed on the right")
	}
	assertClosedAndConnected(t, grid, 'E', "0")
}

const bonusLetters = "DHKLATGMXBU345"

func TestBonusSamplesUseEveryLetterAndNeedNoTrapCrossed(t *testing.T) {
	header, cub, _ := strings.Cut(string(SampleBonus()), "\n\n")
	if !strings.HasPrefix(string(SampleCub()), header+"\n\n") {
		t.Error("the header is not that of SampleCub")
	}
	for start, grid := range map[rune]string{'E': cub, 'P': string(SampleBonusBer())} {
		for _, letter := range bonusLetters {
			if !strings.ContainsRune(grid, letter) {
				t.Errorf("%q is missing from\n%s", letter, grid)
			}
		}
		asWalls := strings.NewReplacer("3", "1", "B", "1", "T", "1")
		assertClosedAndConnected(t, asWalls.Replace(grid), start, "04CDHKLAGMXU5")
		assertDoorsAreInDoorways(t, strings.Split(strings.ReplaceAll(grid, "3", "1"), "\n"))
	}
}

func assertDoorsAreInDoorways(t *testing.T, rows []string) {
	t.Helper()
	for y, row := range rows {
		for x, tile := range row {
			if tile != 'D' && tile != 'H' {
				continue
			}
			west, east, north, south := row[x-1] == '1', row[x+1] == '1', rows[y-1][x] == '1', rows[y+1][x] == '1'
			if west != east || north != south || west == north {
				t.Errorf("%q at %d,%d is not in a doorway", tile, x, y)
			}
		}
	}
}

// assertClosedAndConnected checks that all but the walls can be reached from
// start across walkable tiles, and touches no void, even diagonally.
func assertClosedAndConnected(t *testing.T, grid string, start rune, walkable string) {
	t.Helper()
	tiles := map[image.Point]rune{}
	var queue []image.Point
	for y, row := range strings.Split(grid, "\n") {
		for x, tile := range row {
			if tile != ' ' {
				tiles[image.Pt(x, y)] = tile
			}
			if tile == start {
				queue = append(queue, image.Pt(x, y))
			}
		}
	}
	reached := map[image.Point]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, step := range []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			next := queue[0].Add(step)
			if !reached[next] && strings.ContainsRune(walkable, tiles[next]) {
				queue = append(queue, next)
			}
			reached[next] = true
		}
	}
	for cell, tile := range tiles {
		if tile == '1' {
			continue
		}
		if !reached[cell] {
			t.Errorf("%q at %v cannot be reached", tile, cell)
		}
		for i := range 9 {
			if around := cell.Add(image.Pt(i%3-1, i/3-1)); tiles[around] == 0 {
				t.Errorf("%q at %v touches the void at %v", tile, cell, around)
			}
		}
	}
}
