package heldkeys

import "fyne.io/fyne/v2"

// DragTurn returns the clockwise turn, in radians, that a drag asks for. It
// stands in for mouse look, because Fyne cannot capture the pointer.
func DragTurn(drag *fyne.DragEvent) float64 {
	const radiansPerUnit = 0.005
	return float64(drag.Dragged.DX) * radiansPerUnit
}

// DragTilt returns how far up a drag asks to look, in heights of the picture.
func DragTilt(drag *fyne.DragEvent) float64 {
	const heightsPerUnit = 0.003
	return -float64(drag.Dragged.DY) * heightsPerUnit
}
