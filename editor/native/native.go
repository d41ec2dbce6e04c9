// Package native describes the system's file dialogs, pointer and sound device, so that the editor can use them without linking them.
package native

// Purpose is what a dialog is for.
type Purpose uint8

// The purposes.
const (
	OpenFile Purpose = iota
	SaveFile
	PickFolder
)

// Request describes one dialog.
type Request struct {
	Purpose    Purpose
	Title      string
	Folder     string   // The dialog starts there.
	Name       string   // It is proposed for a file to save.
	Kind       string   // It names the files that are shown.
	Extensions []string // They have no dots. A saved file gets the first if it has none of them.
}

// Chooser shows a dialog and waits. It returns "" if the user cancels. It is never called on the UI goroutine.
type Chooser func(Request) (path string, err error)

// Image returns the request for a picture to read.
func Image(title, folder string) Request {
	return Request{Title: title, Folder: folder, Kind: "Images",
		Extensions: []string{"xpm", "xpm42", "png", "jpg", "jpeg", "gif", "bmp", "webp", "XPM", "PNG", "JPG", "JPEG", "GIF", "BMP", "WEBP"}}
}
