package native

// Pointer captures the pointer, for which Fyne has no call. All its calls are made on the UI goroutine.
type Pointer interface {
	// Capture hides the pointer and keeps it in a window. Until release is called, mouse gets
	// its moves and clicks, and the window's widgets get none. It reports false if it cannot do that.
	Capture(window Window, mouse Mouse) (release func(), ok bool)
}

// Window is a window that OpenGL draws, as those of Fyne's desktop driver are.
type Window interface {
	// RunWithContext calls a function while the window's OpenGL context is the current one.
	RunWithContext(func())
}

// Mouse takes the input of a captured pointer.
type Mouse interface {
	// Moved tells how far the mouse went, in its own steps if the system knows them, or else in pixels.
	Moved(right, down float64)
	// Pressed tells that the main button went down or up.
	Pressed(down bool)
}
