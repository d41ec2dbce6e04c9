//go:build unix

package atomicfile

import (
	"os"
	"syscall"
)

// Neither lock waits, because some other program may lock the folder for good.

func lockShared(folder *os.File) error {
	return syscall.Flock(int(folder.Fd()), syscall.LOCK_SH|syscall.LOCK_NB)
}

func lockExclusive(folder *os.File) error {
	return syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
}
