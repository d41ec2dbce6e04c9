/* A window with a picture and a loop. It starts as MiniLibX's does, so that tests see what real games show. */
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef OTHER_LIBRARY
const char library[] = "MinilibX Error"; /* By this text a program is known to start as MiniLibX's do. */
#endif

static Display *display;
static Window window;
static XImage *picture;
static Atom delete_window;

static void on_key(KeySym key, int down);
static void on_frame(void);
static void quit(int code);

static void open_window(int width, int height);
static void loop(void);

#ifdef LOADS_SLOWLY
__attribute__((constructor)) static void load(void) { usleep(6300000); }
#endif

static void refuse(const char *why)
{
#ifdef REFUSES_SLOWLY
	usleep(400000);
#endif
#ifdef HANGS_ON_ERROR
	pause();
#endif
#ifdef OPENS_EMPTY_WINDOW_ON_ERROR
	open_window(0, 0);
#endif
#ifdef OPENS_WINDOW_BEFORE_ERROR
	open_window(32, 32);
	usleep(400000);
#endif
#ifdef PLAYS_ON_ERROR
	open_window(32, 32);
	loop();
#endif
#if defined(SHOUTS)
	printf("ERROR\n%s\n", why);
#elif defined(PREFIXES_ERROR)
	printf("game: Error: %s\n", why);
#else
	printf("Error\n%s\n", why);
#endif
#ifdef CRASHES_AFTER_ERROR
	*(volatile int *)NULL = 0;
#endif
#ifdef RECURSES_AFTER_ERROR
	void (*volatile again)(const char *) = refuse;
	close(STDOUT_FILENO);
	again(why);
#endif
#ifdef FREES_TWICE_AFTER_ERROR
	char *twice = strdup(why);
	free(twice);
	free(twice);
#endif
#ifdef LEAKS_AFTER_ERROR
	for (int i = 0; i < 5; i++)
		memset(malloc(100), 1, 100);
#endif
#ifdef HOLDS_MAP_AFTER_ERROR
	exit(1);
#endif
	quit(1);
}

static void open_window(int width, int height)
{
	XSetWindowAttributes attributes = {.background_pixel = 0, .event_mask = 0xFFFFFF};
	XEvent event;

	if (!(display = XOpenDisplay(NULL)))
		refuse("no display");
	window = XCreateWindow(display, DefaultRootWindow(display), 0, 0, width, height, 0, CopyFromParent, InputOutput,
			       CopyFromParent, CWBackPixel | CWEventMask, &attributes);
	delete_window = XInternAtom(display, "WM_DELETE_WINDOW", False);
	XSetWMProtocols(display, window, &delete_window, 1);
#ifdef LIKE_MLX42 /* Its window answers pings, and has its last event mask from the start. */
	XSetWMProtocols(display, window, (Atom[]){delete_window, XInternAtom(display, "_NET_WM_PING", False)}, 2);
	XSelectInput(display, window, KeyPressMask | KeyReleaseMask | ExposureMask);
#endif
	XMapRaised(display, window);
	XWindowEvent(display, window, ExposureMask, &event);
	picture = XCreateImage(display, DefaultVisual(display, 0), 24, ZPixmap, 0, calloc((size_t)width * height, 4), width, height, 32, 0);
#ifdef SECOND_WINDOW /* It lies beside the first, and never gets its last event mask. */
	XMapRaised(display, XCreateWindow(display, DefaultRootWindow(display), width, 0, 9, 9, 0, CopyFromParent, InputOutput,
					  CopyFromParent, CWBackPixel | CWEventMask, &attributes));
#endif
#ifdef STOPS_KEY_REPEAT
	XAutoRepeatOff(display);
#endif
}

static void put_pixel(int x, int y, uint32_t colour) { ((uint32_t *)picture->data)[(size_t)y * picture->width + x] = colour; }

static void show_picture(void)
{
	XPutImage(display, window, DefaultGC(display, 0), picture, 0, 0, 0, 0, picture->width, picture->height);
	XFlush(display);
}

static void close_window(void)
{
	if (picture)
		XDestroyImage(picture);
	if (display)
		XCloseDisplay(display);
}

static void handle_key(KeySym key, int down)
{
#ifdef LEAKS_ON_KEYS
	memset(malloc(64 << 10), 1, 64 << 10);
#endif
#ifdef FREES_ON_KEYS
	for (int i = 0; i < 100; i++) {
		char *volatile text = malloc(8);
		free(text);
	}
#endif
#ifdef CRASHES_ON_A_KEY
	if (key == XK_p)
		*(volatile int *)NULL = 0;
#endif
#ifndef DEAD_ESCAPE
	if (key == XK_Escape) {
#ifdef CRASHES_ON_ESCAPE
		abort();
#endif
#ifdef FADES_OUT
		usleep(2000000);
#endif
#ifdef LEAKS_ON_ESCAPE
		memset(malloc(100), 1, 100);
#endif
		quit(0);
	}
#endif
	on_key(key, down);
}

static void loop(void)
{
	XEvent event;

#ifdef WAITS_FOR_FOCUS
	XSelectInput(display, window, FocusChangeMask | KeyPressMask);
	XWindowEvent(display, window, FocusChangeMask, &event);
#endif
	XSelectInput(display, window, KeyPressMask | KeyReleaseMask | ExposureMask);
	for (;; usleep(5000)) {
		while (XPending(display)) {
			XNextEvent(display, &event);
			if (event.type == KeyPress || event.type == KeyRelease)
				handle_key(XkbKeycodeToKeysym(display, event.xkey.keycode, 0, 0), event.type == KeyPress);
#ifndef NEVER_REDRAWS
			if (event.type == Expose)
				show_picture();
#endif
#ifdef LIKE_MLX42
			if (event.type == ClientMessage && (Atom)event.xclient.data.l[0] != delete_window) {
				event.xclient.window = DefaultRootWindow(display);
				XSendEvent(display, event.xclient.window, False, SubstructureNotifyMask | SubstructureRedirectMask, &event);
			}
#endif
#ifndef DEAD_CLOSE
			if (event.type == ClientMessage && (Atom)event.xclient.data.l[0] == delete_window)
				quit(0);
#endif
		}
		on_frame();
#ifdef CRASHES_AT_WIDTH /* It does so in its first frame, in a window of that many pixels. */
		if (picture->width == CRASHES_AT_WIDTH)
			*(volatile int *)NULL = 0;
#endif
	}
}
