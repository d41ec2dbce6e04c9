package main

import "github.com/go-gl/glfw/v3.3/glfw"

// glfwKeyboard is a native.Keyboard. GLFW numbers its keys by the symbols of a US keyboard.
func glfwKeyboard(place rune) (scanCode int, symbol string) {
	succeeds(func() bool {
		scanCode = glfw.GetKeyScancode(glfw.Key(place))
		if scanCode >= 0 {
			symbol = glfw.GetKeyName(glfw.Key(place), scanCode)
		}
		return true
	})
	return scanCode, symbol
}
