/* A library with faults of its own, as MiniLibX has. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static void *private_helper(void) { return malloc(30); }

void mlx_int_careless(void)
{
	char *unset = malloc(8);

	write(open("/dev/null", O_WRONLY), unset, 8);
	free(unset);
	for (int i = 0; i < 5; i++)
		private_helper();
}

void *mlx_new_image(void) { return malloc(88); }

void mlx_destroy_image(void *image) { free(image); }

int mlx_put_image_to_window(int *image) { return *image; }

void mlx_loop(void (*hook)(void)) { hook(); }
