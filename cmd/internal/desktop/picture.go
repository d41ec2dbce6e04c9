//go:build linux

package desktop

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// Picture is a screenshot.
type Picture struct{ *image.RGBA }

// Picture returns what the window shows, without its frame.
func (w Window) Picture() Picture {
	w.desktop.t.Helper()
	p, err := w.capture()
	w.desktop.check(err)
	return p
}

// PictureWithOthers is Picture with the windows that lie over this one.
func (w Window) PictureWithOthers() Picture {
	w.desktop.t.Helper()
	p, err := w.capture("-screen")
	w.desktop.check(err)
	return p
}

func (w Window) capture(options ...string) (Picture, error) {
	ppm, err := w.desktop.run("import", append(options, "-silent", "-window", w.id, "-depth", "8", "ppm:-")...)
	if err != nil {
		return Picture{}, err
	}
	var width, height int
	if _, err := fmt.Fscanf(bytes.NewReader(ppm), "P6\n%d %d", &width, &height); err != nil {
		return Picture{}, err
	}
	p, rgb := Picture{image.NewRGBA(image.Rect(0, 0, width, height))}, ppm[len(ppm)-3*width*height:]
	for i := range width * height {
		copy(p.Pix[4*i:], rgb[3*i:3*i+3])
		p.Pix[4*i+3] = 0xFF
	}
	return p, nil
}

// DrawnPicture is Picture for a new window, which is blank at first.
func (w Window) DrawnPicture() (p Picture) {
	w.desktop.t.Helper()
	w.desktop.Wait("the window's first frame", func() (drawn bool) {
		p, drawn = w.Drawn()
		return drawn
	})
	return p
}

// Drawn is false for a window that is blank, and for one that is not on the screen, which cannot be captured.
func (w Window) Drawn() (p Picture, drawn bool) {
	p, err := w.capture()
	return p, err == nil && len(p.Colours()) > 50
}

// Colours lists the picture's colours, the most frequent first.
func (p Picture) Colours() []color.RGBA {
	count := map[color.RGBA]int{}
	for y := 0; y < p.Rect.Dy(); y += 2 {
		for x := 0; x < p.Rect.Dx(); x += 2 {
			count[p.RGBAAt(x, y)]++
		}
	}
	return slices.SortedFunc(maps.Keys(count), func(a, b color.RGBA) int { return cmp.Compare(count[b], count[a]) })
}

// Count returns how many pixels have a colour.
func (p Picture) Count(colour color.RGBA) (count int) {
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			if p.RGBAAt(x, y) == colour {
				count++
			}
		}
	}
	return count
}

// Shapes returns the bounds of each area that the background colour separates from the rest.
func (p Picture) Shapes(background color.RGBA) (shapes []image.Rectangle) {
	unvisited := &image.RGBA{Pix: slices.Clone(p.Pix), Stride: p.Stride, Rect: p.Rect}
	var queue []image.Point
	visit := func(x, y int) {
		if at := image.Pt(x, y); at.In(p.Rect) && unvisited.RGBAAt(x, y) != background {
			unvisited.SetRGBA(x, y, background)
			queue = append(queue, at)
		}
	}
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			var bounds image.Rectangle
			visit(x, y)
			for len(queue) > 0 {
				at := queue[0]
				queue, bounds = queue[1:], bounds.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
				visit(at.X-1, at.Y)
				visit(at.X+1, at.Y)
				visit(at.X, at.Y-1)
				visit(at.X, at.Y+1)
			}
			if !bounds.Empty() {
				shapes = append(shapes, bounds)
			}
		}
	}
	return shapes
}

// SaveScreenIfFailed keeps a picture of the screen for whoever has to explain a failure.
func (d *Desktop) SaveScreenIfFailed() {
	if !d.t.Failed() {
		return
	}
	if folder, err := os.MkdirTemp("", "cubber-failure-"); err == nil {
		file := filepath.Join(folder, "screen.png")
		if _, err := d.run("import", "-silent", "-window", "root", file); err == nil {
			d.t.Log("the screen is saved as", file)
		}
	}
}
