package ask

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cubber/editor/native"
	"cubber/model"
)

// FileKind groups the file dialogs that remember one folder. The preferences store these values.
type FileKind string

// The kinds.
const (
	Levels   FileKind = "levels"
	Images   FileKind = "images"
	Folders  FileKind = "folders"
	Sounds   FileKind = "sounds"
	Reports  FileKind = "reports"
	Pictures FileKind = "pictures"
)

// File describes a file dialog. Without a Folder it starts where the last one of its kind ended.
type File struct {
	native.Request
	Remember FileKind
	Fallback string // Where it starts if it is the first of its kind.
}

// OpenLevel asks for a level to open.
func OpenLevel(folder string) File {
	return File{Remember: Levels, Request: native.Request{Title: "Open a level", Folder: folder, Kind: "Levels", Extensions: []string{"ber", "cub"}}}
}

// SaveLevel asks where to write a level. The user may name the other format instead.
func SaveLevel(title, folder, stem string, format model.Format) File {
	other := map[model.Format]model.Format{model.Ber: model.Cub, model.Cub: model.Ber}[format]
	return File{Remember: Levels, Request: native.Request{Purpose: native.SaveFile, Title: title, Folder: folder, Kind: "Levels",
		Name: stem + format.Extension(), Extensions: []string{string(format), string(other)}}}
}

// OpenImage asks for an image to read.
func OpenImage(title, fallback string) File {
	return File{Remember: Images, Fallback: fallback, Request: native.Image(title, "")}
}

// OpenSound asks for a WAV file to read.
func OpenSound(title, fallback string) File {
	return File{Remember: Sounds, Fallback: fallback, Request: native.Request{Title: title, Kind: "WAV files", Extensions: []string{"wav", "WAV"}}}
}

// SaveTexture asks where to write a texture.
func SaveTexture(folder, stem string) File {
	return File{Remember: Images, Request: native.Request{Purpose: native.SaveFile, Title: "Save the texture", Folder: folder, Kind: "Textures",
		Name: stem + ".xpm", Extensions: []string{"xpm", "png", "xpm42"}}}
}

// SaveSheet asks where to write a sprite sheet.
func SaveSheet(folder, stem string) File {
	return File{Remember: Images, Request: native.Request{Purpose: native.SaveFile, Title: "Save the sheet", Folder: folder, Kind: "PNG images",
		Name: stem + ".png", Extensions: []string{"png"}}}
}

// SavePicture asks where to write a picture of a level.
func SavePicture(fallback, stem string) File {
	return File{Remember: Pictures, Fallback: fallback, Request: native.Request{Purpose: native.SaveFile, Title: "Save the picture", Kind: "PNG images",
		Name: stem + ".png", Extensions: []string{"png"}}}
}

// SaveReport asks where to write a report.
func SaveReport(fallback string) File {
	return File{Remember: Reports, Fallback: fallback, Request: native.Request{Purpose: native.SaveFile, Title: "Save the report", Kind: "Web pages",
		Name: "rehearsal.html", Extensions: []string{"html", "htm"}}}
}

// GameFolder asks for the folder of the user's game.
func GameFolder() File {
	return File{Remember: Folders, Request: native.Request{Purpose: native.PickFolder, Title: "Choose your game folder"}}
}

// Start returns the first of the dialog's possible folders that exists, or "".
func (f File) Start(remembered string) string {
	working, _ := os.Getwd() // Without one, the system chooses.
	for _, folder := range []string{f.Folder, remembered, f.Fallback, working} {
		if info, err := os.Stat(folder); err == nil && info.IsDir() {
			return folder
		}
	}
	return ""
}

// Complete adds the extension that the system's dialog does not add. It reports whether
// that names an existing file, which the dialog has then not asked about.
func (f File) Complete(path string) (full string, unconfirmed bool) {
	extension := strings.TrimPrefix(filepath.Ext(path), ".")
	if path == "" || f.Purpose != native.SaveFile || slices.Contains(f.Extensions, extension) {
		return path, false
	}
	if lower := strings.ToLower(extension); slices.Contains(f.Extensions, lower) {
		full = strings.TrimSuffix(path, extension) + lower
	} else {
		full = strings.TrimSuffix(path, ".") + "." + f.Extensions[0]
	}
	_, err := os.Lstat(full)
	return full, err == nil
}
