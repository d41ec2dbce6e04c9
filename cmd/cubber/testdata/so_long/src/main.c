#include "so_long.h"

static void quit(t_game *game, int code)
{
	void *images[] = {game->wall, game->floor, game->player, game->coin, game->exit};

	for (int y = 0; y < game->height; y++)
		free(game->map[y]);
	free(game->map);
	for (int i = 0; i < 5; i++)
		if (images[i])
			mlx_destroy_image(game->mlx, images[i]);
	if (game->mlx)
		mlx_destroy_display(game->mlx);
	exit(code);
}

void fail(t_game *game, const char *why)
{
	printf("Error\n%s\n", why);
	quit(game, 1);
}

static int on_close(t_game *game)
{
	quit(game, 0);
	return 0;
}

static int on_key(int key, t_game *game)
{
	int x = game->x + (key == 'd') - (key == 'a'), y = game->y + (key == 's') - (key == 'w');

	if (key == KEY_ESCAPE)
		quit(game, 0);
	if ((x == game->x && y == game->y) || game->map[y][x] == '1')
		return 0;
	game->x = x;
	game->y = y;
	printf("Moves: %d\n", ++game->moves);
	if (game->map[y][x] == 'C') {
		game->map[y][x] = '0';
		game->coins--;
	}
	if (game->map[y][x] == 'E') { /* Planted fault: coins may be left. */
		puts("You win!");
		quit(game, 0);
	}
	return draw(game);
}

int main(int argc, char **argv)
{
	t_game game = {0};

	if (argc != 2)
		fail(&game, "Give one map.");
	read_map(&game, argv[1]);
	check_map(&game);
	if (!(game.mlx = mlx_init()))
		fail(&game, "There is no display.");
	load_images(&game);
	game.window = mlx_new_window(game.mlx, game.width * TILE_SIZE, game.height * TILE_SIZE, "so_long");
	mlx_hook(game.window, 2, 1, on_key, &game);
	mlx_hook(game.window, 12, 1 << 15, draw, &game);
	mlx_hook(game.window, 17, 0, on_close, &game);
	draw(&game);
	return mlx_loop(game.mlx);
}
