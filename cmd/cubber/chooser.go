package main

import (
	"os"
	"runtime"

	"cubber/editor/native"
)

// newChooser returns the system's file dialogs. GTK wants all its calls on one thread, so one goroutine makes them.
func newChooser() native.Chooser {
	calls := make(chan func())
	go func() {
		runtime.LockOSThread()
		for call := range calls {
			call()
		}
	}()
	return func(request native.Request) (path string, err error) {
		if request.Folder == "" { // GTK would show "Recent", where a typed path does nothing.
			request.Folder, _ = os.UserHomeDir()
		}
		done := make(chan struct{})
		calls <- func() {
			defer close(done)
			path, err = showChooser(request)
		}
		<-done
		return path, err
	}
}
