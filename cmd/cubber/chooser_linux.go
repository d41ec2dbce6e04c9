package main

// #cgo pkg-config: gdk-3.0
// #include <gdk/gdk.h>
import "C"

// flushDialogs sends what GTK still holds back for the display. Its main loop ends with
// the dialog, so if that was in mid-frame, the closed dialog would stay on the screen.
func flushDialogs() {
	if display := C.gdk_display_get_default(); display != nil {
		C.gdk_display_sync(display)
	}
}
