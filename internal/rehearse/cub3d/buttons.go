package cub3d

import (
	"image"
	"slices"
)

// buttonsIn returns the middles of the largest patches of one colour that have the size and shape of a button.
func buttonsIn(picture *image.RGBA) (middles []image.Point) {
	const step, mostButtons = 4, 6
	whole, seen := picture.Rect, map[image.Point]bool{}
	var boxes []image.Rectangle
	for y := whole.Min.Y; y < whole.Max.Y; y += step {
		for x := whole.Min.X; x < whole.Max.X; x += step {
			box, area := flood(picture, image.Pt(x, y), step, seen)
			isSized := min(box.Dx(), box.Dy()) >= 4*step && box.Dx() < whole.Dx()*4/5 && box.Dy() < whole.Dy()/3
			if isSized && 2*area > box.Dx()*box.Dy() {
				boxes = append(boxes, box)
			}
		}
	}
	slices.SortStableFunc(boxes, func(a, b image.Rectangle) int { return b.Dx()*b.Dy() - a.Dx()*a.Dy() })
	for _, box := range boxes[:min(len(boxes), mostButtons)] {
		middles = append(middles, middleOf(box))
	}
	return middles
}

// downTheMiddle returns the places of the buttons of most menus, for those that are pictures and not patches.
// It starts at the top, since Play comes first.
func downTheMiddle(whole image.Rectangle) (points []image.Point) {
	for tenths := 3; tenths <= 8; tenths++ {
		points = append(points, image.Pt(middleOf(whole).X, whole.Min.Y+whole.Dy()*tenths/10))
	}
	return points
}

// flood measures the patch of one colour around a point, as far as it has not been seen, on a grid of points.
func flood(picture *image.RGBA, start image.Point, step int, seen map[image.Point]bool) (box image.Rectangle, area int) {
	colour := picture.RGBAAt(start.X, start.Y)
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if seen[p] || picture.RGBAAt(p.X, p.Y) != colour || !p.In(picture.Rect) {
			continue
		}
		seen[p] = true
		box, area = box.Union(image.Rect(p.X, p.Y, p.X+step, p.Y+step)), area+step*step
		queue = append(queue, image.Pt(p.X-step, p.Y), image.Pt(p.X+step, p.Y), image.Pt(p.X, p.Y-step), image.Pt(p.X, p.Y+step))
	}
	return box, area
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
