#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "mlx.h"

const char library[] = "MinilibX Error"; /* By this text a program is known to start as MiniLibX's do. */

static Window the_window;
static long hooked_events;
static struct {
	int (*function)();
	void *argument;
} hooks[LASTEvent];

void *mlx_init(void) { return XOpenDisplay(NULL); }

void *mlx_new_window(void *mlx, int width, int height, char *title)
{
	XSetWindowAttributes attributes = {.background_pixel = 0, .event_mask = 0xFFFFFF};
	Atom delete_window = XInternAtom(mlx, "WM_DELETE_WINDOW", False);
	XEvent event;

	the_window = XCreateWindow(mlx, DefaultRootWindow(mlx), 0, 0, width, height, 0, CopyFromParent, InputOutput,
				   CopyFromParent, CWBackPixel | CWEventMask, &attributes);
	XStoreName(mlx, the_window, title);
	XSetWMProtocols(mlx, the_window, &delete_window, 1);
	XMapRaised(mlx, the_window);
	XWindowEvent(mlx, the_window, ExposureMask, &event);
	return &the_window;
}

/* Reads XPM as Cubber writes it: opaque colours, whose keys have one or two characters. */
void *mlx_xpm_file_to_image(void *mlx, char *path, int *width, int *height)
{
	static unsigned colours[128][128];
	int colours_left = 0, key = 0, y = 0;
	XImage *image = NULL;
	char line[4096];
	FILE *file = fopen(path, "r");

	if (!file)
		return NULL;
	while (fgets(line, sizeof line, file)) {
		if (line[0] != '"')
			continue;
		if (!image) {
			sscanf(line + 1, "%d %d %d %d", width, height, &colours_left, &key);
			image = XCreateImage(mlx, DefaultVisual(mlx, 0), 24, ZPixmap, 0, calloc(*width * *height, 4), *width, *height, 32, 0);
		} else if (colours_left-- > 0) {
			sscanf(line + 1 + key, " c #%x", &colours[(int)line[1]][(int)line[key]]);
		} else {
			for (int x = 0; x < *width; x++)
				XPutPixel(image, x, y, colours[(int)line[x * key + 1]][(int)line[x * key + key]]);
			y++;
		}
	}
	fclose(file);
	return image;
}

void mlx_put_image_to_window(void *mlx, void *window, void *image, int x, int y)
{
	XImage *pixels = image;

	XPutImage(mlx, *(Window *)window, DefaultGC(mlx, 0), pixels, 0, 0, x, y, pixels->width, pixels->height);
}

void mlx_hook(void *window, int event, int mask, int (*function)(), void *argument)
{
	(void)window;
	hooked_events |= mask;
	hooks[event].function = function;
	hooks[event].argument = argument;
}

int mlx_loop(void *mlx)
{
	XEvent event;

	XSelectInput(mlx, the_window, hooked_events);
	for (;;) {
		XNextEvent(mlx, &event);
		int type = event.type == ClientMessage ? DestroyNotify : event.type;
		if (type >= LASTEvent || !hooks[type].function)
			continue;
		if (type == KeyPress)
			hooks[type].function((int)XLookupKeysym(&event.xkey, 0), hooks[type].argument);
		else
			hooks[type].function(hooks[type].argument);
	}
}

void mlx_destroy_image(void *mlx, void *image)
{
	(void)mlx;
	XDestroyImage((XImage *)image);
}

void mlx_destroy_display(void *mlx) { XCloseDisplay(mlx); }
