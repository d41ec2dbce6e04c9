/* A whole cub3D. Each macro that it or window.h tests for plants one fault or one habit. */
#include "window.h"
#include <math.h>

#ifndef DEGREES
#define DEGREES 66
#endif
#ifndef SPAWN_AT /* Where in its cell the player starts. */
#define SPAWN_AT 0.5
#endif
#ifndef SHOWS /* The texture that is seen when looking north, east, south and west. */
#define SHOWS "NESW"
#endif
#ifndef FACES /* The way in which N, E, S and W start. */
#define FACES "NESW"
#endif
#ifndef MIRRORS /* The ways of looking in which textures are mirrored. */
#define MIRRORS ""
#endif
#ifndef KEYS /* Forward, back, left and right. */
#define KEYS "wsad"
#endif

#ifdef PAINTED_BUTTONS /* They lie in the middle, and are not of one colour. */
enum { BUTTONS_LEFT = 115, GRAIN = 31 };
#else
enum { BUTTONS_LEFT = 30, GRAIN = 1 };
#endif

enum { WIDTH = 320, HEIGHT = 240, MOST_PIXELS = 1024, ELEMENTS = 6, FLOOR = 4, CEILING = 5 };

static const char compass[] = "NESW", *const elements[ELEMENTS] = {"NO", "EA", "SO", "WE", "F", "C"};

static struct texture {
	int width, height;
	uint32_t *pixels;
} textures[4];
static uint32_t colours[ELEMENTS];
static char *text, **rows;
static int row_count, held[6], in_menu, has_moved = 1;
static double player_x, player_y, angle; /* Clockwise from north. */

static void quit(int code)
{
	close_window();
	for (int i = 0; i < 4; i++)
		free(textures[i].pixels);
	free(rows);
	free(text);
	exit(code);
}

static int has_ending(const char *name, const char *ending)
{
	size_t length = strlen(name);

	return length > 4 && !strcmp(name + length - 4, ending) && name[length - 5] != '/';
}

/* It returns NULL unless the file is text. */
static char *read_file(const char *name)
{
	FILE *file = fopen(name, "r");
	char *content = NULL;
	size_t capacity = 0;

	if (!file)
		return NULL;
	ssize_t size = getdelim(&content, &capacity, 0, file);
	fclose(file);
	if (size > 0 && strlen(content) == (size_t)size)
		return content;
	free(content);
	return NULL;
}

static char *next_string(char **rest)
{
	strsep(rest, "\"");
	return strsep(rest, "\"");
}

static int decode_xpm(char *rest, struct texture *t)
{
	static uint32_t palette[1 << 16];
	int count, letters;
	unsigned char *line = (unsigned char *)next_string(&rest);

	if (!line || sscanf((char *)line, "%d %d %d %d", &t->width, &t->height, &count, &letters) != 4 || letters < 1 || letters > 2 ||
	    t->width < 1 || t->height < 1 || t->width > MOST_PIXELS || t->height > MOST_PIXELS)
		return 0;
	while (count-- > 0) {
		if (!(line = (unsigned char *)next_string(&rest)) || strlen((char *)line) < (size_t)letters)
			return 0;
		char *hex = strchr((char *)line + letters, '#');
		palette[line[0] << 8 | line[letters - 1]] = hex ? strtoul(hex + 1, NULL, 16) : 0;
	}
	t->pixels = malloc(sizeof(uint32_t) * t->width * t->height);
	for (int y = 0; y < t->height; y++) {
		if (!(line = (unsigned char *)next_string(&rest)) || strlen((char *)line) != (size_t)t->width * letters)
			return 0;
		for (int x = 0; x < t->width; x++, line += letters)
			t->pixels[y * t->width + x] = palette[line[0] << 8 | line[letters - 1]];
	}
	return 1;
}

