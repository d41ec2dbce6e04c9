package learn

import (
	"maps"
	"testing"
)

func TestSmallGames(t *testing.T) {
	const (
		cubMakefile = "cub3D:\n\tcc main.c -o cub3D\n"
		header      = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n\n"
	)
	type files = map[string]string
	for _, c := range []struct {
		name      string
		files     files
		key, want string
	}{
		{"a program outside the folder", files{"Makefile": "NAME = ../so_long\n$(NAME):\n\tcc main.c -o $(NAME)\n"}, "game.run", ""},
		{"a bonus program one folder up", files{"bonus/Makefile": "all:\n\tcc b.c -o ../so_long_bonus\n"}, "bonus.run", "../so_long_bonus {map}"},
		{"only a broken map", files{"a.ber": "11111\r\n1PCE1\r\n11101\r\n"}, "game.line_ends", "crlf"},
		{"a letter that the parser's list lacks", files{
			"main.c": `int ok(char c) { return strchr("01CEPX", c) != 0; } void step(char z) { if (z == 'Q') turn(); }`,
			"a.ber":  "111111\n1PCEX1\n111111\n", "b.ber": "111111\n1PCEQ1\n111111\n",
		}, "tiles.Q", ""},
		{"C as a letter of a cub3D", files{
			"Makefile": cubMakefile, "main.c": `int ok(char c) { return c == 'D' || c == 'M' || c == 'C'; }`,
			"a.cub": header + "1111111\n1N0D0C1\n1111111\n",
		}, "tiles.D.role", "door"},
		{"a kind of wall", files{
			"Makefile": cubMakefile, "main.c": `void hit(char c) { if (c == 'A') r->wall_type = ANIMATED; }`,
			"a.cub": header + "11111\n1N001\n10A01\n10001\n11111\n",
		}, "tiles.A.role", "wall"},
	} {
		t.Run(c.name, func(t *testing.T) {
			root, all := t.TempDir(), files{"Makefile": "so_long:\n\tcc main.c -o so_long\n"}
			maps.Copy(all, c.files)
			for name, text := range all {
				write(t, root, name, []byte(text))
			}
			found, err := Game(t.Context(), root)
			if err != nil {
				t.Fatal(err)
			}
			if got := keysOf(t, found.Settings)[c.key]; got != c.want {
				t.Errorf("%s = %q, want %q", c.key, got, c.want)
			}
		})
	}
}
