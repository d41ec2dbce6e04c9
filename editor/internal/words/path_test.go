//go:build unix

package words

import "testing"

func TestPathShortensOnlyWhatLiesBelowHome(t *testing.T) {
	for _, c := range []struct{ home, path, want string }{
		{"/home/ann", "/home/ann/so_long/a.ber", "~/so_long/a.ber"},
		{"/home/ann/", "/home/ann/so_long", "~/so_long"},
		{"/home/ann", "/home/ann", "/home/ann"}, // A lone ~ is easy to miss in a sentence.
		{"/home/ann", "/home/anna/so_long", "/home/anna/so_long"},
		{"/home/ann", "/mnt/home/ann/so_long", "/mnt/home/ann/so_long"},
		{"/", "/so_long", "/so_long"},
		{"", "/so_long", "/so_long"},
	} {
		t.Setenv("HOME", c.home)
		if got := Path(c.path); got != c.want {
			t.Errorf("with the home %q, %q becomes %q", c.home, c.path, got)
		}
	}
}
