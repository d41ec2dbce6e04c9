package mend_test

import (
	"context"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/mend"
)

func pick[T string | rune | model.Format | model.Cell](t *rapid.T, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, "choice")
}

func upTo(t *rapid.T, most int) int { return rapid.IntRange(0, most).Draw(t, "number") }

func anyRules(t *rapid.T) model.Rules {
	return model.Rules{ExitPassable: upTo(t, 1) == 1, SpaceIsFloor: upTo(t, 2) == 2}
}

// brokenLevel is noise with ragged and blank rows, strange letters and a damaged header.
func brokenLevel(t *rapid.T) *model.Level {
	format := pick(t, model.Ber, model.Cub)
	letters := pick(t, "01", "1", "0001111CCPE", "C", "1111111CPE", "000111CPE pceOX\t\u200b\u00a0é")
	if format == model.Cub {
		letters = pick(t, "01", "01 ", "1", "000111  NSEW2", "11110 ", "0000111111  N2nOD\t\u200b\u00a0")
	}
	var lines []string
	width, ragged := 1+upTo(t, 9), upTo(t, 2) == 0
	for range upTo(t, 9) {
		row := make([]rune, width)
		if ragged && upTo(t, 1) == 0 {
			row = make([]rune, upTo(t, 12))
		}
		for x := range row {
			row[x] = pick(t, []rune(letters)...)
		}
		lines = append(lines, string(row))
	}
	if format == model.Cub {
		sound := strings.Split(pick(t, "", "R 640 480|S b.xpm|")+header, "|")
		lines = append(slices.DeleteFunc(sound, func(string) bool { return upTo(t, 9) == 9 }), lines...)
		for range upTo(t, 4) {
			lines = slices.Insert(lines, upTo(t, len(lines)), pick(t, "NO", "NO \x1b.xpm", "SO\tx.xpm ", "north ./n.xpm", "we 101", "EA./e.xpm",
				"F 300,0,0", "F 1, 2, 3", "C 1 2 3", "C red", "C0,0,0", "R 0 x", "R 800x600", "S", "S b.xpm", "DO door.xpm", "hello", " ", ""))
		}
	}
	text := pick(t, "", "", "\uFEFF") + strings.Join(lines, pick(t, "|", "|", "\r|")) + pick(t, "|", "", "||")
	return read(t, format, text).WithRules(anyRules(t))
}

func TestAllMendsAnyFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { mendAll(t, brokenLevel(t)) })
}

// bonus gives the strange letters and lines of brokenLevel a meaning.
func bonus(t *rapid.T) *model.Custom {
	custom := &model.Custom{SurfaceTextures: true, Weapon: upTo(t, 2) > 0, Headers: []model.CustomHeader{
		{ID: "DO", Kind: model.TextureValue}, {ID: "hello", Kind: model.ColourValue}, {ID: "NO", Kind: model.TextureValue, Repeats: true}}}
	for _, letter := range "XD2O" {
		custom.Tiles = append(custom.Tiles, model.CustomTile{
			Letter: model.Tile(letter), Role: rapid.SampledFrom(model.CustomRoles()).Draw(t, "role"), Walkable: upTo(t, 1) == 1,
			Hits: upTo(t, 1), Movement: model.Movement(pick(t, "", "patrol")), Between: model.Sides(pick(t, "", "north-south", "west-east", "any")),
		})
	}
	return custom
}

func TestAllMendsAnyFileOfABonusGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := brokenLevel(t)
		if upTo(t, 1) == 1 {
			level = walledNoise(t, model.Ber, 3+upTo(t, 6), 3+upTo(t, 6), pick(t, "XD", "01XDO2C", "0XDCPE"))
		} else if upTo(t, 1) == 1 {
			level = walledNoise(t, model.Cub, 3+upTo(t, 6), 3+upTo(t, 6), pick(t, "01XDO2 ", "0011XDN"))
		}
		rules := anyRules(t)
		rules.Custom, rules.HazardsPassable = bonus(t), upTo(t, 1) == 1
		mendAll(t, level.WithRules(rules))
	})
}

