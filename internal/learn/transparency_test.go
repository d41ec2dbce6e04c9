package learn

import (
	"testing"

	"cubber/export/project"
)

func TestAGameThatReadsPixelsMayLeaveOutTheClearOnes(t *testing.T) {
	for code, want := range map[string]bool{
		"mlx_put_image_to_window(m, w, i, 0, 0);":        false,
		"p = mlx_get_data_addr(i, &a, &b, &c);":          true,
		"if (((int *)i->data)[n] == 0xFF000000) skip();": true,
	} {
		root := t.TempDir()
		write(t, root, "Makefile", []byte("so_long:\n\tcc main.c -o so_long\n"))
		write(t, root, "main.c", []byte("void draw(void) { mlx_new_window(); "+code+" }"))
		found, err := Game(t.Context(), root)
		if err != nil {
			t.Fatal(err)
		}
		if got := found.Transparent[project.MandatoryPart]; got != want {
			t.Errorf("with %s, transparent is %v", code, got)
		}
	}
}
