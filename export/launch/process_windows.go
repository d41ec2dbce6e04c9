package launch

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func ownGroup(*os.File) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// killGroup finds the children through their parent, so those of a game that has exited stay.
func killGroup(leader *os.Process) {
	_ = leader.WithHandle(func(uintptr) { // The handle keeps the id from going to another process.
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run()
	})
	_ = leader.Kill()
}

func endingOf(state *os.ProcessState, killed bool) Ending {
	const exception = 0xC // the first digit of the status of a crash
	switch code := uint32(state.ExitCode()); {
	case code>>28 == exception:
		return Ending{ExitCode: -1, Signal: fmt.Sprintf("exception %#X", code)}
	case killed:
		return Ending{ExitCode: -1, Stopped: true}
	}
	return Ending{ExitCode: state.ExitCode()}
}
