package camera

import (
	"fyne.io/fyne/v2"

	"cubber/internal/rayinfo"
)

// ShowRay says whether the column under the pointer is marked and given to OnRay.
func (w *Widget) ShowRay(show bool) {
	if show != w.showsRay {
		w.showsRay = show
		w.updateRay()
	}
}

// updateRay casts one ray and moves the mark. The picture is not drawn again.
func (w *Widget) updateRay() {
	var ray *rayinfo.Ray
	pixel, pixels, ok := w.pixelAt(w.pointer.at)
	if ok && w.showsRay && w.pointer.inside {
		ray = new(rayinfo.At(&w.raycaster, w.view(), pixel.X, pixels.X))
		middle := (float32(pixel.X) + 0.5) * w.Size().Width / float32(pixels.X)
		w.columnMark.Move(fyne.NewPos(middle-columnMarkWidth/2, 0))
		w.columnMark.Resize(fyne.NewSize(columnMarkWidth, w.Size().Height))
	}
	if ray == nil && w.columnMark.Hidden {
		return
	}
	w.columnMark.Hidden = ray == nil
	w.columnMark.Refresh()
	w.OnRay(ray)
}

const columnMarkWidth = 2
