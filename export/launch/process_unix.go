//go:build unix

package launch

import (
	"cmp"
	"fmt"
	"os"
	"syscall"
)

func killGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // This fails if no process is left.
	_ = leader.Kill()                              // It may have left its own group.
}

var signalNames = map[syscall.Signal]string{
	syscall.SIGABRT: "SIGABRT", syscall.SIGALRM: "SIGALRM", syscall.SIGBUS: "SIGBUS", syscall.SIGFPE: "SIGFPE",
	syscall.SIGHUP: "SIGHUP", syscall.SIGILL: "SIGILL", syscall.SIGINT: "SIGINT", syscall.SIGKILL: "SIGKILL",
	syscall.SIGPIPE: "SIGPIPE", syscall.SIGQUIT: "SIGQUIT", syscall.SIGSEGV: "SIGSEGV", syscall.SIGTERM: "SIGTERM",
	syscall.SIGTRAP: "SIGTRAP",
}

// endingOf keeps a game's own exit or crash, even where it came just before we killed it.
func endingOf(state *os.ProcessState, killed bool) Ending {
	ending := Ending{ExitCode: state.ExitCode()}
	switch status := state.Sys().(syscall.WaitStatus); {
	case !status.Signaled():
	case killed && status.Signal() == syscall.SIGKILL:
		ending.Stopped = true
	default:
		ending.Signal = cmp.Or(signalNames[status.Signal()], fmt.Sprintf("signal %d", status.Signal()))
	}
	return ending
}
