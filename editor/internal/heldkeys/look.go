package heldkeys

import "fyne.io/fyne/v2"

// DragTurn returns the clockwise turn, in radians, that a drag asks for.
func DragTurn(drag *fyne.DragEvent) float64 {
	const radiansPerUnit = 0.005
	return float64(drag.Dragged.DX) * radiansPerUnit
}

// DragTilt returns how far up a drag asks to look, in heights of the picture.
func DragTilt(drag *fyne.DragEvent) float64 {
	const heightsPerUnit = 0.003
	return -float64(drag.Dragged.DY) * heightsPerUnit
}

// MouseLook returns the turn and the tilt for a move of a captured pointer.
// They are smaller than a drag's, since such a pointer never meets the edge of the screen.
func MouseLook(right, down float64) (turn, tilt float64) {
	const radiansPerStep, heightsPerStep = 0.002, 0.0018
	return right * radiansPerStep, -down * heightsPerStep
}
