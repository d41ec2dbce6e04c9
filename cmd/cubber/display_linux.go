package main

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
// extern int onDisplayLost(Display *);
import "C"

import (
	"os"
	"syscall"
)

// watchDisplay makes the UI goroutine panic with errLostDisplay when the X server goes away,
// so that the editor's deferred clean-up runs. GTK's handler would end the process at once.
func watchDisplay() { C.XSetIOErrorHandler(C.XIOErrorHandler(C.onDisplayLost)) }

// onDisplayLost must not return, or Xlib ends the process.
//
//export onDisplayLost
func onDisplayLost(*C.Display) C.int {
	if syscall.Gettid() == os.Getpid() {
		panic(errLostDisplay)
	}
	select {} // This is the file dialog's thread. The UI goroutine will notice within a frame.
}
