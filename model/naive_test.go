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

// gameTiles are the bonus letters that the naive checker knows by heart.
var gameTiles = &model.Custom{Tiles: []model.CustomTile{
	{Letter: 'K', Role: model.Collectible}, {Letter: 'B', Role: model.Decoration}, {Letter: 'l', Role: model.Decoration, Walkable: true},
	{Letter: 'G', Role: model.Enemy}, {Letter: 'M', Role: model.Enemy, Movement: model.Patrols},
	{Letter: 'v', Role: model.Door, Between: model.NorthSouth}, {Letter: 'h', Role: model.Door, Between: model.WestEast},
	{Letter: 'D', Role: model.Door, Between: model.AnySides},
	{Letter: '5', Role: model.Wall, Hits: 2}, {Letter: 'U', Role: model.Decoration, Hits: 1}, {Letter: 'Q', Role: model.Exit},
}}

// gameLetters leaves out 5, which has no floor under it.
const gameLetters = "KBlGMvhDUQ"

func drawGame(t *rapid.T) *model.Custom {
	return new(gameTiles.With(model.Custom{Weapon: rapid.Bool().Draw(t, "weapon")}))
}

func (g grid) replacing(oldNew ...string) (replaced grid) {
	for _, row := range g {
		replaced = append(replaced, strings.NewReplacer(oldNew...).Replace(row))
	}
	return replaced
}

// afterFight returns the map once the player has broken and killed all that a weapon can.
func (g grid) afterFight(rules model.Rules) grid {
	if rules.Custom.Weapon {
		return g.replacing("5", "l", "U", "l", "G", "l")
	}
	return g.replacing("5", "1", "U", "B")
}

func (g grid) touchesVoid(c model.Cell) bool {
	return g.at(c.X-1, c.Y) == ' ' || g.at(c.X+1, c.Y) == ' ' || g.at(c.X, c.Y-1) == ' ' || g.at(c.X, c.Y+1) == ' '
}

func (g grid) judgeBreakables(f findings, rules model.Rules) {
	for _, c := range g.find("5U") {
		if !rules.Custom.Weapon {
			f[model.NoWeapon] = append(f[model.NoWeapon], c)
		} else if g.at(c.X, c.Y) == '5' && g.touchesVoid(c) {
			f[model.BreakableBorder] = append(f[model.BreakableBorder], c)
		}
	}
}

// withSpacesAsFloor walks from each space on its own, to see whether it gets out.
func (g grid) withSpacesAsFloor() grid {
	var escapes func(x, y int, seen map[model.Cell]bool) bool
	escapes = func(x, y int, seen map[model.Cell]bool) bool {
		if y < 0 || y >= len(g) || x < 0 || x >= len(g[y]) {
			return true
		}
		c := model.Cell{X: x, Y: y}
		if seen[c] || g[y][x] != ' ' {
			return false
		}
		seen[c] = true
		return escapes(x+1, y, seen) || escapes(x-1, y, seen) || escapes(x, y+1, seen) || escapes(x, y-1, seen)
	}
	floored := slices.Clone(g)
	for _, c := range g.find(" ") {
		if !escapes(c.X, c.Y, map[model.Cell]bool{}) {
			floored[c.Y] = floored[c.Y][:c.X] + "0" + floored[c.Y][c.X+1:]
		}
	}
	return floored
}

func (g grid) judgeDoors(f findings) {
	for _, c := range g.find("vhD") {
		v, h := g.at(c.X, c.Y-1) == '1' && g.at(c.X, c.Y+1) == '1', g.at(c.X-1, c.Y) == '1' && g.at(c.X+1, c.Y) == '1'
		if !map[byte]bool{'v': v, 'h': h, 'D': v || h}[g.at(c.X, c.Y)] {
			f[model.MisplacedDoor] = append(f[model.MisplacedDoor], c)
		}
		if v && (g.at(c.X-1, c.Y) == '1' || g.at(c.X+1, c.Y) == '1') || h && (g.at(c.X, c.Y-1) == '1' || g.at(c.X, c.Y+1) == '1') {
			f[model.BlockedDoor] = append(f[model.BlockedDoor], c)
		}
	}
}

