package main

import (
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"cubber/editor/native"
)

// glfwPointer captures the pointer with the library that Fyne's windows are made with.
type glfwPointer struct{}

func viewOf(window native.Window) (view *glfw.Window) {
	window.RunWithContext(func() { view = glfw.GetCurrentContext() })
	return view
}

// ReportLeaving passes it on as a move to a place outside the window. Without that, whatever was last under the pointer stays hovered.
func (glfwPointer) ReportLeaving(window native.Window) {
	view := viewOf(window)
	if view == nil {
		return
	}
	const outside = -100
	lastX, lastY := view.GetCursorPos()
	var fyneMoved glfw.CursorPosCallback
	fyneMoved = view.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		lastX, lastY = x, y
		fyneMoved(view, x, y)
	})
	hasLeft := false
	view.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		switch {
		case entered && hasLeft: // GLFW reports no move if the pointer comes back where it was, as it does when a window manager looks at a click.
			hasLeft = false
			fyneMoved(view, lastX, lastY)
		case !entered && !isButtonHeld(view): // A drag goes on outside the window.
			hasLeft = true
			fyneMoved(view, outside, outside)
		}
	})
}

func isButtonHeld(view *glfw.Window) bool {
	return slices.ContainsFunc([]glfw.MouseButton{glfw.MouseButtonLeft, glfw.MouseButtonMiddle, glfw.MouseButtonRight},
		func(button glfw.MouseButton) bool { return view.GetMouseButton(button) == glfw.Press })
}

func (glfwPointer) Capture(window native.Window, mouse native.Mouse) (release func(), ok bool) {
	view := viewOf(window)
	if view == nil {
		return nil, false
	}
	if !succeeds(func() bool { return disableCursor(view) }) {
		enableCursor(view)
		return nil, false
	}

	// Fyne must not see the moves: it would hover over buttons, and show the pointer again.
	lastX, lastY := view.GetCursorPos()
	hasEntered := false
	fyneMoved := view.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		if !hasEntered {
			mouse.Moved(x-lastX, y-lastY)
		}
		lastX, lastY, hasEntered = x, y, false
	})
	// If the capture pulls the pointer into the window, GLFW reports that jump as a move straight after the entry.
	earlierEntered := view.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		hasEntered = entered
		fyne.Do(func() { hasEntered = false })
	})
	var fyneClicked glfw.MouseButtonCallback
	var pressed [glfw.MouseButtonLast + 1]bool
	fyneClicked = view.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		down, wasDown := action == glfw.Press, pressed[button]
		pressed[button] = down
		switch {
		case !down && !wasDown: // Fyne saw this button go down, and would take it to be held for good.
			fyneClicked(view, button, action, mods)
		case button == glfw.MouseButtonLeft:
			mouse.Pressed(down)
		}
	})
	return func() {
		view.SetCursorPosCallback(fyneMoved)
		view.SetCursorEnterCallback(earlierEntered)
		view.SetMouseButtonCallback(fyneClicked)
		enableCursor(view)
	}, true
}

// disableCursor asks for raw motion where there is any, so that the desktop's acceleration does not spoil the aim.
func disableCursor(view *glfw.Window) bool {
	if glfw.RawMouseMotionSupported() {
		view.SetInputMode(glfw.RawMouseMotion, glfw.True)
	}
	view.SetInputMode(glfw.CursorMode, glfw.CursorDisabled)
	return view.GetInputMode(glfw.CursorMode) == glfw.CursorDisabled
}

func enableCursor(view *glfw.Window) {
	succeeds(func() bool {
		view.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
		return true
	})
}
