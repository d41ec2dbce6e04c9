package editor

import (
	"context"
	"fmt"
	"image"
	"testing"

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

// BenchmarkLargeDrag is one move of the pointer while it drags over most of a 1000×1000 map, all in sight.
func BenchmarkLargeDrag(b *testing.B) {
	corner, far := model.Cell{X: 1, Y: 1}, model.Cell{X: 900, Y: 900}
	selected := func(doc *edit.Document) {
		doc.Press(edit.Pen{Tool: edit.Select}, corner, edit.Modifiers{})
		doc.Drag(far)
		doc.Release()
	}
	for _, drag := range []struct {
		name  string
		start func(*edit.Document)
	}{
		{"move", func(doc *edit.Document) {
			selected(doc)
			doc.Press(edit.Pen{Tool: edit.Select}, far, edit.Modifiers{})
		}},
		{"paste", func(doc *edit.Document) {
			selected(doc)
			doc.StartPaste(edit.Copy(doc.Level(), doc.Selection()))
		}},
		{"rectangle", func(doc *edit.Document) {
			doc.Press(edit.Pen{Tool: edit.Rectangle, Tile: '0', Filled: true}, corner, edit.Modifiers{})
		}},
	} {
		b.Run(drag.name, func(b *testing.B) {
			u := userWithMaze(b, 1000)
			drag.start(u.Doc().Edits)
			grid := canvasOf(u)
			for i := 0; b.Loop(); i++ {
				u.Doc().Edits.Drag(model.Cell{X: far.X + 1 + i%2, Y: far.Y})
				u.refresh()
				u.grid.Draw(grid)
			}
		})
	}
}