// reach enters every letter but wall, void and what stands in the way, and does not go on from a stop.
func (g grid) reach(from []model.Cell, stop byte) map[model.Cell]bool {
	seen := map[model.Cell]bool{}
	var walk func(x, y int)
	walk = func(x, y int) {
		if c := (model.Cell{X: x, Y: y}); !seen[c] && strings.IndexByte("1 BG", g.at(x, y)) < 0 {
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
	g.replacing("5", "1").judgeDoors(f)
	g.judgeBreakables(f, rules)
	for _, c := range g.find("0CEP" + gameLetters) {
		if c.X == 0 || c.Y == 0 || c.X == len(g[0])-1 || c.Y == len(g)-1 {
			f[model.OpenBorder] = append(f[model.OpenBorder], c)
		}
	}
	g = g.afterFight(rules).replacing("Q", "E")
	players, exits, collectibles := g.find("P"), g.find("E"), g.find("CK")
	f.exactlyOne(players, model.NoPlayer, model.MultiplePlayers)
	f.exactlyOne(exits, model.NoExit, model.MultipleExits)
	if len(collectibles) == 0 {
		f[model.NoCollectible] = nil
	}
	severalExits, severalPlayers := rules.Severity(model.MultipleExits) != model.Error, rules.Severity(model.MultiplePlayers) != model.Error
	var stop byte
	if (len(exits) == 1 || severalExits) && !rules.ExitPassable {
		stop = 'E'
	}
	if len(players) == 0 {
		return f
	}
	byAll, byFirst := g.reach(players, stop), g.reach(players[:1], stop)
	hasExit := func(reached map[model.Cell]bool) bool {
		return slices.ContainsFunc(exits, func(c model.Cell) bool { return reached[c] })
	}
	f.unreached(model.UnreachableCollectible, collectibles, byAll)
	if !severalExits || !hasExit(byAll) {
		f.unreached(model.UnreachableExit, exits, g.reach(players, 0))
	}
	if severalPlayers {
		if !hasExit(byFirst) {
			collectibles = append(collectibles, exits...)
		}
		f.unreached(model.NeedsOtherPlayer, slices.DeleteFunc(collectibles, func(c model.Cell) bool { return !byAll[c] }), byFirst)
	}
	return f
}

func (g grid) judgeCub(rules model.Rules) findings {
	f, fought := findings{}, g.afterFight(rules)
	g.judgeBreakables(f, rules)
	g = g.replacing("5", "1")
	g.judgeDoors(f)
	spawns := g.find("NSEW")
	f.exactlyOne(spawns, model.NoSpawn, model.MultipleSpawns)
	for _, c := range g.find("0NSEW" + gameLetters) {
		if g.touchesVoid(c) {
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
	exits := g.find("Q")
	if len(exits) > 1 {
		f[model.MultipleExits] = exits
	}
	if len(spawns) == 0 {
		return f
	}
	f.unreached(model.UnreachableFloor, g.find("0"), fought.reach(slices.Concat(spawns, f[model.NotClosed]), 0))
	f.unreached(model.UnreachableExit, exits, fought.reach(spawns, 0))
	if len(exits) > 0 {
		stop := map[bool]byte{true: 'Q'}[len(exits) == 1]
		f.unreached(model.UnreachableCollectible, g.find("K"), fought.reach(spawns, stop))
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
		specials := rapid.SampledFrom([]string{"PEC", "PECCC", "PPEC", "PEEC", "EC", "PC", "PE", "PPEECK"}).Draw(r, "specials")
		g := drawGrid(r, "001", specials+someGameLetters(r, gameLetters+"555"))
		rules := model.Rules{ExitPassable: rapid.Bool().Draw(r, "passable"), Custom: drawGame(r)}
		if rapid.Bool().Draw(r, "several exits") {
			rules, _ = rules.WithSeverity(model.MultipleExits, model.Warning)
		}
		// While a second exit is an error, it is not settled which one blocks the first player.
		if rapid.Bool().Draw(r, "several players") && (len(g.find("EQ")) < 2 || rules.AllowsSeveral(model.Exit)) {
			rules, _ = rules.WithSeverity(model.MultiplePlayers, model.Warning)
		}
		agree(r, model.Validate(read(t, model.Ber, strings.Join(g, "|")).WithRules(rules)), g.judgeBer(rules))
	})
}

func someGameLetters(t *rapid.T, letters string) string {
	return rapid.StringOfN(rapid.RuneFrom([]rune(letters)), 0, 4, -1).Draw(t, "bonus letters")
}

func TestCubAgreesWithANaiveChecker(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		specials := rapid.SampledFrom([]string{"N", "E", "SW", "1"}).Draw(r, "specials")
		g := drawGrid(r, rapid.SampledFrom([]string{"01", "1110 ", "1  "}).Draw(r, "filling"), specials+someGameLetters(r, "KlMvhDUGQQ555"))
		rules := model.Rules{SpaceIsFloor: rapid.Bool().Draw(r, "space is floor"), Custom: drawGame(r)}
		level := read(t, model.Cub, header+strings.Join(g, "|")).WithRules(rules)
		if level.Height() != len(g) {
			return // A first row such as "v l" reads as a header line.
		}
		before := written(level)
		if rules.SpaceIsFloor {
			g = g.withSpacesAsFloor()
		}
		agree(r, model.Validate(level), g.judgeCub(rules))
		if got := written(level.WithSpacesAsFloor()); got != header+strings.Join(g, "|") || written(level) != before {
			r.Fatalf("%q is played as %q", before, got)
		}
	})
}
