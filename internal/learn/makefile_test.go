package learn

import (
	"strings"
	"testing"
)

var makefiles = []struct{ name, text, main, bonus string }{
	{"plain", "NAME = so_long # the name\nall: $(NAME)\n$(NAME): a.o\n\tcc a.o -o $@\n", "so_long", ""},
	{"braces and a continued line", "NAME = so_long\nall: \\\n ${NAME}\n${NAME}:\n\tcc -o ${NAME} a.c\n", "so_long", ""},
	{"no NAME", "OUT = $(addprefix bin/, game)\nall: $(OUT)\n$(OUT): a.o\n\t@echo cc -o x; cc -o $@ $^\na.o:\n\tcc -c a.c -o a.o\n", "bin/game", ""},
	{"the bonus needs all", "all: a\na:\n\tcc -o a\nbonus: all\n\tcc -o b\n", "a", "b"},
	{"by the goal", "ifeq ($(filter bonus,$(MAKECMDGOALS)),bonus)\nN = b\nelse\nN = a\nendif\nall bonus: $(N)\n$(N):\n\tcc -o $@\n", "a", "b"},
	{"calls itself", "N = a\nifdef B\nN := $(N)_b\nendif\n$(N):\n\tcc -o $(N)\nbonus:\n\t$(MAKE) B=1\n", "a", "a_b"},
	{"nested tests", "ifdef X\nifndef Y\nN = x\nelse\nN = y\nendif\nelse ifeq \"1\" \"1\"\nN = a\nelse\nN = z\nendif\n$(N):\n\tcc -o $@\n", "a", ""},
	{"a canned recipe", "define link\n\tcc -o $(1) x.o\nendef\n.DEFAULT_GOAL := a\nhelp:\na:\n\t$(call link,$@)\n", "a", ""},
	{"another folder", "NAME = a\nall:\n\tcd mlx && cc -o test\n\tmake -C libft all\n", "a", ""},
	{"a library", "NAME = libft.a\n$(NAME):\n\tar rc $@\nbonus:\n", "", ""},
	{"endless", "A = $(A)$(A)\nNAME = $(A)\nall: all\n\tmake all\n", "", ""},
	{"doubling", "A := x\n" + strings.Repeat("A := $(A) $(A)\n", 80), "", ""},
}

func TestProductOf(t *testing.T) {
	none := func(string) string { return "" }
	for _, m := range makefiles {
		if main, bonus := productOf(m.text, "", none).name, productOf(m.text, "bonus", none).name; main != m.main || bonus != m.bonus {
			t.Errorf("%s: got %q and %q, want %q and %q", m.name, main, bonus, m.main, m.bonus)
		}
	}
}

func FuzzMakefile(f *testing.F) {
	for _, m := range makefiles {
		f.Add(m.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, goal := range []string{"", "bonus"} {
			if name := productOf(text, goal, func(string) string { return text }).name; !isOneLine(name) || strings.HasPrefix(name, "/") {
				t.Errorf("the program is %q", name)
			}
		}
	})
}