func TestAllMendsAnyFileUnderAnySeverities(t *testing.T) {
	fixed, refused := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		level := brokenLevel(t)
		rules := level.Rules
		for _, code := range model.Codes() { // A change that is refused leaves the rules as they were.
			rules, _ = rules.WithSeverity(code, rapid.SampledFrom([]model.Severity{code.Severity(), model.Error, model.Warning, model.Off}).Draw(t, string(code)))
		}
		level = level.WithRules(rules)
		// Extra players and exits that are allowed can fill the map, and rooms with empty space between them cannot be joined.
		if _, err := mend.All(context.Background(), level, defaults); err != nil && hasRoom(level) {
			refused++
			return
		}
		fixed++
		mendAll(t, level)
	})
	if refused*5 > fixed {
		t.Errorf("%d levels are fixed and %d refused", fixed, refused)
	}
}

func TestAllFollowsTheProjectsSeverities(t *testing.T) {
	for _, c := range []struct {
		format     model.Format
		code       model.Code
		severity   model.Severity
		text, want string
	}{
		{model.Ber, model.MultipleExits, model.Warning, "111101|1EPCE1|111111", "111111|1EPCE1|111111"},
		{model.Ber, model.NoCollectible, model.Off, "11101|1P0E1|11111", "11111|1P0E1|11111"},
		{model.Ber, model.LineEndings, model.Off, "11101\r|1PCE1\r|11111", "11111\r|1PCE1\r|11111"},
		{model.Ber, model.OpenBorder, model.Warning, "11101|10CE1|11111", "11101|1PCE1|11111"},
		{model.Cub, model.OpenCorner, model.Off, header + " 111|1N01|1101", header + " 111|1N01|1111"},
		{model.Cub, model.UnreachableFloor, model.Error, header + "11111|1N101|11111", header + "11111|1N001|11111"},
		{model.Cub, model.SameColours, model.Error, strings.Replace(header, "4,5,6", "1,2,3", 1) + room, strings.Replace(header, "4,5,6", "1,2,3", 1) + room},
	} {
		rules, err := model.Rules{}.WithSeverity(c.code, c.severity)
		if got := written(mendAll(t, read(t, c.format, c.text).WithRules(rules))); err != nil || got != c.want {
			t.Errorf("with %s as %s, %q becomes %q (%v)", c.code, c.severity, c.text, got, err)
		}
	}
}

// A canvas differs from a file in that it may have void all around.
func TestAllMendsAnyCanvasWithinItsGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		letters := []rune(pick(t, "       01N", "01 ", " 0", "      2"))
		level := model.Build(model.Cub, 1+upTo(t, 7), 1+upTo(t, 7), func(model.Cell) model.Tile { return model.Tile(pick(t, letters...)) })
		drawn := len(withCode(level, model.Empty)) == 0
		if upTo(t, 1) == 1 {
			level = level.WithValue(model.Resolution, "640 480")
		}
		if mended := mendAll(t, level); mended != nil && drawn && (mended.Width > level.Width || mended.Height() > level.Height()) {
			t.Fatalf("%q grew to %q", written(level), written(mended))
		}
	})
}

func TestEachRemedyRemovesItsProblem(t *testing.T) {
	applied, refused := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		level := brokenLevel(t)
		if upTo(t, 3) == 3 {
			level = walledNoise(t, model.Ber, 5+upTo(t, 4), 5+upTo(t, 4), "00011111vhvhKlMPE").WithRules(gameRules())
		}
		roomy := min(level.Width, level.Height()) >= 5
		for _, p := range model.Validate(level).Problems {
			remedy, ok := mend.For(p)
			if !ok {
				if p.Severity() == model.Error {
					t.Fatalf("%s has no remedy", p.Code)
				}
				continue
			}
			mended, err := remedy.Apply(context.Background(), level, defaults)
			if err != nil {
				if roomy {
					refused++
				}
				if !strings.Contains(err.Error(), "no room") && !strings.Contains(err.Error(), "would open the map") && !strings.Contains(err.Error(), "too small") {
					t.Fatalf("%q, %s: %v", written(level), p.Message, err)
				}
				continue
			}
			if roomy {
				applied++
			}
			if remains(p, level, mended) {
				t.Fatalf("%q became %q, and still %s %v", written(level), written(mended), p.Message, p.Cells)
			}
		}
	})
	t.Logf("on grids of 5×5 or more, %d applied and %d refused", applied, refused)
	if refused*10 > applied {
		t.Error("too many remedies are refused")
	}
}

