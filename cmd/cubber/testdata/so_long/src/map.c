#include "so_long.h"

void read_map(t_game *game, const char *path)
{
	size_t length = strlen(path), capacity = 0;
	char *line = NULL;
	FILE *file;

	if (length < 5 || strcmp(path + length - 4, ".ber") || path[length - 5] == '/')
		fail(game, "The name must end in .ber.");
	if (!(file = fopen(path, "r")))
		fail(game, "The map cannot be opened.");
	while (getline(&line, &capacity, file) > 0) {
		game->map = realloc(game->map, (game->height + 1) * sizeof *game->map);
		game->map[game->height++] = strndup(line, strcspn(line, "\n"));
	}
	free(line);
	int unreadable = ferror(file);
	fclose(file);
	if (unreadable)
		fail(game, "The map cannot be read.");
}

/* Counts the coins and exits that can be reached. */
static int reach(t_game *game, char *seen, int x, int y)
{
	char tile = game->map[y][x];

	if (tile == '1' || seen[y * game->width + x])
		return 0;
	seen[y * game->width + x] = 1;
	return (tile == 'C' || tile == 'E') + reach(game, seen, x + 1, y) + reach(game, seen, x - 1, y) +
	       reach(game, seen, x, y + 1) + reach(game, seen, x, y - 1);
}

void check_map(t_game *game)
{
	int players = 0, exits = 0;

	game->width = strlen(game->map[0]); /* Planted fault: an empty file has no first row. */
	for (int y = 0; y < game->height; y++) {
		if ((int)strlen(game->map[y]) != game->width)
			fail(game, "The map is not a rectangle.");
		for (int x = 0; x < game->width; x++) {
			char tile = game->map[y][x];
			if (!strchr("01CEP", tile))
				fail(game, "The map has an unknown letter.");
			if (tile != '1' && (!x || !y || x == game->width - 1 || y == game->height - 1))
				fail(game, "The map is not closed.");
			game->coins += tile == 'C';
			exits += tile == 'E';
			if (tile == 'P') {
				players++;
				game->x = x;
				game->y = y;
			}
		}
	}
	if (players != 1 || exits != 1 || !game->coins)
		fail(game, "The map needs one player, one exit and a coin.");
	if (game->width * TILE_SIZE > 2560 || game->height * TILE_SIZE > 1440)
		fail(game, "The map is larger than the screen.");
	char *seen = calloc(game->height, game->width);
	int reached = reach(game, seen, game->x, game->y);
	free(seen);
	if (reached != game->coins + 1)
		fail(game, "There is no path.");
}
