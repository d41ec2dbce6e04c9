//go:build !linux

package main

// flushDialogs has nothing to do where the system runs the dialogs.
func flushDialogs() {}
