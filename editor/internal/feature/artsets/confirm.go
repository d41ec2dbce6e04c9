package artsets

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/internal/artset"
)

const (
	confirmWidth   = 900
	confirmColumns = 3
	previewSide    = 32
)

// askToReplace and askToBringBack show each image beside the one that will take its place.
func askToReplace(folder string, changes []artset.Change, yes func()) *ui.Dialog {
	title := fmt.Sprintf("Replace %s in your game?", words.Counted(len(changes), "image"))
	return confirmation(title, "Replace", listOf(folder, changes), backupNote(folder), yes)
}

func askToBringBack(folder string, changes []artset.Change, yes func()) *ui.Dialog {
	title := fmt.Sprintf("Bring back %d of your images?", len(changes))
	note := ui.NewNote("The picture on the right of each arrow is yours. If you have changed an image since, Cubber keeps a copy of that too.", confirmWidth)
	return confirmation(title, "Bring back", listOf(folder, changes), note, yes)
}

func confirmation(title, answer string, content, note fyne.CanvasObject, yes func()) *ui.Dialog {
	d := &ui.Dialog{Title: title, Width: confirmWidth, Content: content, Note: note}
	d.Button("Cancel", ui.Plain, nil)
	d.Button(answer, ui.Primary, yes)
	return d
}

func listOf(folder string, changes []artset.Change) fyne.CanvasObject {
	list := container.NewGridWithColumns(confirmColumns)
	for _, change := range changes {
		name, _ := export.PathFrom(folder, change.Path)
		pictures := ui.Row(0, thumbnail(change.Old), widget.NewIcon(theme.NavigateNextIcon()), thumbnail(change.New), ui.Space(4, 0))
		list.Add(ui.Sides(pictures, ui.Pad(0, 8, ui.NewText(shortened(name)).Larger(-1).CutMiddle()), ui.Space(8, 0)))
	}
	return list
}

func backupNote(folder string) fyne.CanvasObject {
	return ui.NewNote(fmt.Sprintf("Cubber keeps your own images in %s. To get them back, choose Art, Ready art sets, Bring back my images.",
		words.Path(filepath.Join(folder, artset.BackupFolder))), confirmWidth)
}

// shortened drops the first folders of a path that would not fit its column.
func shortened(name string) string {
	const longest = 24
	dots := ""
	for len(name) > longest && strings.Contains(name, "/") {
		_, name, _ = strings.Cut(name, "/")
		dots = "…/"
	}
	return dots + name
}

func thumbnail(picture image.Image) fyne.CanvasObject {
	return ui.AtLeast(previewSide, previewSide, &canvas.Image{Image: picture, FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels})
}
