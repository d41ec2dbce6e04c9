// Package border gives the parts of a frame, for code that draws one.
package border

import "image"

// Of returns the four strips of a width that lie along the inside of a box. They do not overlap.
func Of(box image.Rectangle, width int) [4]image.Rectangle {
	inner := box.Inset(width)
	return [4]image.Rectangle{
		image.Rect(box.Min.X, box.Min.Y, box.Max.X, inner.Min.Y),
		image.Rect(box.Min.X, inner.Max.Y, box.Max.X, box.Max.Y),
		image.Rect(box.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, box.Max.X, inner.Max.Y),
	}
}
