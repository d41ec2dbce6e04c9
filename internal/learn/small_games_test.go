package learn

import (
	"maps"
	"strings"
	"testing"
)

func TestSmallGames(t *testing.T) {
	const (
		cubMakefile = "cub3D:\n\tcc main.c -o cub3D\n"
		header      = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n\n"
	)
	type files = map[string]string
	withWalls := func(westSize string, more files) files {
		all := files{"Makefile": cubMakefile, "a.cub": header + "111\n1N1\n111\n",
			"n.xpm": `"64 64 1 1"`, "s.xpm": `"64 64 1 1"`, "e.xpm": `"64 64 1 1"`, "w.xpm": `"` + westSize + ` 1 1"`}
		maps.Copy(all, more)
		return all
	}
	twoDoors := files{"Makefile": cubMakefile, "a.cub": header + "11111\n1N201\n11111\n", "main.c": `#define DC '2'
		#define DO '3'
		int ok(char c) { return strchr("01NSEW23", c) != 0; }
		void use_door(char c) { if (c == DC) open_door(); if (c == DO) close_door(); }
		void draw_door(char c) { if (c == DC) put(door); if (c == DO) put(open_door); }
		int check_door(void) { return 1; }`}
	withEnemy := func(check, row string) files {
		return files{"a.ber": "111111\n1PCEX1\n111111\n", "b.ber": "111111\n" + row + "\n111111\n",
			"main.c": `void count(char c) { if (c == 'X') g->enemies++; } int check(void) { ` + check + ` }`}
	}
	withTexturedFloors := func(code string) files {
		level := "NO w.xpm\nSO w.xpm\nWE w.xpm\nEA w.xpm\nF w.xpm\nC w.xpm\n\n111\n1N1\n111\n"
		return files{"Makefile": cubMakefile, "a.cub": level, "b.cub": level, "w.xpm": `"64 64 1 1"`, "main.c": "void f(void) { " + code + " }"}
	}
	withNorth := func(value string) files {
		level := "NO " + value + "\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 1,2,3\n\n111\n1N1\n111\n"
		return files{"Makefile": cubMakefile, "a.cub": level, "b.cub": level}
	}
	withBitmaps := func(code string) files {
		return files{"Makefile": cubMakefile, "a.cub": "NO w.bmp\nSO w.bmp\nWE w.bmp\nEA w.bmp\nF 1,2,3\nC 1,2,3\n\n111\n1N1\n111\n", "w.bmp": "BM",
			"main.c": "void f(void) { " + code + " }"}
	}
	withFlood := func(row, stop, more string) files {
		return files{"a.ber": "111111\n" + row + "\n111111\n", "main.c": `void count(char c) { if (c == 'X') g->enemies++; }
			void fill(int i) { if (m[i] == '1') return; ` + stop + ` if (m[i] == 'C') n++; m[i] = '1'; fill(i + 1); fill(i - 1); }` + more}
	}
	withCounts := func(row string) files {
		all := withEnemy(`return n[0] == 1 && n[1] > 0 && n[2] == 1 && n[3] == 1;`, row)
		all["c.ber"] = all["a.ber"]
		return all
	}
	withTester := files{"maps/a.ber": "111111\n1PC0E1\n111111\n"}
	for _, name := range strings.Fields("a b c d e f g h i j k l") {
		withTester["tester/"+name+".ber"] = withTester["maps/a.ber"]
	}
	withDraft := func(built string) files {
		const code = `int ok(char c) { return c == '1' || c == 'P'; }`
		return files{"Makefile": "# *** a header ***\nso_long:\n\tcc " + built + " -o so_long\n", "a.c": code, "b.c": code, "c.c": code,
			"a.ber": "111111\n1PCEX1\n111111\n", "old/draft.c": `void count(char c) { if (c == 'X') g->enemies++; }`}
	}
	for _, c := range []struct {
		name      string
		files     files
		key, want string
	}{
		{"a program outside the folder", files{"Makefile": "NAME = ../so_long\n$(NAME):\n\tcc main.c -o $(NAME)\n"}, "game.run", ""},
		{"a bonus program one folder up", files{"bonus/Makefile": "all:\n\tcc b.c -o ../so_long_bonus\n"}, "bonus.run", "../so_long_bonus {map}"},
		{"only a broken map", files{"a.ber": "11111\r\n1PCE1\r\n11101\r\n"}, "game.line_ends", "crlf"},
		{"a letter that the parser's list lacks", files{
			"main.c": `int ok(char c) { return strchr("01CEPX", c) != 0; } void step(char z) { if (z == 'Q') turn(); }`,
			"a.ber":  "111111\n1PCEX1\n111111\n", "b.ber": "111111\n1PCEQ1\n111111\n",
		}, "tiles.Q", ""},
		{"a constant that is no word", files{"a.ber": "111111\n1PCEX1\n111111\n",
			"main.c": "#define NMY_VT 'X'\nvoid count(char c) { if (c == NMY_VT) g->enemies++; }"}, "tiles.X.name", "Enemy"},
		{"a door whose code names another image", files{"Makefile": cubMakefile, "a.cub": header + "11111\n1ND01\n11111\n", "hole.xpm": `"64 64 1 1"`, "gate.xpm": `"64 64 1 1"`,
			"main.c": `void load(void) { g->marks = load("hole.xpm"); } void init_door(void) { d->image = load("gate.xpm"); }
				void use_door(char c) { if (c == 'D') open_door(g->marks); }`}, "tiles.D.texture", "gate.xpm"},
		{"an image for each kind of wall", withNorth("n.xpm s.xpm"), "headers.NO.kind", "texture"},
		{"a draft that no Makefile builds", withDraft("a.c b.c c.c"), "tiles.X", ""},
		{"a file that a wildcard builds", withDraft("a.c b.c c.c $(wildcard old/*.c)"), "tiles.X.role", "enemy"},
		{"a draft beside a folder and objects", withDraft("$(addprefix ./, a.c b.c) $(DIR)c.c $(SRC:.c=.o) $(patsubst %.c,%.o,$(SRC))"), "tiles.X", ""},
		{"a name from a substitution", withDraft("a.c b.c c.c $(SRC:.c=ft.c)"), "tiles.X.role", "enemy"},
		{"a name from a pattern", withDraft("a.c b.c c.c $(patsubst %.c,%ft.c,old/dra.c)"), "tiles.X.role", "enemy"},
		{"a name with a suffix", withDraft("a.c b.c c.c $(addsuffix ft.c, old/dra)"), "tiles.X.role", "enemy"},
		{"a name with a prefix", withDraft("a.c b.c c.c $(addprefix old/ft_, $(SRC))"), "tiles.X.role", "enemy"},
		{"a name from a variable", withDraft("a.c b.c c.c $(foreach f,$(NAMES),$(f)_bonus.c)"), "tiles.X.role", "enemy"},
		{"one level with textured floors, and a slip", files{"Makefile": cubMakefile, "w.xpm": `"64 64 1 1"`, "main.c": "void f(void) { }",
			"a.cub": "NO w.xpm\nSO w.xpm\nWE w.xpm\nEA w.xpm\nF w.xpm\nC w.xpm\n\n1111\n1NN1\n1111\n"}, "rules.surface_textures_only", "true"},
		{"a game of 2020", files{"Makefile": cubMakefile, "a.cub": "R 640 480\nS s.xpm\n" + header + "111\n1N1\n111\n"}, "severity.dialect-2020", "off"},
		{"a path with a space", withNorth("my walls/n.xpm"), "headers.NO.kind", ""},
		{"the only image without a use, loaded by number", files{
			"main.c":   `void load(void) { a("wall.xpm"); a("floor.xpm"); a("player.xpm"); a("exit.xpm"); name = join("yak/yak_", number); }`,
			"wall.xpm": `"64 64 1 1"`, "floor.xpm": `"64 64 1 1"`, "player.xpm": `"64 64 1 1"`, "exit.xpm": `"64 64 1 1"`, "yak/yak_1.xpm": `"64 64 1 1"`,
		}, "sprites.collectible", "yak/yak_1.xpm"},
		{"a bonus goal that sets a flag with eval", files{
			"Makefile": "all: so_long\nso_long:\n\tcc $(CFLAGS) main.c -o so_long\nflags:\n\t@$(eval CFLAGS += -D BONUS=1)\nbonus: flags all\n",
		}, "bonus.build", "make bonus"},
		{"enemies among the counts", withEnemy(`if (g->exits != 1 || g->enemies < 1) return 0;`, "1XPCE1"), "rules.needs_enemy", "true"},
		{"an error for no enemy", withEnemy(`if (g->enemies == 0) show_error("Add one");`, "1XPCE1"), "rules.needs_enemy", "true"},
		{"a level without an enemy", withEnemy(`if (g->enemies == 0) show_error("Add one");`, "10PCE1"), "rules.needs_enemy", ""},
		{"no enemy to move", withEnemy(`if (g->enemies == 0) return 0;`, "1XPCE1"), "rules.needs_enemy", ""},
		{"all enemies are dead", withEnemy(`if (at_exit && g->enemies == 0) win();`, "1XPCE1"), "rules.needs_enemy", ""},
		{"an enemy's image is missing", withEnemy(`if (g->enemy_img == 0) error();`, "1XPCE1"), "rules.needs_enemy", ""},
		{"a game that wants one enemy", withEnemy(`if (g->enemies != 1) error("no");`, "1PCXE1"), "rules.needs_enemy", "true"},
		{"a tester with more maps than the game", withTester, "game.maps_folder", "maps"},
		{"three counts of one, and one enemy in each level", withCounts("1XPCE1"), "rules.needs_enemy", "true"},
		{"three counts of one, and a level with two enemies", withCounts("1PCE11\n1XX111"), "rules.needs_enemy", ""},
		{"a flood that stops at the exit", withFlood("1PEC01", `if (m[i] == 'E') { found = 1; return; }`, ""), "rules.exit_blocks", ""},
		{"a flood that is told to avoid the exit", withFlood("1PEC01", `if (m[i] == avoid || m[i] == '1') return;`, `void check(void) { fill(0, 'E'); }`), "rules.exit_blocks", ""},
		{"a flood that is told to find the exit", withFlood("1PEC01", `if (m[i] == wanted) found++;`, `void check(void) { fill(0, 'E'); }`), "rules.exit_blocks", "false"},
		{"a flood that goes on but for the exit", files{"a.ber": "111111\n1PEC01\n111111\n",
			"main.c": `void fill(int i) { if (m[i] == 'C') n++; if (m[i] != '1' && m[i] != 'E') { m[i] = '1'; fill(i + 1); } } void f(void) { mlx_init(); }`}, "rules.exit_blocks", ""},
		{"a flood that passes the exit", withFlood("1PEC01", `if (m[i] == 'E') found = 1;`, ""), "rules.exit_blocks", "false"},
		{"a second flood for the exit", withFlood("1PEC01", "", `int way(int i) { if (m[i] == 'E') return 1; return way(i + 1); }`), "rules.exit_blocks", "false"},
		{"no flood, and a move that stops at the exit", files{"a.ber": "111111\n1PEC01\n111111\n",
			"main.c": `void move_left(char c) { if (c != '1' && c != 'E') x--; }`}, "rules.exit_blocks", ""},
		{"no flood, and a move that passes the exit", files{"a.ber": "111111\n1PEC01\n111111\n",
			"main.c": `void move_left(char c) { if (c != '1') x--; if (c == 'E') leave(); }`}, "rules.exit_blocks", "false"},
		{"only textured floors, and code for colours", withTexturedFloors(`split(line, ',');`), "rules.surface_textures_only", ""},
		{"only textured floors, and no code for colours", withTexturedFloors(""), "rules.surface_textures_only", "true"},
		{"walls that the game cannot load are no pattern", withBitmaps(""), "game.pattern", ""},
		{"walls that the game reads by itself are a pattern", withBitmaps(`load("gun.bmp");`), "game.pattern", "a.cub"},
		{"walls that the game reads by itself", withBitmaps(`load("gun.bmp");`), "severity.texture-format", "off"},
		{"a flood that stops at an enemy", withFlood("1PXCE1", `if (m[i] == 'X') return;`, ""), "rules.hazards_block", ""},
		{"a flood that passes an enemy", withFlood("1PXCE1", "", ""), "rules.hazards_block", "false"},
		{"C as a letter of a cub3D", files{
			"Makefile": cubMakefile, "main.c": `int ok(char c) { return c == 'D' || c == 'M' || c == 'C'; }`,
			"a.cub": header + "1111111\n1N0D0C1\n1111111\n",
		}, "tiles.D.role", "door"},
		{"walls of an odd size", withWalls("128 64", nil), "severity.texture-size", "off"},
		{"walls of a usual size", withWalls("64 64", nil), "severity.texture-size", ""},
		{"an odd wall against the code's size", withWalls("128 64", files{"main.c": "#define TEX_WIDTH 64\nint x = TEX_WIDTH;"}), "severity.texture-size", ""},
		{"an odd size in the code, and levels without their walls", withWalls("500 500", files{"main.c": "#define TEX_WIDTH 500\nint x = TEX_WIDTH;",
			"b.cub": strings.ReplaceAll(header, ".xpm", "_gone.xpm") + "111\n1N1\n111\n"}), "severity.texture-size", "off"},
		{"a level with a warning is no pattern", withWalls("64 64", files{"a.cub": header + "11111\n1N101\n11111\n", "b.cub": header + "111\n1N1\n111\n"}),
			"game.pattern", "b.cub"},
		{"only a bonus level to take walls from", withWalls("64 64", files{
			"Makefile": cubMakefile + "bonus:\n\tcc door_bonus.c -o cub3D_bonus\n", "main.c": "int main(void) {}", "a.cub": header + "11111\n1ND01\n11111\n",
			"door_bonus.c": `void use(char c) { if (c == 'D') open_door(); }`,
		}), "game.pattern", "a.cub"},
		{"the colour of a key's name", files{"main.c": `void help(void) { key_color = 0x00FFFF; mlx_string_put(m, w, 0, 0, key_color, "W"); }`}, "game.colour_key", ""},
		{"a header line that is read for enemies", files{
			"Makefile": cubMakefile, "a.cub": "X1 a.xpm\nZ1 b.xpm\n" + header + "11111\n1N0M1\n11111\n",
			"main.c": `int read_gun(char *l) { return is(l, "X1 "); } int read_monster(char *l) { return is(l, "Z1 "); } void f(char c) { if (c == 'M') add_enemy(); }`,
		}, "tiles.M.header", "Z1"},
		{"a header line that names a letter", files{
			"Makefile": cubMakefile, "a.cub": "SP K b.xpm 6 3\nSP M a.xpm 2 1\n" + header + "11111\n1NKM1\n11111\n", "a.xpm": `"64 64 1 1"`, "b.xpm": `"64 64 1 1"`,
			"main.c": `int read(char *l) { return is(l, "SP "); } int f(char c) { return c == 'M' || c == 'K'; }`,
		}, "tiles.K.texture", "b.xpm"},
		{"a variable that all functions share", files{
			"Makefile": cubMakefile, "a.cub": header + "11111\n1N0M1\n11111\n", "gun.xpm": `"64 64 1 1"`,
			"main.c": `void a(void) { load(all, "gun.xpm"); } void b(char c) { if (c == 'M') add_enemy(all); } void c(void) { f(all); } void d(void) { f(all); }
				void e(void) { f(all); } void g(void) { f(all); } void h(void) { f(all); } void i(void) { f(all); }`,
		}, "tiles.M.texture", ""},
		{"a door that no level has", twoDoors, "tiles.3.between", "any"},
		{"a constant that is no word", twoDoors, "tiles.2.name", "Door 2"},
		{"a portal that stops the rays", files{
			"Makefile": cubMakefile, "main.c": `void cast(char c) { if (c == '1' || c == '4') hit = 1; } void use_portal(char c) { if (c == '4') portal(); }`,
			"a.cub": header + "11111\n1N001\n10401\n10001\n11111\n",
		}, "tiles.4.role", "wall"},
		{"a kind of wall", files{
			"Makefile": cubMakefile, "main.c": `void hit(char c) { if (c == 'A') r->wall_type = ANIMATED; }`,
			"a.cub": header + "11111\n1N001\n10A01\n10001\n11111\n",
		}, "tiles.A.role", "wall"},
	} {
		t.Run(c.name, func(t *testing.T) {
			root, all := t.TempDir(), files{"Makefile": "so_long:\n\tcc main.c -o so_long\n"}
			maps.Copy(all, c.files)
			for name, text := range all {
				write(t, root, name, []byte(text))
			}
			found, err := Game(t.Context(), root)
			if err != nil {
				t.Fatal(err)
			}
			if got := keysOf(t, found.Settings)[c.key]; got != c.want {
				t.Errorf("%s = %q, want %q", c.key, got, c.want)
			}
		})
	}
}

