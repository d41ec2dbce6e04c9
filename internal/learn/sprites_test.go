package learn

import (
	"path"
	"strings"
	"testing"

	"cubber/model"
)

// studySprites writes a so_long with some images of 32 pixels. Those with a 2 in their name have 30.
func studySprites(t *testing.T, images string, sources map[string]string) *Findings {
	t.Helper()
	root := t.TempDir()
	write(t, root, "Makefile", []byte("so_long:\n\tcc main.c -o so_long\n"))
	for name, text := range sources {
		write(t, root, name, []byte(text))
	}
	for name := range strings.FieldsSeq(images) {
		write(t, root, "a/"+name, imageFile(name, 32-2*strings.Count(name, "2")))
	}
	found, err := Game(t.Context(), root)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func expectSprites(t *testing.T, found *Findings, want map[string]string) {
	t.Helper()
	for key, file := range want {
		if got := strings.TrimPrefix(found.Settings.Sprites[key], "a/"); got != file {
			t.Errorf("the %s is %q, want %q", key, got, file)
		}
	}
}

func expectRoles(t *testing.T, found *Findings, want map[string]model.Role) {
	t.Helper()
	got := map[string]model.Role{}
	for _, image := range found.Loaded {
		got[path.Base(image.File)] = image.Role
	}
	for file, role := range want {
		if got[file] != role {
			t.Errorf("%s is %v, want %v", file, got[file], role)
		}
	}
}

func TestAWidthAndAWindowAreNoImages(t *testing.T) {
	found := studySprites(t, "w.xpm q.xpm r.xpm", map[string]string{"main.c": `
void load(t_art *t) {
	t->q = mlx_xpm_file_to_image(m, "a/q.xpm", &w, &h);
	t->r = mlx_xpm_file_to_image(m, "a/r.xpm", &w, &h);
	t->w = mlx_xpm_file_to_image(m, "a/w.xpm", &w, &h);
}
void put(char c) {
	if (c == 'C') mlx_put_image_to_window(s.m, s.w, art.q, x, y);
	if (c == 'E') mlx_put_image_to_window(s.m, s.w, art.r, x, y);
	if (c == '1') mlx_put_image_to_window(s.m, s.w, art.w, x, y);
}`})
	expectSprites(t, found, map[string]string{"wall": "w.xpm", "collectible": "q.xpm", "exit": "r.xpm"})
}

func TestShortNamesForBackAndOpen(t *testing.T) {
	found := studySprites(t, "grass.xpm pip_face.xpm pip_left.xpm pip_back.xpm x.xpm y.xpm", map[string]string{"main.c": `
#define GRASS "a/grass.xpm"
#define P_FACE "a/pip_face.xpm"
#define P_LEFT "a/pip_left.xpm"
#define P_BACK "a/pip_back.xpm"
#define EXIT_O "a/x.xpm"
#define EXIT_C "a/y.xpm"`})
	expectSprites(t, found, map[string]string{"floor": "grass.xpm", "player_north": "pip_back.xpm", "exit": "y.xpm", "exit_open": "x.xpm"})
	expectRoles(t, found, map[string]model.Role{"pip_back.xpm": model.Spawn})
}

func TestAGameWithNoFloorWhoseImagesShareOneList(t *testing.T) {
	const shared = `
void load(t_list *list) { add(list, "a/rock.png"); add(list, "a/ruby.png"); add(list, "a/door.png"); mlx_resize_image(i, 32, 32); }
void put(char c) { if (c == 'C') show(list->next); if (c == '1') show(list); if (c == 'E') show(list->next->next); mlx_load_png(s); }`
	found := studySprites(t, "rock.png ruby.png door.png pip.png hop1_left.png orcleft1.png orcleft2.png orcright1.png orcright2.png", map[string]string{
		"Makefile": "so_long:\n\tcc main.c -o so_long\nbonus:\n\tcc main_bonus.c -o so_long_bonus\n",
		"a.ber":    "111111\n1PCEX1\n111111\n",
		"main.c":   shared + `void more(void) { add(list, "a/pip.png"); }`,
		"main_bonus.c": shared + `int ok(char c) { return strchr("01CEPX", c) != 0; }
void load_player(void) { idle = "a/pip.png"; going[0] = "a/hop1_left.png"; }
void load_enemy(void) { f[0] = "a/orcleft1.png"; f[1] = "a/orcleft2.png"; g[0] = "a/orcright1.png"; g[1] = "a/orcright2.png"; }`})
	expectSprites(t, found, map[string]string{"wall": "rock.png", "floor": "", "collectible": "ruby.png", "player": "pip.png", "enemy_west": "orcleft1.png"})
	expectRoles(t, found, map[string]model.Role{"hop1_left.png": model.Spawn, "orcleft2.png": model.Enemy, "orcright2.png": model.Enemy})
	if frames := found.Settings.Frames("enemy_east"); len(frames) != 2 {
		t.Errorf("frames that the game resizes are lost: %v", frames)
	}
	if floor := found.Settings.Bonus.Sprites["floor"]; floor != "" {
		t.Errorf("the bonus has the floor %s", floor)
	}
}

func TestTheCodesTestsPlaceAWallWhateverItsName(t *testing.T) {
	found := studySprites(t, "wall.xpm wall_l.xpm wall_r.xpm wall_a.xpm", map[string]string{"main.c": `
#define WALL "a/wall.xpm"
#define WALL_L "a/wall_l.xpm"
#define WALL_R "a/wall_r.xpm"
#define WALL_A "a/wall_a.xpm"
void put(int x, int y) {
	if (y == g->height - 1 && x == 0) draw(WALL_A);
	else if (x == 0) draw(WALL_R);
	else if (y > 0 && x == g->width - 1) draw(WALL_L);
	else draw(WALL);
}`})
	expectSprites(t, found, map[string]string{"wall": "wall.xpm", "wall_left": "wall_r.xpm", "wall_right": "wall_l.xpm", "wall_bottom_left": "wall_a.xpm"})
}

func TestBesideAClosedExitThePlainOneIsOpen(t *testing.T) {
	found := studySprites(t, "exit.xpm chained.xpm coin.xpm heart.xpm collected.xpm", map[string]string{"main.c": `
void load(t_art *t) { t->exit = get("a/exit.xpm"); t->chained = get("a/chained.xpm"); t->coin = get("a/coin.xpm"); t->heart = get("a/heart.xpm"); }
void more(t_art *t) { t->gone = get("a/collected.xpm"); }
void put(char c) { if (c == 'E') { draw(left ? art.chained : art.exit); } }`})
	expectSprites(t, found, map[string]string{"exit": "chained.xpm", "exit_open": "exit.xpm"})
	expectRoles(t, found, map[string]model.Role{"coin.xpm": model.Collectible, "heart.xpm": model.Unknown, "collected.xpm": model.Unknown})
}

func TestANumberedExitIsClosedFirstAndOpenLast(t *testing.T) {
	found := studySprites(t, "exit_0.xpm exit_1.xpm exit_3.xpm", map[string]string{"main.c": `
void load(t_art *t) { t->e_0 = get("a/exit_0.xpm"); t->e_1 = get("a/exit_1.xpm"); }
void change(char c) { if (c == 'E') { draw(art.e_1); } }`})
	expectSprites(t, found, map[string]string{"exit": "exit_0.xpm", "exit_open": "exit_1.xpm"})
	if !found.Guessed["sprites.exit"] {
		t.Error("the closed exit is not marked as a guess, although the code draws the other one for E")
	}
}

func TestTheLettersOfAFontAreNoTiles(t *testing.T) {
	var images string
	for letter := 'A'; letter <= 'Z'; letter++ {
		images += "abc/" + string(letter) + ".xpm "
	}
	found := studySprites(t, images+"wall.xpm num/1.xpm", map[string]string{"main.c": `
void put(char c) { if (c == '1') { draw("a/num/1.xpm"); } }
void load(t_art *t) { t->wall = get("a/wall.xpm"); t->c = get("a/abc/C.xpm"); t->e = get("a/abc/E.xpm"); t->p = get("a/abc/P.xpm"); }`})
	expectRoles(t, found, map[string]model.Role{"wall.xpm": model.Wall, "1.xpm": model.Unknown, "C.xpm": model.Unknown, "E.xpm": model.Unknown, "P.xpm": model.Unknown})
}

func TestABonusMayDifferOnlyInAFlagOfItsObjects(t *testing.T) {
	found := studySprites(t, "", map[string]string{"main.c": "int main(void) {}", "Makefile": `
ifeq "$(findstring bonus, $(MAKECMDGOALS))" 'bonus'
PART = -D BONUS=1
endif
so_long: obj/main.o
	cc obj/main.o -o so_long
obj/%.o: %.c
	cc $(PART) -c $< -o $@
bonus: so_long
`})
	if got := found.Settings.Bonus.Build; got != "make bonus" {
		t.Errorf("the bonus is built with %q", got)
	}
}

func TestTheTileSizeMayBeInAVariable(t *testing.T) {
	const opens = `void start(void) { g->map.pixel = 128; m = mlx_init(g->map.x * g->map.pixel, g->map.y * g->map.pixel, "", 0); w = get("a/wall.png"); }`
	for source, want := range map[string]int{opens: 128, opens + "void fit(void) { g->map.pixel = width / n; }": 32} {
		if got := studySprites(t, "wall.png", map[string]string{"main.c": source}).Settings.Rules.TileSize; got != want {
			t.Errorf("the tile size is %d, want %d", got, want)
		}
	}
}

func TestWhatIsDrawnWhereNoWallIsIsNoWall(t *testing.T) {
	found := studySprites(t, "wall.xpm stop.xpm walking_right.xpm", map[string]string{"main.c": `
void load(t_art *t) { t->wall = get("a/wall.xpm"); }
void load_player(t_art *t) { t->still = get("a/stop.xpm"); t->wright = get("a/walking_right.xpm"); }
void put(char c) { if (c == 'P') { draw(art.still); } }
void go(void) { if (map[y][x + 1] != '1') { x++; draw(art.wright); } }`})
	expectRoles(t, found, map[string]model.Role{"wall.xpm": model.Wall, "walking_right.xpm": model.Spawn})
}

func TestAGameMayDemandAnEnemyOrATrap(t *testing.T) {
	for check, want := range map[string]bool{
		`if (g->traps == 0) show_error("Add one");`:             true,
		`return (g->coins > 0 && g->exit == 1 && g->trap > 0);`: true,
		`if (g->traps > 0 && g->turn == 1) move(g);`:            false,
	} {
		found := studySprites(t, "", map[string]string{"a.ber": "111111\n1PCET1\n111111\n",
			"main.c": `void count(char c) { if (c == 'T') g->traps++; } int check(void) { ` + check + ` }`})
		if got := found.Settings.Rules.Declared().NeedsEnemy; got != want {
			t.Errorf("with %s a map needs a trap: %v", check, got)
		}
	}
}

func TestWeakWordsTurnNoFigureIntoFloorOrExit(t *testing.T) {
	found := studySprites(t, "ground.xpm door.xpm left1.xpm jump1.xpm back1.xpm back3.xpm space1.xpm enemies/e1.xpm", map[string]string{"main.c": `
void load(t_art *t) { t->ground = get("a/ground.xpm"); t->door = get("a/door.xpm"); t->e1 = get("a/enemies/e1.xpm"); }
void move_left(void) { path = "a/left1.xpm"; }
void move_up(void) { path = "a/jump1.xpm"; }
void attack(void) { back = get("a/back1.xpm"); back = get("a/back3.xpm"); }
void put_walls(void) { space = get("a/space1.xpm"); }`})
	expectRoles(t, found, map[string]model.Role{"ground.xpm": model.Floor, "left1.xpm": model.Spawn, "jump1.xpm": model.Spawn,
		"back1.xpm": model.Unknown, "space1.xpm": model.Unknown, "e1.xpm": model.Enemy})
}

func TestAPathMayBeOneFieldOfAString(t *testing.T) {
	found := studySprites(t, "wall.xpm old/wall.xpm hero.xpm hero_up.xpm hero_down.xpm enemy/hero_left.xpm", map[string]string{"main.c": `
void load(void) { add("brick :./a/old/wall.xpm:1"); add("a/hero.xpm,P"); add("a/hero_up.xpm"); add("a/hero_down.xpm"); add("a/enemy/hero_left.xpm"); }`})
	expectSprites(t, found, map[string]string{"wall": "old/wall.xpm", "player_north": "hero_up.xpm", "player_west": ""})
	expectRoles(t, found, map[string]model.Role{"wall.xpm": model.Wall, "hero.xpm": model.Spawn})
}

func TestNestedTestsPlaceNoWall(t *testing.T) {
	found := studySprites(t, "wall.xpm wall_a.xpm wall_c.xpm wall_f.xpm", map[string]string{"main.c": `
#define WALL "a/wall.xpm"
#define WALL_A "a/wall_a.xpm"
#define WALL_C "a/wall_c.xpm"
#define WALL_F "a/wall_f.xpm"
void put(int x, int y) {
	if (y == 0) { if (x == 0) draw(WALL_A); else if (x == last) draw(WALL_C); }
	else if (x == 0) draw(WALL_F);
}`})
	expectSprites(t, found, map[string]string{"wall_left": ""})
}

func TestAFoxThatTheMandatoryProgramLoadsIsThePlayer(t *testing.T) {
	found := studySprites(t, "fox.png dog.png", map[string]string{
		"Makefile":     "so_long:\n\tcc main.c -o so_long\nbonus:\n\tcc main_bonus.c -o so_long_bonus\n",
		"main.c":       `void load(void) { t = mlx_load_png("a/fox.png"); }`,
		"main_bonus.c": `void load(void) { t = mlx_load_png("a/fox.png"); u = mlx_load_png("a/dog.png"); }`})
	expectSprites(t, found, map[string]string{"player": "fox.png"})
	if player := found.Settings.Bonus.Sprites["player"]; player != "" {
		t.Errorf("the bonus has the player %s", player)
	}
}

func TestAVariableCalledTextHoldsATexture(t *testing.T) {
	found := studySprites(t, "egg_sit.png egg_scared.png", map[string]string{
		"main.c": `void load(void) { g->text = mlx_load_png("a/egg_sit.png"); g->other = mlx_load_png("a/egg_scared.png"); }`})
	expectSprites(t, found, map[string]string{"collectible": "egg_sit.png"})
}

func TestEachProgramTakesItsOwnPathsFromASharedHeader(t *testing.T) {
	found := studySprites(t, "wall.xpm floor.xpm q.xpm z.xpm", map[string]string{
		"Makefile": "so_long:\n\tcc main.c -o so_long\nbonus:\n\tcc bonus/*.c -o so_long_bonus\n",
		"game.h":   `#include "paths.h"`,
		"paths.h": `
#define WALL "a/wall.xpm"
#define FLOOR "a/floor.xpm"
#define B1 "a/q.xpm"
#define B2 "a/z.xpm"`,
		"main.c":       "#include \"game.h\"\nvoid load(t_art *t) { t->a = image(WALL); t->b = image(FLOOR); }",
		"bonus/main.c": "#include \"../game.h\"\nvoid load(t_art *t) { t->wall = image(B1); t->floor = image(B2); }",
		"bonus/move.c": "void move(void) {}",
	})
	expectSprites(t, found, map[string]string{"wall": "wall.xpm", "floor": "floor.xpm"})
	if got := found.Settings.Bonus.Sprites; got["wall"] != "a/q.xpm" || got["floor"] != "a/z.xpm" {
		t.Errorf("the bonus has the sprites %v", got)
	}
}

func TestTheBackgroundOfACounterIsNoFloor(t *testing.T) {
	root := t.TempDir()
	write(t, root, "Makefile", []byte("so_long:\n\tcc main.c -o so_long\n"))
	write(t, root, "main.c", []byte(`void load(t_art *t) { t->floor = image("floor.xpm"); t->wall = image("wall.xpm"); t->moves_bg = image("moves_bg.xpm"); }`))
	write(t, root, "floor.xpm", imageFile("floor.xpm", 64))
	write(t, root, "wall.xpm", imageFile("wall.xpm", 64))
	write(t, root, "moves_bg.xpm", []byte("/* XPM */\nstatic char *a[] = {\n\"192 32 1 1\",\n"))
	found, err := Game(t.Context(), root)
	if err != nil {
		t.Fatal(err)
	}
	expectRoles(t, found, map[string]model.Role{"floor.xpm": model.Floor, "moves_bg.xpm": model.Unknown})
}

func TestAnAnimalInTheEnemysSourceIsAnEnemy(t *testing.T) {
	found := studySprites(t, "hero.xpm dog_run.xpm cat_run.xpm", map[string]string{
		"main.c":  `void load(t_art *t) { t->player = image("a/hero.xpm"); t->cat = image("a/cat_run.xpm"); }`,
		"enemy.c": `void load_more(t_art *t) { t->dog = image("a/dog_run.xpm"); }`,
	})
	expectRoles(t, found, map[string]model.Role{"dog_run.xpm": model.Enemy, "cat_run.xpm": model.Spawn})
}

func TestATrapdoorIsNoTrap(t *testing.T) {
	found := studySprites(t, "trapdoor_closed.xpm trap_door_open.xpm spikes.xpm", map[string]string{"main.c": `
void load(t_art *t) {
	init(t, TRAP1, "a/trapdoor_closed.xpm");
	init(t, TRAP2, "a/trap_door_open.xpm");
	init(t, TRAP, "a/spikes.xpm");
}`})
	expectSprites(t, found, map[string]string{"exit": "trapdoor_closed.xpm", "exit_open": "trap_door_open.xpm"})
	expectRoles(t, found, map[string]model.Role{"spikes.xpm": model.Trap})
}

func TestATrapIsNoFacingOfAnEnemy(t *testing.T) {
	found := studySprites(t, "wall.xpm orc_left.xpm orc_right.xpm trap_up.xpm", map[string]string{"main.c": `
void load(t_art *t) {
	t->wall = load("a/wall.xpm");
	t->orc_left = load("a/orc_left.xpm");
	t->orc_right = load("a/orc_right.xpm");
	t->trap_up = load("a/trap_up.xpm");
}
int known(char c) { return c == '0' || c == '1' || c == 'C' || c == 'E' || c == 'P' || c == 'X'; }
void draw_enemy(char c) { if (c == 'X') put(art.orc_left); }`, "maps/a.ber": "111111\n1PCEX1\n111111\n"})
	expectSprites(t, found, map[string]string{"enemy_west": "orc_left.xpm", "enemy_east": "orc_right.xpm", "enemy_north": ""})
}

func TestASpriteWithOnlyOneSignIsAGuess(t *testing.T) {
	found := studySprites(t, "wall_bc.xpm sob.xpm zap.xpm zed.xpm floor.xpm", map[string]string{"main.c": `
void load(t_art *t) {
	t->wall_bc = load("a/wall_bc.xpm");
	t->zap = load("a/zap.xpm");
	t->player = load("a/zed.xpm");
	t->floor = load("a/floor.xpm");
}
void load_exit(t_art *t) { t->exit_bubble = load("a/sob.xpm"); }
void put(char c) {
	if (c == 'C') draw(art.zap);
	if (c == 'P') draw(art.player);
}`})
	for key, want := range map[string]bool{"wall": true, "exit": true, "collectible": true, "player": false, "floor": false} {
		if found.Settings.Sprites[key] == "" || found.Guessed["sprites."+key] != want {
			t.Errorf("the %s is %q, and a guess: %v", key, found.Settings.Sprites[key], !want)
		}
	}
}

func TestWhatIsLeftOfACollectibleIsNone(t *testing.T) {
	found := studySprites(t, "item.xpm item_open.xpm", map[string]string{"main.c": `
void load(t_art *t) { t->item = load("a/item.xpm"); t->item_open = load("a/item_open.xpm"); }`})
	expectRoles(t, found, map[string]model.Role{"item.xpm": model.Collectible, "item_open.xpm": model.Unknown})
}
