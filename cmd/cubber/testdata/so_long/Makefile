NAME   = so_long
SRC    = src/main.c src/map.c src/draw.c
CFLAGS = -Wall -Wextra -g -Iminilibx

all: $(NAME)

$(NAME): $(SRC) src/so_long.h
	$(CC) $(CFLAGS) -o $(NAME) $(SRC) minilibx/mlx.c -lX11