func TestAFloorIsSureOnlyIfNoOtherIsLoaded(t *testing.T) {
	for code, wantGuess := range map[string]bool{"load(GROUND);": false, "load(GROUND); load(GROUND_2);": true} {
		root := t.TempDir()
		write(t, root, "Makefile", []byte("so_long:\n\tcc main.c -o so_long\n"))
		write(t, root, "floor.xpm", []byte(`"64 64 1 1"`))
		write(t, root, "floor2.xpm", []byte(`"64 64 1 1"`))
		write(t, root, "main.c", []byte("#define GROUND \"floor.xpm\"\n#define GROUND_2 \"floor2.xpm\"\nvoid draw(void) { "+code+" }"))
		found, err := Game(t.Context(), root)
		if err != nil {
			t.Fatal(err)
		}
		floor, isGuess := found.Settings.Sprites["floor"], found.Guessed["sprites.floor"]
		if isGuess != wantGuess || !isGuess && floor != "floor.xpm" {
			t.Errorf("%s: the floor is %s, a guess: %v", code, floor, isGuess)
		}
	}
}

func TestAnEnemyIsSureOnlyIfItIsNamed(t *testing.T) {
	root := t.TempDir()
	write(t, root, "Makefile", []byte("so_long:\n\tcc enemy.c -o so_long\n"))
	write(t, root, "a.ber", []byte("1111111\n1PCEXS1\n1111111\n"))
	code := "#define ENEMY 'X'\n"
	for _, side := range []string{"up", "down", "left", "right"} {
		code += "void enemy_" + side + "(char c) { if (c == 'S') block_enemy(); if (c == 'S') lose_life(); if (c == ENEMY) block_enemy(); }\n"
	}
	write(t, root, "enemy.c", []byte(code))
	found, err := Game(t.Context(), root)
	if err != nil {
		t.Fatal(err)
	}
	if !found.Guessed["tiles.S"] || found.Guessed["tiles.X"] {
		t.Errorf("the guesses are %v, want S and not X", found.Guessed)
	}
}
