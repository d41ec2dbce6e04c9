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