static void read_texture(char *path, struct texture *t)
{
	for (char *end = path + strlen(path); end > path && end[-1] == ' ';)
		*--end = 0;
#ifdef TEXTURES_IN /* The only folder from which it takes textures. */
	if (strncmp(path, TEXTURES_IN, strlen(TEXTURES_IN)) || strchr(path + strlen(TEXTURES_IN), '/'))
		refuse("a texture lies in another folder");
#endif
	char *content = has_ending(path, ".xpm") ? read_file(path) : NULL;
	int is_read = content && decode_xpm(content, t);

	free(content);
	if (!is_read)
		refuse("cannot load a texture");
#ifdef CRASHES_AT_OTHER_SIZES
	if (t->width != 64 || t->height != 64)
		abort();
#endif
#ifdef REFUSES_OTHER_SIZES
	if (t->width != 64 || t->height != 64)
		refuse("textures must be 64 by 64");
#endif
}

static uint32_t read_colour(char *value)
{
	uint32_t colour = 0;

	for (int i = 0; i < 3; i++) {
		value += strspn(value, " ");
		if (*value < '0' || *value > '9')
			refuse("a colour needs three numbers");
		long number = strtol(value, &value, 10);
		value += strspn(value, " ");
		if (number > 255 || *value++ != (i < 2 ? ',' : 0))
			refuse("a colour needs three numbers from 0 to 255");
#ifdef SWAPS_RED_AND_BLUE
		colour |= number << 8 * i;
#else
		colour = colour << 8 | number;
#endif
	}
	return colour;
}

/* It returns the text after the header. */
static char *read_header(char *rest)
{
	for (int found = 0; found != (1 << ELEMENTS) - 1;) {
		char *line = strsep(&rest, "\n");
		int i = 0;

		if (!rest)
			refuse("the file ends too early");
		line += strspn(line, " ");
		if (!*line)
			continue;
		char *name = strsep(&line, " ");
		while (i < ELEMENTS && strcmp(name, elements[i]))
			i++;
		if (i == ELEMENTS || !line || found & 1 << i)
			refuse("an element is unknown, empty, repeated or missing");
		found |= 1 << i;
		if (i < FLOOR)
			read_texture(line + strspn(line, " "), &textures[i]);
		else
			colours[i] = read_colour(line);
	}
	return rest + strspn(rest, "\n");
}

static char tile_at(int x, int y) { return x < 0 || y < 0 || y >= row_count || strnlen(rows[y], x + 1) <= (size_t)x ? ' ' : rows[y][x]; }

static void check_map(void)
{
	int players = 0;

	for (int y = 0; y < row_count; y++)
		for (int x = 0; rows[y][x]; x++) {
			const char *spawn = strchr(compass, rows[y][x]);

			if (strchr("1 ", rows[y][x]))
				continue;
			if (!spawn && rows[y][x] != '0')
				refuse("unknown tile");
			if (tile_at(x - 1, y) == ' ' || tile_at(x + 1, y) == ' ' || tile_at(x, y - 1) == ' ' || tile_at(x, y + 1) == ' ')
				refuse("the map is open");
			if (spawn) {
				players++;
				player_x = x + SPAWN_AT, player_y = y + SPAWN_AT;
				angle = (strchr(compass, FACES[spawn - compass]) - compass) * M_PI / 2;
			}
		}
	if (players != 1)
		refuse("the map needs one player");
}

static void read_scene(const char *name)
{
	if (!has_ending(name, ".cub"))
		refuse("the name must end in .cub");
	if (!(text = read_file(name)))
		refuse("cannot read the scene");
	char *rest = read_header(text);
	rows = malloc(sizeof(char *) * (strlen(rest) + 1));
	while (rest && *rest && *rest != '\n')
		rows[row_count++] = strsep(&rest, "\n");
	if (rest && rest[strspn(rest, "\n")])
		refuse("the map must be last, and have no empty line");
	check_map();
}

static int is_solid(double x, double y) { return strchr("1 ", tile_at(floor(x), floor(y))) != NULL; }

