package programs

import (
	"testing"

	"cubber/export/launch"
)

func TestAFailedBuildNamesItsFirstError(t *testing.T) {
	const before, after = "cc -Werror -c error.c\na.c:1:2: warning: unused\n", "\ncollect2: error: ld returned 1\nmake: *** [all] Error 1\n"
	for _, line := range []string{
		"a.c:9:1: error: expected ';'", "a.h:3:10: fatal error: mlx.h: No such file or directory",
		"a.c:(.text+0x9): undefined reference to `draw'", "/usr/bin/ld: cannot find -lmlx",
	} {
		failure := BuildError{launch.Ending{ExitCode: 2, Output: before + line + after}}
		if got := failure.Error(); got != "The build exited with code 2. Its first error is: "+line {
			t.Errorf("for %q it says %q", line, got)
		}
	}
	failure := BuildError{launch.Ending{ExitCode: 2, Output: before}}
	if got := failure.Error(); got != "The build exited with code 2." {
		t.Errorf("with no error in the output it says %q", got)
	}
}

func TestAFailedLinkNamesItsCauseAndNotItsSummary(t *testing.T) {
	const gcc, clang = "collect2: error: ld returned 1 exit status", "clang: error: linker command failed with exit code 1"
	const warning = "/usr/bin/ld: a.o: in function `main':\na.c:(.text+0x1): warning: the `gets' function is dangerous\n"
	for _, c := range []struct{ before, cause, after string }{
		{warning, "/usr/bin/ld: cannot find libft/libft.a: No such file or directory", gcc},
		{"", "/usr/bin/ld: a.o: relocation R_X86_64_32 against `.rodata' can not be used; recompile with -fPIE", gcc},
		{"", "/usr/bin/ld : ne peut pas trouver -lmlx", "collect2: erreur: ld a retourné le statut de sortie 1"},
		{"/usr/bin/ld: a.o: en la función `main':\n", "a.c:(.text+0x9): referencia a `draw' sin definir", gcc},
		{"", "ld: library 'glfw' not found", clang},
		{"Undefined symbols for architecture arm64:\n  ", `"_draw", referenced from:`, "      _main in a.o\nld: symbol(s) not found for architecture arm64\n" + clang},
		{warning, gcc, "make: *** [all] Error 1"},
	} {
		if got := firstError(c.before + c.cause + "\n" + c.after); got != c.cause {
			t.Errorf("it quotes %q, want %q", got, c.cause)
		}
	}
}
