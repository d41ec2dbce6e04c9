//go:build unix && !linux

package launch

import (
	"os"
	"syscall"
)

func ownGroup(*os.File) *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
