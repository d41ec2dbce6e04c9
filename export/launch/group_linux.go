package launch

import (
	"os"
	"syscall"
)

// ownGroup also ends the game if we are killed. Where its output is a terminal, the game becomes the
// owner of that, because Linux then ends the rest of the group with it: what make or a script has started.
func ownGroup(output *os.File) *syscall.SysProcAttr {
	if info, err := output.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		return &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: syscall.Stdout, Pdeathsig: syscall.SIGKILL}
	}
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
