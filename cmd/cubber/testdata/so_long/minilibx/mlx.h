/* Our own stand-in for the few calls of MiniLibX that this game makes. It has one window. */
#define KEY_ESCAPE 0xFF1B

void *mlx_init(void);
void *mlx_new_window(void *mlx, int width, int height, char *title);
void *mlx_xpm_file_to_image(void *mlx, char *path, int *width, int *height);
void mlx_put_image_to_window(void *mlx, void *window, void *image, int x, int y);
void mlx_hook(void *window, int event, int mask, int (*function)(), void *argument);
int mlx_loop(void *mlx);
void mlx_destroy_image(void *mlx, void *image);
void mlx_destroy_display(void *mlx);
