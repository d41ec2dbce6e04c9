package model_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
)

// grid and its methods are the rules written as plainly as can be, with none of the validator's code.
type grid []string

// findings are the cells at fault for each code that is broken.
type findings map[model.Code][]model.Cell

func (g grid) at(x, y int) byte {
	if y < 0 || y >= len(g) || x < 0 || x >= len(g[y]) {
		return ' '
	}
	return g[y][x]
}

func (g grid) find(letters string) (cells []model.Cell) {
	for y := range g {
		for x := range len(g[y]) {
			if strings.IndexByte(letters, g[y][x]) >= 0 {
				cells = append(cells, model.Cell{X: x, Y: y})
			}
		}
	}
	return cells
}

// reach enters every letter but wall and void, and does not go on from a stop.
func (g grid) reach(from []model.Cell, stop byte) map[model.Cell]bool {
	seen := map[model.Cell]bool{}
	var walk func(x, y int)
	walk = func(x, y int) {
		if c := (model.Cell{X: x, Y: y}); !seen[c] && g.at(x, y) != '1' && g.at(x, y) != ' ' {
			seen[c] = true
			if g.at(x, y) != stop {
				walk(x+1, y)
				walk(x-1, y)
				walk(x, y+1)
				walk(x, y-1)
			}
		}
	}
	for _, c := range from {
		walk(c.X, c.Y)
	}
	return seen
}

func (f findings) exactlyOne(cells []model.Cell, none, many model.Code) {
	if len(cells) == 0 {
		f[none] = nil
	} else if len(cells) > 1 {
		f[many] = cells
	}
}

func (f findings) unreached(code model.Code, cells []model.Cell, reached map[model.Cell]bool) {
	for _, c := range cells {
		if !reached[c] {
			f[code] = append(f[code], c)
		}
	}
}

func (g grid) judgeBer(rules model.Rules) findings {
	f := findings{}
	for _, c := range g.find("0CEP") {
		if c.X == 0 || c.Y == 0 || c.X == len(g[0])-1 || c.Y == len(g)-1 {
			f[model.OpenBorder] = append(f[model.OpenBorder], c)
		}
	}
	players, exits, collectibles := g.find("P"), g.find("E"), g.find("C")
	f.exactlyOne(players, model.NoPlayer, model.MultiplePlayers)
	f.exactlyOne(exits, model.NoExit, model.MultipleExits)
	if len(collectibles) == 0 {
		f[model.NoCollectible] = nil
	}
	var stop byte
	if len(exits) == 1 && !rules.ExitPassable {
		stop = 'E'
	}
	if len(players) > 0 {
		f.unreached(model.UnreachableCollectible, collectibles, g.reach(players, stop))
		f.unreached(model.UnreachableExit, exits, g.reach(players, stop))
	}
	return f
}

func (g grid) judgeCub() findings {
	f := findings{}
	spawns := g.find("NSEW")
	f.exactlyOne(spawns, model.NoSpawn, model.MultipleSpawns)
	for _, c := range g.find("0NSEW") {
		if g.at(c.X-1, c.Y) == ' ' || g.at(c.X+1, c.Y) == ' ' || g.at(c.X, c.Y-1) == ' ' || g.at(c.X, c.Y+1) == ' ' {
			f[model.NotClosed] = append(f[model.NotClosed], c)
		}
		for _, x := range []int{c.X - 1, c.X + 1} {
			for _, y := range []int{c.Y - 1, c.Y + 1} {
				if g.at(x, y) == ' ' && g.at(x, c.Y) == '1' && g.at(c.X, y) == '1' {
					f[model.OpenCorner] = append(f[model.OpenCorner], model.Cell{X: x, Y: y})
				}
			}
		}
	}
	if len(spawns) > 0 {
		f.unreached(model.UnreachableFloor, g.find("0"), g.reach(slices.Concat(spawns, f[model.NotClosed]), 0))
	}
	return f
}

// drawGrid makes mostly walled maps with about one of each special letter, so that many are valid.
func drawGrid(t *rapid.T, filling, specials string) grid {
	width, height := rapid.IntRange(1, 8).Draw(t, "width"), rapid.IntRange(1, 8).Draw(t, "height")
	walled := rapid.IntRange(0, 3).Draw(t, "walled") > 0 && width > 2 && height > 2
	rim := map[bool]int{true: 1}[walled]
	cells := []byte(strings.Repeat("1", width*height))
	var inner []int
	for y := rim; y < height-rim; y++ {
		for x := rim; x < width-rim; x++ {
			cells[y*width+x] = rapid.SampledFrom([]byte(filling)).Draw(t, "tile")
			inner = append(inner, y*width+x)
		}
	}
	for i, at := range rapid.Permutation(inner).Draw(t, "places") {
		if i < len(specials) {
			cells[at] = specials[i]
		}
	}
	var g grid
	for row := range slices.Chunk(cells, width) {
		if text := strings.TrimRight(string(row), " "); text != "" {
			g = append(g, text)
		}
	}
	return g
}

func agree(t *rapid.T, verdict model.Verdict, want findings) {
	got := findings{}
	for _, p := range verdict.Problems {
		got[p.Code] = append(got[p.Code], p.Cells...)
	}
	set := func(cells []model.Cell) []model.Cell {
		slices.SortFunc(cells, func(a, b model.Cell) int { return (a.Y-b.Y)*100 + a.X - b.X })
		return slices.Compact(slices.Clone(cells))
	}
	if !maps.EqualFunc(got, want, func(a, b []model.Cell) bool { return slices.Equal(set(a), set(b)) }) {
		t.Fatalf("got  %v\nwant %v", got, want)
	}
}

func TestBerAgreesWithANaiveChecker(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g := drawGrid(r, "001", rapid.SampledFrom([]string{"PEC", "PECCC", "PPEC", "PEEC", "EC", "PC", "PE"}).Draw(r, "specials"))
		rules := model.Rules{ExitPassable: rapid.Bool().Draw(r, "passable")}
		agree(r, model.Validate(read(t, model.Ber, strings.Join(g, "|")).WithRules(rules)), g.judgeBer(rules))
	})
}

func TestCubAgreesWithANaiveChecker(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g := drawGrid(r, rapid.SampledFrom([]string{"01", "1110 "}).Draw(r, "filling"), rapid.SampledFrom([]string{"N", "E", "SW", "1"}).Draw(r, "specials"))
		agree(r, model.Validate(read(t, model.Cub, header+strings.Join(g, "|"))), g.judgeCub())
	})
}
