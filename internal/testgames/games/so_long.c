/* A whole so_long. Each macro that it or window.h tests for plants one fault or one habit. */
#include "window.h"

#ifndef TILE
#define TILE 16
#endif

static char *map;
static int width, height, player, left, moves;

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

static void draw(void)
{
	static const uint32_t colours[128] = {['0'] = 0x305030, ['1'] = 0x808080, ['C'] = 0xF0D020, ['E'] = 0x2040E0, ['P'] = 0xE03030};

	for (int y = 0; y < picture->height; y++)
		for (int x = 0; x < picture->width; x++) {
			int at = y / TILE * (width + 1) + x / TILE;
			put_pixel(x, y, colours[at == player ? 'P' : map[at]]);
		}
	show_picture();
}

static void on_key(KeySym key, int down)
{
	int step = key == XK_a ? -1 : key == XK_d ? 1 : key == XK_w ? -width - 1 : key == XK_s ? width + 1 : 0;

	if (!down || !step || map[player + step] == '1')
		return;
	player += step;
	printf("Moves: %d\n", ++moves);
	if (map[player] == 'C') {
		map[player] = '0';
		left--;
	}
	if (map[player] == 'E' && !left)
		quit(0);
	draw();
}

static void on_frame(void) {}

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
	open_window(width * TILE, height * TILE);
#ifdef REFUSES_WITH_WINDOW
	usleep(300000);
	refuse("cannot load a sprite");
#endif
	draw();
	loop();
}