// remains allows for the like of p moving into its place when lines or characters are deleted.
func remains(p model.Problem, before, after *model.Level) bool {
	switch {
	case p.Code == model.BadChar && len(p.Cells) > 0:
		tile := string(rune(before.At(p.Cells[0])))
		return strings.Count(written(after), tile) > strings.Count(written(before), tile)-countTiles(before, p.Cells)
	case p.Code == model.BlankLine && !p.Spelling, p.Code == model.BlankLineInMap:
		return after.Height() >= before.Height()
	case p.Code == model.UnknownIdentifier && len(after.Lines) < len(before.Lines):
		return false
	}
	return slices.ContainsFunc(withCode(after, p.Code), func(q model.Problem) bool {
		if len(p.Cells) > 0 {
			return slices.ContainsFunc(q.Cells, func(c model.Cell) bool { return slices.Contains(p.Cells, c) })
		}
		return q.Spelling == p.Spelling && q.Element == p.Element && (q.Line == p.Line || p.Code != model.UnknownIdentifier)
	})
}

// countTiles counts the cells that have the same tile as the first.
func countTiles(l *model.Level, cells []model.Cell) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(c model.Cell) bool { return l.At(c) != l.At(cells[0]) }))
}

// walledNoise has a sound border around noise.
func walledNoise(t *rapid.T, format model.Format, width, height int, letters string) *model.Level {
	return model.Build(format, width, height, func(c model.Cell) model.Tile {
		if c.X == 0 || c.Y == 0 || c.X == width-1 || c.Y == height-1 {
			return '1'
		}
		return model.Tile(pick(t, []rune(letters)...))
	}).WithRules(anyRules(t))
}

func TestLittleDamageTakesFewChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		format, noise, damage, perCell := model.Ber, "000011C", "01CPEXp", 4
		if upTo(t, 1) == 1 {
			format, noise, damage = model.Cub, "0001", "01NX "
		}
		level := mendAll(t, walledNoise(t, format, 6+upTo(t, 14), 6+upTo(t, 14), noise))
		damaged, k := level, 1+upTo(t, 3)
		for range k {
			c := model.Cell{X: upTo(t, level.Width-1), Y: upTo(t, level.Height()-1)}
			damaged = damaged.Paint(model.Change{Cell: c, Tile: model.Tile(pick(t, []rune(damage)...))})
		}
		mended := mendAll(t, damaged)
		if changes := changedCells(damaged, mended); changes > perCell*k {
			t.Fatalf("%d cells damaged, %d changed: %q became %q", k, changes, written(damaged), written(mended))
		}
	})
}

func TestAPassageGoesThroughTheFewestWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := walledNoise(t, model.Ber, 6, 5+upTo(t, 1), "1110")
		var inner []model.Cell
		for i := range 4 * (level.Height() - 2) {
			inner = append(inner, model.Cell{X: 1 + i%4, Y: 1 + i/4})
		}
		inner = rapid.Permutation(inner).Draw(t, "places")
		for i, tile := range "PCE" {
			level = level.Paint(model.Change{Cell: inner[i], Tile: model.Tile(tile)})
		}
		walls := slices.DeleteFunc(inner, func(c model.Cell) bool { return level.At(c) != '1' })
		for _, p := range withCode(level, model.UnreachableCollectible) {
			remedy, _ := mend.For(p)
			dug, err := remedy.Apply(context.Background(), level, nil)
			if err != nil || len(withCode(dug, p.Code)) > 0 {
				t.Fatalf("%q: %v", written(level), err)
			}
			// Digging more never hurts, so it is enough to try every set of one wall fewer.
			fewer := changedCells(level, dug) - 1
			for set := range uint(1) << len(walls) {
				if bits.OnesCount(set) == fewer && len(withCode(digOut(level, walls, set), p.Code)) == 0 {
					t.Fatalf("%q will do for %q", written(digOut(level, walls, set)), written(dug))
				}
			}
		}
	})
}

func digOut(level *model.Level, walls []model.Cell, set uint) *model.Level {
	for i, c := range walls {
		if set>>i&1 == 1 {
			level = level.Paint(model.Change{Cell: c, Tile: '0'})
		}
	}
	return level
}
