/* Its argument names a fault. The test finds each fault's line by that name. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int length(const char *text);
char *new_text(void);
void mlx_int_careless(void);
void *mlx_new_image(void);
void mlx_destroy_image(void *image);
int mlx_put_image_to_window(int *image);
void mlx_loop(void (*hook)(void));

static const char *fault;
static char *held;

static int is(const char *name) { return !strcmp(fault, name); }

static int deeper(int depth) { volatile char room[200] = {1}; return depth + room[0]; }

static int descend(int depth) { return descend(deeper(depth)) + 1; } /* "recursion" */

static void chatter(void)
{
	for (int i = 0; i < 2000; i++)
		puts("a line that fills the output");
}

static void checkErrors(void)
{
	char *text = malloc(4);
	volatile int number = INT_MAX;

	if (is("null")) length(NULL);
	if (is("null-image")) mlx_put_image_to_window(NULL);
	if (is("twice")) { free(text); free(text); }
	if (is("old-image")) { void *image = mlx_new_image(); mlx_destroy_image(image); mlx_put_image_to_window(image); }
	if (is("overflow")) text[4] = 1;
	if (is("damage")) { char *first = malloc(9000); held = malloc(9000); for (int i = 0; i < 9016; i++) first[i] = 1; }
	if (fault[0] == 'd') free(held); /* malloc notices the damage only here. */
	if (is("unset")) number = text[1] ? puts("a") : puts("b");
	if (is("leak")) for (int i = 0; i < 5; i++) new_text();
	if (is("lost-image")) for (int i = 0; i < 5; i++) mlx_new_image();
	if (is("held")) held = new_text();
	if (is("undefined")) number = number + 1;
	if (is("recursion")) descend(0);
	free(text);
}

int main(int argc, char **argv)
{
	fault = argv[argc - 1];
	chatter();
	mlx_int_careless();
	mlx_loop(checkErrors);
	chatter();
	return 1;
}
