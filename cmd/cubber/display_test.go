//go:build linux

package main

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestAnUnusableDisplayTakesOneLine(t *testing.T) {
	needPrograms(t)
	for says, display := range map[string]func(*testing.T) string{
		"no display":      func(*testing.T) string { return "" },
		"does not answer": displayThatHangsUp,
		"OpenGL":          displayWithoutOpenGL,
	} {
		t.Run(says, func(t *testing.T) {
			cmd := exec.CommandContext(t.Context(), editorProgram)
			cmd.Env = []string{"HOME=" + t.TempDir(), "DISPLAY=" + display(t), "DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1"}
			output, err := cmd.CombinedOutput()
			line, rest, _ := strings.Cut(string(output), "\n")
			if cmd.ProcessState.ExitCode() != 2 || rest != "" || !strings.Contains(line, says) || !strings.Contains(line, "cubber-cli") {
				t.Errorf("got %v and\n%s", err, output)
			}
		})
	}
}

func displayThatHangsUp(t *testing.T) string {
	server, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Close() })
	go func() {
		for client, err := server.Accept(); err == nil; client, err = server.Accept() {
			client.Close()
		}
	}()
	const portOfDisplayZero = 6000
	return fmt.Sprint("127.0.0.1:", server.Addr().(*net.TCPAddr).Port-portOfDisplayZero)
}

func displayWithoutOpenGL(t *testing.T) string {
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-extension", "GLX")
	if server.Err != nil && os.Getenv("CUBBER_WINDOW_TESTS") != "required" {
		t.Skip(server.Err)
	}
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	announcement, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	return ":" + strings.TrimSpace(number)
}