/* It returns the distance in lengths of the ray, the way of looking at the face, and how far along the face the ray ends. */
static double cast(double dx, double dy, int *way, double *along)
{
	int x = player_x, y = player_y;
	double distance;

	do {
		double to_x = fabs((x + (dx > 0) - player_x) / dx), to_y = fabs((y + (dy > 0) - player_y) / dy);
		if (to_x < to_y)
			x += dx > 0 ? 1 : -1, distance = to_x, *way = dx > 0 ? 1 : 3;
		else
			y += dy > 0 ? 1 : -1, distance = to_y, *way = dy > 0 ? 2 : 0;
	} while (!is_solid(x, y));
	*along = *way % 2 ? player_y + distance * dy - y : player_x + distance * dx - x;
	if ((*way >= 2) != (strchr(MIRRORS, compass[*way]) != NULL))
		*along = 1 - *along;
	return fmax(distance, 1e-3);
}

static uint32_t texel(const struct texture *t, double across, double down)
{
	int width = t->width, height = t->height;

#ifdef ASSUMES_SIZE
	width = height = ASSUMES_SIZE;
#endif
#ifdef SHOWS_HALF
	across /= 2;
#endif
#ifdef UPSIDE_DOWN
	down = 1 - down;
#endif
	int x = fmin(across * width, width - 1), y = fmin(down * height, height - 1);
#ifdef BLACK_BEYOND_TEXTURE
	if (x >= t->width)
		return 0;
#endif
	uint32_t pixel = t->pixels[(y * t->width + x) % (t->width * t->height)];
#ifdef SWAPS_RED_AND_BLUE_OF_WALLS
	pixel = (pixel & 0xFF) << 16 | (pixel & 0xFF00) | (pixel >> 16 & 0xFF);
#endif
	return pixel;
}

static uint32_t lit(uint32_t colour, double distance, int way)
{
#ifdef FOG /* The colour that far things fade to. */
	double near = (way % 2 ? 0.6 : 1) / (1 + distance / 5);
	uint32_t mixed = 0;

	for (int shift = 0; shift < 24; shift += 8)
		mixed |= (uint32_t)((colour >> shift & 255) * near + (FOG >> shift & 255) * (1 - near)) << shift;
	return mixed;
#else
	(void)distance, (void)way;
	return colour;
#endif
}

static void draw_column(int x)
{
	double side = 2 * (x + 0.5) / WIDTH - 1, half = DEGREES * M_PI / 360, slope = side * tan(half), along;
	int way, surfaces[] = {CEILING, FLOOR};

#ifdef EVEN_ANGLES
	slope = tan(side * half);
#endif
#ifdef MIRRORS_THE_MAP
	slope = -slope;
#endif
#ifdef SWAPS_FLOOR_AND_CEILING
	surfaces[0] = FLOOR, surfaces[1] = CEILING;
#endif
	double distance = cast(sin(angle) + cos(angle) * slope, sin(angle) * slope - cos(angle), &way, &along);
#ifdef FISHEYE
	distance *= hypot(1, slope);
#endif
	const struct texture *t = &textures[strchr(compass, SHOWS[way]) - compass];
	for (int y = 0; y < HEIGHT; y++) {
		double below = (y + 0.5) / HEIGHT - 0.5, down = below * distance + 0.5;
		if (down >= 0 && down < 1)
			put_pixel(x, y, lit(texel(t, along, down), distance, way));
#ifdef HAS_SKY
		else if (below < 0)
			put_pixel(x, y, 0x4080E0 + 0x010100 * ((x * 7 + y * 13) % 64));
#endif
		else
			put_pixel(x, y, lit(colours[surfaces[below > 0]], 0.5 / fabs(below), 0));
	}
}

static void fill(int left, int top, int width, int height, uint32_t colour)
{
	for (int i = 0; i < width * height; i++)
		put_pixel(left + i % width, top + i / width, colour);
}

static void draw_button(int top, uint32_t colour)
{
	for (int i = 0; i < 90 * 30; i++)
		put_pixel(BUTTONS_LEFT + i % 90, top + i / 90, colour + i % GRAIN);
}

