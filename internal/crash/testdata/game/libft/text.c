#include <stdlib.h>

int length(const char *text)
{
	int i = 0;

	while (text[i])
		i++;
	return i;
}

char *new_text(void) { return calloc(10, 1); }
