package editor

import (
	"context"
	"fmt"
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/workspace"
	"cubber/model"
	"cubber/model/edit"
	"cubber/model/generate"
	"cubber/preview"
)

func canvasOf(u *user) *image.RGBA {
	return image.NewRGBA(image.Rect(0, 0, int(u.grid.Size().Width), int(u.grid.Size().Height)))
}

func userWithMaze(b *testing.B, side int) *user {
	u, options := newUser(b), generate.Defaults()
	options.Width, options.Height = side, side
	level, err := generate.Level(context.Background(), &model.Level{Format: model.Ber}, options)
	if err != nil {
		b.Fatal(err)
	}
	u.Workspace.Create(workspace.NewLevel{Level: level})
	u.settle()
	return u
}

// BenchmarkBrushStep is the UI goroutine's work for one cell of a stroke, at 100 %: the
// edit, its undo step, every panel, and the pixels of the grid and the preview.
func BenchmarkBrushStep(b *testing.B) {
	for _, side := range []int{100, 1000} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			u := userWithMaze(b, side)
			u.grid.SetZoom(1)
			grid, view := canvasOf(u), image.NewRGBA(image.Rect(0, 0, 360, 225))
			pose := u.camera().Pose()
			var raycaster preview.Raycaster
			click := mouse(fyne.NewPos(300, 200), desktop.MouseButtonPrimary)
			for i := 0; b.Loop(); i++ {
				u.grid.OnPick(model.Tile('0' + i%2))
				u.grid.MouseDown(click)
				u.grid.MouseUp(click)
				u.grid.Draw(grid)
				raycaster.Draw(view, preview.View{Level: u.Doc().Level(), Art: u.Doc().Art(), Eye: pose, Shaded: true})
				for len(u.posted) > 0 {
					(<-u.posted)()
				}
			}
		})
	}
}

// BenchmarkPan is one frame of panning a 1000×1000 map, close up and with all of it in sight.
func BenchmarkPan(b *testing.B) {
	for _, name := range []string{"close", "whole"} {
		b.Run(name, func(b *testing.B) {
			u := userWithMaze(b, 1000)
			if name == "close" {
				u.grid.SetZoom(1)
			}
			grid := canvasOf(u)
			for i := 0; b.Loop(); i++ {
				u.grid.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(float32(i%2*6-3), 0)})
				u.grid.Draw(grid)
			}
		})
	}
}

// dragKind starts a drag over the cells between two corners. The pointer is then at the second.
type dragKind struct {
	name  string
	start func(doc *edit.Document, from, to model.Cell)
}

func dragKinds() []dragKind {
	selecting := edit.Pen{Tool: edit.Select}
	selected := func(doc *edit.Document, from, to model.Cell) {
		doc.Press(selecting, from, edit.Modifiers{})
		doc.Drag(to)
		doc.Release()
	}
	drawing := func(name string, pen edit.Pen) dragKind {
		pen.Tile = '0'
		return dragKind{name, func(doc *edit.Document, from, _ model.Cell) { doc.Press(pen, from, edit.Modifiers{}) }}
	}
	return []dragKind{
		drawing("rectangle", edit.Pen{Tool: edit.Rectangle, Filled: true}),
		{"move", func(doc *edit.Document, from, to model.Cell) {
			selected(doc, from, to)
			doc.Press(selecting, to, edit.Modifiers{})
		}},
		{"paste", func(doc *edit.Document, from, to model.Cell) {
			selected(doc, from, to)
			clip := edit.Copy(doc.Level(), doc.Selection())
			doc.Select(nil)
			doc.StartPaste(clip)
		}},
		drawing("mirrored", edit.Pen{Tool: edit.Rectangle, Filled: true, MirrorAcross: true, MirrorDown: true}),
		drawing("ellipse", edit.Pen{Tool: edit.Ellipse, Filled: true}),
		drawing("line", edit.Pen{Tool: edit.Line, Size: 3}),
		drawing("room", edit.Pen{Tool: edit.Room}),
		{"select", func(doc *edit.Document, from, _ model.Cell) {
			selected(doc, from, from)
			doc.Press(selecting, from, edit.Modifiers{Extend: true})
		}},
	}
}

// dragFrames starts a drag over side×side cells of a 1000×1000 maze, zoomed so that seen×seen cells
// just fill the view. It returns a function that moves the pointer and draws the grid.
func dragFrames(b *testing.B, kind dragKind, side, seen int) func(frame int) {
	u := userWithMaze(b, 1000)
	doc, middle := u.Doc().Edits, model.Cell{X: 500, Y: 500}
	from, to := model.Cell{X: middle.X - side/2, Y: middle.Y - side/2}, model.Cell{X: middle.X + side/2 - 1, Y: middle.Y + side/2 - 1}
	kind.start(doc, from, to)
	u.grid.SetZoom(1)
	u.settle()
	grid := canvasOf(u)
	u.grid.SetZoom(float64(min(grid.Rect.Dx(), grid.Rect.Dy())) / float64(seen) / 32)
	u.grid.CentreOn(float64(middle.X), float64(middle.Y))
	u.grid.MouseIn(mouse(fyne.NewPos(0, 0), 0))
	return func(frame int) {
		step := 1 + frame%4
		if doc.Pasting() { // It floats under the pointer.
			at := fyne.NewPos(u.grid.Size().Width/2, u.grid.Size().Height/2).AddXY(float32(step)*max(1, 32*float32(u.grid.Zoom())), 0)
			u.grid.MouseMoved(mouse(at, 0))
		} else {
			doc.Drag(model.Cell{X: to.X + step, Y: to.Y + step})
			u.refresh()
		}
		u.grid.Draw(grid)
	}
}

// BenchmarkLargeDrag sets a frame of dragging 900×900 cells against one of 90×90, taking turns. With sameZoom, both have
// the zoom at which 90×90 cells fill the view; with fitted, each has the zoom at which its own cells do.
func BenchmarkLargeDrag(b *testing.B) {
	for _, kind := range dragKinds() {
		for _, view := range []struct {
			name string
			seen int
		}{{"sameZoom", 90}, {"fitted", 900}} {
			b.Run(kind.name+"/"+view.name, func(b *testing.B) {
				const turn = 16 // So many frames in a row let each side pay for its own garbage.
				drags := [2]func(int){dragFrames(b, kind, 90, 90), dragFrames(b, kind, 900, view.seen)}
				var spent [2]time.Duration
				for _, draw := range drags {
					draw(0)
				}
				for b.Loop() {
					for i, draw := range drags {
						start := time.Now()
						for frame := range turn {
							draw(frame + 1)
						}
						spent[i] += time.Since(start)
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(spent[0].Seconds()*1000/float64(turn*b.N), "ms/small")
				b.ReportMetric(spent[1].Seconds()*1000/float64(turn*b.N), "ms/large")
				b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
			})
		}
	}
}
