//go:build linux

package desktop

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"
)

// Process is a program on the desktop. It ends with the test at the latest.
type Process struct {
	cmd   *exec.Cmd
	ended chan struct{}
}

// Start runs a program in the home folder. Its output is logged if the test fails.
func (d *Desktop) Start(program string, args ...string) *Process {
	return d.start(d.command(program, args...))
}

// environment has nothing of the real desktop of whoever runs the tests.
func (d *Desktop) environment() []string {
	return []string{
		"PATH=" + os.Getenv("PATH"), "DISPLAY=" + d.display, "LANG=C.UTF-8",
		"PULSE_SERVER=unix:" + filepath.Join(d.Home, "no-server"), "ALSA_CONFIG_PATH=" + os.DevNull, // A test makes no sound.
		"HOME=" + d.Home, "XDG_CONFIG_HOME=" + filepath.Join(d.Home, ".config"),
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "GSETTINGS_BACKEND=memory", "NO_AT_BRIDGE=1",
		"FYNE_DISABLE_DPI_DETECTION=1",
	}
}

func (d *Desktop) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = d.Home, d.environment()
	return cmd
}

func (d *Desktop) start(cmd *exec.Cmd) *Process {
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &output, &output, time.Second
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} // an interrupted test runs no clean-up
	d.check(cmd.Start())
	p := &Process{cmd, make(chan struct{})}
	go func() {
		_ = cmd.Wait() // ExitCode tells
		close(p.ended)
	}()
	d.t.Cleanup(func() {
		p.Signal(syscall.SIGTERM)
		if !Within(5*time.Second, p.Ended) {
			p.Signal(syscall.SIGKILL)
		}
		<-p.ended
		if d.t.Failed() && output.Len() > 0 {
			d.t.Logf("%s wrote:\n%s", filepath.Base(cmd.Path), &output)
		}
	})
	return p
}

// Signal sends a signal, unless the process has ended.
func (p *Process) Signal(signal syscall.Signal) { _ = p.cmd.Process.Signal(signal) }

// Ended reports whether the process is gone.
func (p *Process) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// ExitCode waits for the end, and returns -1 if a signal brought it.
func (p *Process) ExitCode() int {
	<-p.ended
	return p.cmd.ProcessState.ExitCode()
}

// run returns what a short-lived tool prints.
func (d *Desktop) run(tool string, args ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Env = d.environment()
	return cmd.Output()
}

// ask is run for a question that may have no answer yet.
func (d *Desktop) ask(tool string, args ...string) string {
	answer, _ := d.run(tool, args...)
	return string(answer)
}
