package main

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/sqweek/dialog"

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
		done := make(chan struct{})
		calls <- func() {
			defer close(done)
			path, err = show(request)
			flushDialogs()
		}
		<-done
		if errors.Is(err, dialog.ErrCancelled) {
			return "", nil
		}
		return path, err
	}
}

func show(request native.Request) (path string, err error) {
	defer func() {
		if cause := recover(); cause != nil { // the library's way of saying that GTK did not start
			err = fmt.Errorf("%v", cause)
		}
	}()
	if request.Purpose == native.PickFolder {
		return dialog.Directory().Title(request.Title).Browse()
	}
	file := dialog.File().Title(request.Title).SetStartDir(request.Folder).Filter(request.Kind, request.Extensions...)
	if request.Purpose == native.SaveFile {
		return file.SetStartFile(request.Name).Save()
	}
	return file.Filter("All files", "*").Load()
}
