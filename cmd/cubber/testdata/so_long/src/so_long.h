/* The game in the manual's pictures. It has two planted faults, which the rehearsal finds. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "mlx.h"

#define TILE_SIZE 64

typedef struct s_game {
	char **map;
	int width, height, x, y, coins, moves;
	void *mlx, *window;
	void *wall, *floor, *player, *coin, *exit;
} t_game;

void read_map(t_game *game, const char *path);
void check_map(t_game *game);
void load_images(t_game *game);
int draw(t_game *game);
void fail(t_game *game, const char *why);
