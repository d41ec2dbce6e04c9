#include "so_long.h"

static void *load(t_game *game, char *path)
{
	int width, height;
	void *image = mlx_xpm_file_to_image(game->mlx, path, &width, &height);

	if (!image)
		fail(game, "An image is missing.");
	return image;
}

void load_images(t_game *game)
{
	game->wall = load(game, "textures/wall.xpm");
	game->floor = load(game, "textures/floor.xpm");
	game->player = load(game, "textures/player.xpm");
	game->coin = load(game, "textures/collectible.xpm");
	game->exit = load(game, "textures/exit.xpm");
}

int draw(t_game *game)
{
	for (int y = 0; y < game->height; y++)
		for (int x = 0; x < game->width; x++) {
			void *image = game->floor;
			if (x == game->x && y == game->y)
				image = game->player;
			else if (game->map[y][x] == '1')
				image = game->wall;
			else if (game->map[y][x] == 'C')
				image = game->coin;
			else if (game->map[y][x] == 'E')
				image = game->exit;
			mlx_put_image_to_window(game->mlx, game->window, image, x * TILE_SIZE, y * TILE_SIZE);
		}
	return 0;
}
