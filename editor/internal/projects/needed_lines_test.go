package projects_test

import (
	"testing"

	"cubber/editor/internal/projects"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/learn"
	"cubber/model"
)

// learnedBonus reads the fixture's folder, accepts what it tells, and returns the game of a bonus level.
func learnedBonus(t *testing.T, f *fixture) *projects.Game {
	found, err := learn.Game(t.Context(), f.folder)
	if err != nil {
		t.Fatal(err)
	}
	place := projects.Place{Root: f.folder, Part: project.BonusPart}
	f.NoteFindings(found)
	if err := f.Use(&place, found.Settings); err != nil {
		t.Fatal(err)
	}
	return f.Of(place)
}

func TestALetterBringsTheLinesThatTheGamesOwnLevelsHaveForIt(t *testing.T) {
	const header = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n"
	f := newFixture(t)
	f.write("Makefile", "cub3D:\n\tcc main.c -o cub3D\n")
	f.write("main.c", `
void parse(char *id) { if (is(id, "DR")) a(); if (is(id, "ANI")) b(); if (is(id, "FOG")) c(); }
void draw(char c) { if (c == 'D') draw_door(); if (c == 'A') draw_wall(); }`)
	f.write("maps/castle.cub", header+"DR door.xpm\nANI a.xpm;b.xpm;\nFOG 9\n\n111A111\n10N0D01\n1111111\n")
	f.write("maps/yard.cub", header+"\n11111\n10N01\n11111\n")
	game := learnedBonus(t, f)
	for letter, want := range map[string][3]string{"0": {}, "D": {"door.xpm"}, "A": {"", "a.xpm;b.xpm;"}} {
		level, err := export.Decode([]byte(header+"\n11111\n1N"+letter+"01\n11111\n"), model.Cub)
		if err != nil {
			t.Fatal(err)
		}
		scene := game.WithNeededLines(level).Scene()
		if got := [3]string{scene["DR"], scene["ANI"], scene["FOG"]}; got != want {
			t.Errorf("with %s, the lines DR, ANI and FOG are %q, want %q", letter, got, want)
		}
	}
}

func TestALetterThatNeedsSeveralLinesBringsThemOnce(t *testing.T) {
	const walls, rest = "NO w.xpm\nSO w.xpm\nWE w.xpm\nEA w.xpm\n", "F 1,2,3\nC 4,5,6\n\n11111\n1N201\n11111\n"
	for lines, code := range map[string]string{
		"NO 2 a.xpm\nNO 2 b.xpm\nSO 2 a.xpm\n": `void draw(char c) { if (c == '2') draw_wall(); }`,
		"DO open.xpm\nDO door.xpm\n":           `void draw(char c) { if (c == '2') draw_door(); } void parse(char *s) { if (s[0] == 'D') add(s); }`,
	} {
		f := newFixture(t)
		f.write("Makefile", "cub3D:\n\tcc main.c -o cub3D\n")
		f.write("main.c", code)
		f.write("maps/castle.cub", walls+lines+rest)
		game := learnedBonus(t, f)
		level, err := export.Decode([]byte(walls+rest), model.Cub)
		if err != nil {
			t.Fatal(err)
		}
		level = game.WithNeededLines(game.WithNeededLines(level))
		if got := string(export.Encode(level)); got != walls+lines+rest {
			t.Errorf("the level is:\n%s", got)
		}
		if verdict := model.Validate(level); !verdict.Valid() || len(level.Paths()[model.NorthTexture]) != 1 {
			t.Errorf("its north wall is %v, and it has %v", level.Paths()[model.NorthTexture], verdict.Problems)
		}
	}
}

func TestALevelOfSeveralFloorsStillShowsTheLinesOfTheBonus(t *testing.T) {
	const header, floor = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n", "11111\n1NX01\n11111\n"
	f := newFixture(t)
	f.write("Makefile", "cub3D:\n\tcc main.c -o cub3D\nbonus:\n\tcc main_bonus.c -o cub3D_bonus\n")
	f.write("main.c", "int main(void) { return 0; }")
	f.write("main_bonus.c", `void parse(char *id) { if (is(id, "HURT")) a(); }
void draw(char c) { if (c == 'X') draw_enemy(); if (c == '*') next_floor(); }`)
	f.write("maps/plain.cub", header+"\n11111\n10N01\n11111\n")
	f.write("maps/tower.cub", header+"HURT hurt.xpm\n\n"+floor+"***\n"+floor)
	game := learnedBonus(t, f)
	level, err := export.Decode([]byte(header+"\n"+floor), model.Cub)
	if err != nil {
		t.Fatal(err)
	}
	level = game.WithNeededLines(level)
	if hurt, _ := level.Value("HURT"); hurt != "hurt.xpm" {
		t.Errorf("the line HURT is %q", hurt)
	}
	if tiles := level.Rules.Declared().Tiles; len(tiles) != 1 || tiles[0].Letter != 'X' {
		t.Errorf("the letters are %+v", tiles)
	}
}
