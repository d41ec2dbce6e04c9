package launch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

// Find returns the file that Run would start, or says in plain words why there is none.
// As in a shell, a path starts from dir, and a bare name is looked up in PATH.
func Find(dir, program string) (string, error) {
	dir = absolute(dir)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return "", fmt.Errorf("the game folder %s does not exist", dir)
	}
	local := program
	if !filepath.IsAbs(program) {
		local = filepath.Join(dir, program)
	}
	if filepath.Base(program) == program {
		if file, err := exec.LookPath(program); err == nil {
			return file, nil
		}
		if _, err := os.Stat(local); err != nil {
			return "", fmt.Errorf("there is no program %s in PATH or in %s", program, dir)
		}
	}
	file, err := exec.LookPath(local)
	if err != nil {
		return "", explain(local, err)
	}
	return file, nil
}

// explain rewords the reason why a file did not start.
func explain(file string, err error) error {
	info, statErr := os.Stat(file)
	switch {
	case statErr != nil:
		return fmt.Errorf("there is no %s: build your game first, or correct the command", file)
	case info.IsDir():
		return fmt.Errorf("%s is a folder, not a program", file)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%s is not executable: allow it with chmod +x", file)
	case errors.Is(err, syscall.ENOEXEC), errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s is not a program for this system: build it again here, or correct its #! line", file)
	}
	return fmt.Errorf("cannot start %s: %w", file, err)
}
