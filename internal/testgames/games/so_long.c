/* A whole so_long. Each macro that it or window.h tests for plants one fault or one habit. */
#include "window.h"

#ifndef TILE
#define TILE 16
#endif
#ifndef BAR /* the height of a bar above the map */
#define BAR 0
#endif
#ifndef KEYS /* up, left, down, right */
#define KEYS XK_w, XK_a, XK_s, XK_d
#endif
#ifndef WINS_WITH_LEFT /* how many collectibles the exit overlooks */
#define WINS_WITH_LEFT 0
#endif
#ifndef MENU /* how many pages come before the level */
#define MENU 0
#endif
#define SPRITE 8

static char *map;
static int width, height, player, left, moves;
static int previous, glide, held, held_for, has_won, in_menu = MENU;
static uint32_t sprites[128][SPRITE][SPRITE];

static void quit(int code)
{
	close_window();
	free(map);
	exit(code);
}

static int count(const char *text, char tile)
{
	int found = 0;

	for (; *text; text++)
		found += *text == tile;
	return found;
}

static void read_map(const char *name)
{
	size_t length = strlen(name), capacity = 0;
	FILE *file;

	if (length < 5 || strcmp(name + length - 4, ".ber") || name[length - 5] == '/')
		refuse("the name must end in .ber");
#ifdef REFUSES_HYPHEN
	if (strchr(strrchr(name, '/'), '-'))
		refuse("the name has a hyphen");
#endif
	if (!(file = fopen(name, "r")))
		refuse("cannot open the map");
	ssize_t size = getdelim(&map, &capacity, 0, file);
	fclose(file);
	if (size <= 0 || strlen(map) != (size_t)size)
		refuse("cannot read the map");
	if (map[size - 1] == '\n')
		map[--size] = 0;
	width = strcspn(map, "\n");
	height = count(map, '\n') + 1;
#ifdef LEAST_COLUMNS
	if (width < LEAST_COLUMNS)
		refuse("too narrow");
#endif
#ifdef NEEDS_ENEMY
	if (!strchr(map, 'X'))
		refuse("no enemy");
	*strchr(map, 'X') = '0';
#endif
	if (strspn(map, "01CEP\n") != (size_t)size)
		refuse("unknown tile");
	if (size != (width + 1) * height - 1)
		refuse("not a rectangle");
}

static void check_way(void)
{
	char *tiles = strdup(map);
	int *queue = malloc(sizeof(int) * strlen(map)), end = 0, steps[] = {-1, 1, -width - 1, width + 1};

	queue[end++] = player;
	for (int i = 0; i < end; i++)
		for (int s = 0; s < 4; s++) {
			int next = queue[i] + steps[s];
			if (strchr("0CE", tiles[next])) {
				tiles[next] = '1';
#ifdef PARSER_STOPS_AT_EXIT
				if (map[next] == 'E')
					continue;
#endif
				queue[end++] = next;
			}
		}
	int missed = count(tiles, 'C') + count(tiles, 'E');
	free(tiles);
	free(queue);
	if (missed)
		refuse("no path");
}

static void check_map(void)
{
	for (int y = 0; y < height; y++)
		for (int x = 0; x < width; x++) {
			char tile = map[y * (width + 1) + x];
			if (tile == '\n' || (tile != '1' && (!x || !y || x == width - 1 || y == height - 1)))
				refuse("open border");
		}
	if (count(map, 'P') != 1 || count(map, 'E') != 1 || !(left = count(map, 'C')))
		refuse("wrong counts");
	player = strchr(map, 'P') - map;
	check_way();
	map[player] = '0';
}

#ifdef SPRITES
/* Reads the sprites, which are XPM files with one letter for each colour. Black is transparent. */
static void load_sprites(void)
{
	static const char *names[128] = {['0'] = "floor", ['1'] = "wall", ['C'] = "coin", ['E'] = "door", ['O'] = "door_open", ['P'] = "hero"};
	char line[64], letter;

	for (int tile = 0; tile < 128; tile++) {
		uint32_t colours[128] = {0}, colour;
		if (!names[tile])
			continue;
		snprintf(line, sizeof line, "games/sprites/%s.xpm", names[tile]);
		FILE *file = fopen(line, "r");
		if (!file)
			refuse("cannot load a sprite");
		for (int y = 0; fgets(line, sizeof line, file);) {
			if (sscanf(line, "\"%c c #%x", &letter, &colour) == 2)
				colours[(int)letter] = colour;
			else if (line[0] == '"' && !strchr(line, ' '))
				for (int x = 0, row = y++; x < SPRITE; x++)
					sprites[tile][row][x] = colours[(int)line[x + 1]];
		}
		fclose(file);
	}
}
#endif

