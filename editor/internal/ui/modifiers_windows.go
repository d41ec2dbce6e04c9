package ui

import "golang.org/x/sys/windows"

// GetKeyState answers for the calling thread, which must be the one that reads the window's events.
func init() {
	getKeyState := windows.NewLazySystemDLL("user32.dll").NewProc("GetKeyState")
	windowsKeyState = func(key virtualKey) int16 {
		state, _, _ := getKeyState.Call(uintptr(key))
		return int16(state)
	}
}
