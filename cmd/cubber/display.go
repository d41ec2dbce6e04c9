package main

import (
	"errors"
	"io"
	"log"
	"os"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

var (
	errNoDisplay   = errors.New("there is no display for the window; use cubber-cli, which needs no display")
	errDeadDisplay = errors.New("the display does not answer; use cubber-cli, which needs no display")
	errNoOpenGL    = errors.New("the display does not have OpenGL 2.1; use cubber-cli, which does not need it")
	errLostDisplay = errors.New("the display has closed; start Cubber again to get your unsaved work back")
)

// checkDisplay says why no window can open, where Fyne would panic or log a trace.
func checkDisplay() error {
	switch {
	case runtime.GOOS == "darwin": // Every Mac has OpenGL.
		return nil
	case runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "":
		return errNoDisplay
	case !succeeds(connect):
		return errDeadDisplay
	case !succeeds(openHiddenWindow):
		return errNoOpenGL
	}
	return nil
}

// nameWindows lets a Linux dock match every window to the launcher, whose StartupWMClass is the same.
// GLFW would take the window's first title. The call must follow checkDisplay, which resets the hints.
func nameWindows() {
	if runtime.GOOS == "linux" {
		glfw.WindowHintString(glfw.X11InstanceName, "cubber")
		glfw.WindowHintString(glfw.X11ClassName, "Cubber")
	}
}

// succeeds runs a step quietly. GLFW returns some of its errors, logs others, and panics with the rest.
func succeeds(step func() bool) (ok bool) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() { _ = recover() }()
	return step()
}

// connect leaves GLFW running, so that Fyne does not have to load the driver again.
func connect() bool {
	err := glfw.Init()
	glfw.DefaultWindowHints() // This panics if Init has failed without saying so.
	return err == nil
}

// openHiddenWindow asks for the context that Fyne will ask for.
func openHiddenWindow() bool {
	defer glfw.DefaultWindowHints()
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	if runtime.GOARCH == "arm" || runtime.GOARCH == "arm64" {
		glfw.WindowHint(glfw.ClientAPI, glfw.OpenGLESAPI)
	} else {
		glfw.WindowHint(glfw.ContextVersionMinor, 1)
	}
	window, _ := glfw.CreateWindow(1, 1, "", nil, nil)
	if window == nil {
		return false
	}
	window.Destroy()
	return true
}