static void draw(void)
{
	for (int x = 0; x < WIDTH; x++)
		draw_column(x);
#ifdef HAS_HUD /* A minimap, a weapon and a cross. */
	for (int i = 0; i < 16 * 16; i++)
		fill(4 + i % 16 * 6, 4 + i / 16 * 6, 6, 6, is_solid(i % 16, i / 16) ? 0x2040E0 : 0xF0F0F0);
	fill(WIDTH / 2 - 25, HEIGHT / 2 + 15, 50, HEIGHT / 2 - 15, 0x905020);
	fill(WIDTH / 2 - 4, HEIGHT / 2, 9, 1, 0xFFFFFF);
	fill(WIDTH / 2, HEIGHT / 2 - 4, 1, 9, 0xFFFFFF);
#endif
#ifdef LARGE_MINIMAP /* It is higher than the walls below it. */
	fill(4, 4, 90, 70, 0x2040E0);
#endif
	if (in_menu) {
		fill(0, 0, WIDTH, HEIGHT, 0x203060);
		draw_button(50, 0xE0E0E0);  /* Quit. */
		draw_button(170, 0x30C050); /* Play. */
	}
	show_picture();
}

static void on_key(KeySym key, int down)
{
	const KeySym keys[] = {KEYS[0], KEYS[1], KEYS[2], KEYS[3], XK_Left, XK_Right};

#ifdef MENU_KEY
	if (in_menu && key == MENU_KEY)
		in_menu = 0, has_moved = 1;
#endif
	for (int i = 0; i < 6; i++)
		if (key == keys[i] && !in_menu)
			held[i] = down;
}

static void read_clicks(void)
{
#ifdef MENU_BUTTONS /* They come over a connection of their own, since the loop drops them. */
	static Display *mouse;
	XEvent event;

	if (!mouse)
		XSelectInput(mouse = XOpenDisplay(NULL), window, ButtonPressMask | ButtonReleaseMask);
#ifdef POLLS_THE_MOUSE /* As in MLX42, it asks once a frame where the pointer is, and whether its button is down. */
	static int is_down;
	int x, y, other;

	while (XCheckMaskEvent(mouse, ButtonPressMask | ButtonReleaseMask, &event))
		is_down = event.type == ButtonPress;
	if (is_down && XQueryPointer(mouse, window, &(Window){0}, &(Window){0}, &other, &other, &x, &y, &(unsigned){0})) {
#else
	while (XCheckMaskEvent(mouse, ButtonPressMask, &event)) {
		int x = event.xbutton.x, y = event.xbutton.y;
#endif
		if (in_menu && x >= BUTTONS_LEFT && x < BUTTONS_LEFT + 90 && y >= 50 && y < 80)
			quit(0);
		if (in_menu && x >= BUTTONS_LEFT && x < BUTTONS_LEFT + 90 && y >= 170 && y < 200)
			in_menu = 0, has_moved = 1;
	}
#endif
}

static void on_frame(void)
{
	double ahead = 0.03 * (held[0] - held[1]), right = 0.03 * (held[3] - held[2]), turn = 0.015 * (held[5] - held[4]);

#ifdef TURNS_THE_WRONG_WAY
	turn = -turn;
#endif
#ifdef MIRRORS_THE_MAP
	turn = -turn, right = -right;
#endif
	double dx = ahead * sin(angle) + right * cos(angle), dy = right * sin(angle) - ahead * cos(angle);
	if (!is_solid(player_x + 3 * dx, player_y) && !is_solid(player_x + dx, player_y))
		player_x += dx;
	if (!is_solid(player_x, player_y + 3 * dy) && !is_solid(player_x, player_y + dy))
		player_y += dy;
	angle += turn;
	read_clicks();
	if (has_moved || ahead || right || turn)
		draw();
	has_moved = 0;
}

int main(int argc, char **argv)
{
#ifdef IGNORES_ARGUMENT_COUNT
	(void)argc;
#else
	if (argc != 2)
		refuse("give one scene");
#endif
	read_scene(argv[1]);
#ifdef IGNORES_COLOURS
	colours[FLOOR] = 0x804000, colours[CEILING] = 0x0000FF;
#endif
	open_window(WIDTH, HEIGHT);
#if defined(MENU_KEY) || defined(MENU_BUTTONS)
	in_menu = 1;
#endif
	loop();
}