static uint32_t colour_of(int tile, int x, int y)
{
#ifdef SPRITES
	return sprites[tile == 'E' && !left ? 'O' : tile][y * SPRITE / TILE][x * SPRITE / TILE];
#else
	static const uint32_t colours[128] = {['0'] = 0x305030, ['1'] = 0x808080, ['C'] = 0xF0D020, ['E'] = 0x2040E0, ['P'] = 0xE03030};

	return colours[tile];
#endif
}

static void draw_tile(int tile, int left_edge, int top_edge)
{
	for (int y = 0; y < TILE; y++)
		for (int x = 0; x < TILE; x++)
			if (colour_of(tile, x, y))
				put_pixel(left_edge + x, BAR + top_edge + y, colour_of(tile, x, y));
}

static void draw(void)
{
	for (int y = 0; y < height; y++)
		for (int x = 0; x < width; x++) {
			draw_tile('0', x * TILE, y * TILE);
			draw_tile(map[y * (width + 1) + x], x * TILE, y * TILE);
		}
	int from = glide ? previous : player;
	int x = player % (width + 1) * (TILE - glide) + from % (width + 1) * glide;
	int y = player / (width + 1) * (TILE - glide) + from / (width + 1) * glide;
	draw_tile('P', x, y);
#ifdef DRAWS_COUNT
	put_pixel(moves % picture->width, 0, 0xFFFFFF);
#endif
	if (in_menu)
		memset(picture->data, 0x40, (size_t)picture->bytes_per_line * picture->height / 2);
	show_picture();
}

static void count_move(void)
{
#ifdef COUNTS_TWICE
	moves++;
#endif
	moves++;
#if !defined(NO_COUNT) && !defined(DRAWS_COUNT)
	printf("Moves: %d\n", moves);
#endif
}

static void win(void)
{
#if defined(CRASHES_ON_WIN)
	abort();
#elif defined(STAYS_AFTER_WIN)
	has_won = 1;
#elif defined(WALKS_AFTER_WIN)
	for (int x = 0; x < picture->width && BAR; x++)
		put_pixel(x, 1, 0xFFFFFF);
#elif !defined(CANNOT_BE_WON)
	quit(0);
#endif
}

static int blocks(int step)
{
	int to = player + step;

#ifdef THROUGH_WALLS /* Its value says for which steps. */
	if (THROUGH_WALLS && to >= 0 && to < (width + 1) * height - 1 && map[to] == '1')
		return 0;
#endif
#ifdef EXIT_BLOCKS
	if (map[to] == 'E' && left)
		return 1;
#endif
#ifdef CANNOT_GO_LEFT
	if (step == -1)
		return 1;
#endif
	return to < 0 || to >= (width + 1) * height - 1 || map[to] == '1' || map[to] == '\n';
}

static void walk(int step)
{
	if (!step || glide || has_won || in_menu)
		return;
	if (blocks(step)) {
#ifdef COUNTS_BUMPS
		count_move();
#endif
		return;
	}
	previous = player;
	player += step;
	count_move();
#ifdef COUNTS_SMALL_STEPS
	count_move();
	count_move();
#endif
	if (map[player] == 'C') {
		map[player] = '0';
		left--;
	}
	if (map[player] == 'E' && left <= WINS_WITH_LEFT)
		win();
#ifdef ERASES_EXIT_GOING_UP
	if (map[player] == 'E' && left && step < -1)
		map[player] = '0';
#endif
#ifdef GLIDES
	glide = TILE - 1;
#endif
	draw();
}

static void on_key(KeySym key, int down)
{
	static const KeySym keys[] = {KEYS};
	int step = key == keys[0] ? -width - 1 : key == keys[1] ? -1 : key == keys[2] ? width + 1 : key == keys[3] ? 1 : 0;

	if (in_menu && key == XK_Return) {
		in_menu--;
		draw();
	}
#if defined(NEEDS_HOLDING)
	held = down ? step : 0;
	held_for = 0;
#elif defined(MOVES_ON_PRESS_AND_RELEASE)
	(void)down;
	walk(step);
#elif defined(MOVES_ON_RELEASE)
	walk(down ? 0 : step);
#else
	walk(down ? step : 0);
#endif
}

static void on_frame(void)
{
	if (held && ++held_for % 8 == 0)
		walk(held);
	if (glide) {
		glide--;
		draw();
	}
}

int main(int argc, char **argv)
{
#ifdef IGNORES_ARGUMENT_COUNT
	(void)argc;
#else
	if (argc != 2)
		refuse("give one map");
#endif
	read_map(argv[1]);
	check_map();
#ifdef SAYS_ERROR_AND_PLAYS
	puts("Error");
#endif
#ifdef MOST_ROWS
	if (height > MOST_ROWS)
		abort();
#endif
	if (width * TILE > 2560 || height * TILE > 1440)
		refuse("the map is larger than the screen");
#ifdef SPRITES
	load_sprites();
#endif
	open_window(width * TILE, height * TILE + BAR);
#ifdef REFUSES_WITH_WINDOW
	usleep(300000);
	refuse("cannot load a sprite");
#endif
	draw();
	loop();
}
