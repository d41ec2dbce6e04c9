package learn

import (
	"strings"
	"testing"
)

func TestFacingsPiecesAndColourKeys(t *testing.T) {
	const usual = `void load(void) { mlx_new_window(); g->floor = xpm("floor.xpm"); g->coin = xpm("coin.xpm"); g->exit = xpm("exit.xpm"); }`
	const player, wall = `void p(void) { g->player = xpm("player.xpm"); }`, `void w(void) { g->wall = xpm("wall.xpm"); }`
	for _, c := range []struct{ name, code, want string }{
		{"facings by the code's names", wall + `void p(void) { g->player_up = xpm("a.xpm"); g->player_down = xpm("b.xpm");
			g->player_left = xpm("c.xpm"); g->player_left_dead = xpm("dead.xpm"); g->arrow_right = xpm("arrow.xpm"); }`,
			"player=b.xpm player_north=a.xpm player_south=b.xpm player_west=c.xpm player_east="},
		{"one direction", wall + `void p(void) { g->player = xpm("hero_right.xpm"); }`, "player=hero_right.xpm player_east="},
		{"an enemy's facings", wall + player + `void e(void) { g->enemy_l = xpm("bat_left.xpm"); g->enemy_r = xpm("bat_right.xpm"); }
			int ok(char c) { return strchr("01CEPX", c) != 0; }`, "enemy_west=bat_left.xpm enemy_east=bat_right.xpm player_west="},
		{"a border, with a wall of its own inside", player + wall + `void b(void) { xpm("wall-l.xpm"); xpm("wall-r.xpm"); xpm("wall-lt.xpm");
			g->wall_inner = xpm("wall-inner.xpm"); }`,
			"wall=wall-inner.xpm wall_left=wall-l.xpm wall_right=wall-r.xpm wall_top_left=wall-lt.xpm wall_bottom=wall.xpm"},
		{"numbered rows", player + `void w(void) { g->wall_up0 = xpm("c.xpm"); g->wall_up1 = xpm("b.xpm"); g->wall_up2 = xpm("a.xpm");
			g->wall_mid0 = xpm("f.xpm"); g->wall_mid1 = xpm("g.xpm"); g->wall_mid2 = xpm("h.xpm");
			g->wall_down0 = xpm("i.xpm"); g->wall_down1 = xpm("j.xpm"); g->wall_down2 = xpm("k.xpm"); }`,
			"wall=g.xpm wall_top_left=c.xpm wall_top=b.xpm wall_top_right=a.xpm wall_left=f.xpm wall_right=h.xpm wall_bottom_right=k.xpm"},
		{"a front where no wall is below", player + wall + `void b(void) { g->face = xpm("wall_top.xpm"); xpm("wall_left.xpm"); }
			void d(void) { if (map[y + 1][x] != '1') put(g->face); else put(g->wall); }`, "wall=wall.xpm wall_edge_s=wall_top.xpm wall_left="},
		{"files named like the keys", player + wall + `void b(void) { xpm("wall_edge_n_w.xpm"); }`, "wall=wall.xpm wall_edge_n_w=wall_edge_n_w.xpm wall_top_left="},
		{"a named key", player + wall + "\n#define TRANSPARENT 0x00ff00ff\n#define RED 0xFF0000\n", "key=#FF00FF"},
		{"a tested key", player + wall + `void d(void) { if (color != 0x0000FF) put(0xFF0000); }`, "key=#0000FF"},
		{"MiniLibX's None", player + wall + `void d(void) { if (color != 0xFF000000) put(color & 0x00FFFFFF); }`, "key= wall_top="},
	} {
		t.Run(c.name, func(t *testing.T) {
			root, code := t.TempDir(), usual+c.code
			write(t, root, "Makefile", []byte("so_long:\n\tcc main.c -o so_long\n"))
			write(t, root, "main.c", []byte(code))
			write(t, root, "a.ber", []byte("111111\n1PCEX1\n111111\n"))
			for text := range strings.SplitSeq(code, `"`) {
				if strings.HasSuffix(text, ".xpm") {
					write(t, root, text, imageFile(text, 32))
				}
			}
			found, err := Game(t.Context(), root)
			if err != nil {
				t.Fatal(err)
			}
			keys := keysOf(t, found.Settings)
			keys["sprites.key"] = keys["game.colour_key"]
			for pair := range strings.FieldsSeq(c.want) {
				if key, want, _ := strings.Cut(pair, "="); keys["sprites."+key] != want {
					t.Errorf("%s = %q, want %q", key, keys["sprites."+key], want)
				}
			}
		})
	}
}
