package main

// #cgo pkg-config: gtk+-3.0
// #include <stdlib.h>
// #include <gtk/gtk.h>
//
// // Go cannot call a variadic function.
// static GtkWidget *new_chooser(char *title, GtkFileChooserAction action, char *button) {
// 	return gtk_file_chooser_dialog_new(title, NULL, action, "Cancel", GTK_RESPONSE_CANCEL, button, GTK_RESPONSE_ACCEPT, NULL);
// }
import "C"

import (
	"errors"
	"strings"
	"unsafe"

	"cubber/editor/native"
)

// showChooser calls GTK itself, because on Linux sqweek/dialog drops the title, and the folder to pick a folder from.
func showChooser(request native.Request) (string, error) {
	if C.gtk_init_check(nil, nil) == C.FALSE {
		return "", errors.New("GTK cannot use the display")
	}
	var texts cStrings
	defer texts.free()

	action, button := C.GtkFileChooserAction(C.GTK_FILE_CHOOSER_ACTION_OPEN), "Open"
	switch request.Purpose {
	case native.SaveFile:
		action, button = C.GTK_FILE_CHOOSER_ACTION_SAVE, "Save"
	case native.PickFolder:
		action = C.GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
	}
	window := C.new_chooser(texts.add(request.Title), action, texts.add(button))
	defer closeChooser(window)
	chooser := (*C.GtkFileChooser)(unsafe.Pointer(window))
	addFilter := func(name, prefix string, endings ...string) {
		filter := C.gtk_file_filter_new()
		C.gtk_file_filter_set_name(filter, texts.add(name))
		for _, ending := range endings {
			C.gtk_file_filter_add_pattern(filter, texts.add(prefix+ending))
		}
		C.gtk_file_chooser_add_filter(chooser, filter)
	}

	C.gtk_file_chooser_set_current_folder(chooser, texts.add(request.Folder))
	switch request.Purpose {
	case native.OpenFile:
		addFilter(request.Kind, "*.", request.Extensions...)
		addFilter("All files", "", "*")
	case native.SaveFile:
		addFilter(request.Kind, "*.", request.Extensions...)
		C.gtk_file_chooser_set_current_name(chooser, texts.add(strings.ToValidUTF8(request.Name, "_"))) // GTK takes only UTF-8.
		C.gtk_file_chooser_set_do_overwrite_confirmation(chooser, C.TRUE)
	}
	if C.gtk_dialog_run((*C.GtkDialog)(unsafe.Pointer(window))) != C.GTK_RESPONSE_ACCEPT {
		return "", nil
	}
	path := C.gtk_file_chooser_get_filename(chooser)
	defer C.g_free(C.gpointer(path))
	return C.GoString(path), nil
}

// closeChooser also does GTK's pending work. Its main loop ends with the dialog, which would otherwise stay on the screen.
func closeChooser(window *C.GtkWidget) {
	C.gtk_widget_destroy(window)
	for C.gtk_events_pending() != C.FALSE {
		C.gtk_main_iteration()
	}
	C.gdk_display_sync(C.gdk_display_get_default())
}

// cStrings are copies of strings for C, which are freed together.
type cStrings []*C.char

func (s *cStrings) add(text string) *C.char {
	copied := C.CString(text)
	*s = append(*s, copied)
	return copied
}

func (s *cStrings) free() {
	for _, copied := range *s {
		C.free(unsafe.Pointer(copied))
	}
}
