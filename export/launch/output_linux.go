package launch

import (
	"os"
	"strconv"
	"syscall"
	"unsafe"
)

// openOutput prefers a terminal. On a pipe, C keeps what printf wrote in a buffer,
// which shows nothing while the game runs and is lost when it crashes or is stopped.
func openOutput() (reader, writer *os.File, err error) {
	if reader, err = os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0); err != nil {
		return os.Pipe()
	}
	var locked, number uint32
	if ioctl(reader, syscall.TIOCSPTLCK, &locked) && ioctl(reader, syscall.TIOCGPTN, &number) {
		if writer, err = os.OpenFile("/dev/pts/"+strconv.Itoa(int(number)), os.O_RDWR|syscall.O_NOCTTY, 0); err == nil {
			giveNoInput(writer)
			return reader, writer, nil
		}
	}
	reader.Close()
	return os.Pipe()
}

// giveNoInput makes every read of a terminal end at once, so that nothing, such as sudo, waits for an answer.
func giveNoInput(terminal *os.File) {
	var mode syscall.Termios
	if ioctl(terminal, syscall.TCGETS, &mode) {
		mode.Lflag &^= syscall.ICANON
		mode.Cc[syscall.VMIN], mode.Cc[syscall.VTIME] = 0, 0
		ioctl(terminal, syscall.TCSETS, &mode)
	}
}

// ioctl avoids File.Fd, after which Close would no longer interrupt a Read.
func ioctl[T uint32 | syscall.Termios](file *os.File, request uintptr, value *T) (ok bool) {
	if raw, err := file.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) {
			_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, fd, request, uintptr(unsafe.Pointer(value)))
			ok = errno == 0
		})
	}
	return ok
}
