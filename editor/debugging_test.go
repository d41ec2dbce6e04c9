package editor

import (
	"bytes"
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/feature"
	"cubber/model"
	"cubber/preview"
)

// refreshCounter is a feature that only counts the refreshes.
type refreshCounter struct {
	feature.Base
	count int
}

func (c *refreshCounter) Update() { c.count++ }

func TestPointingAtThePreviewShowsARayWithoutARefresh(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[game]\nswap_north_south = true\nmirrored_walls = ['north']\n")
	u.openText("a.cub", validCub)
	gridPixels := func() []byte {
		picture := canvasOf(u)
		u.grid.Draw(picture)
		return picture.Pix
	}
	refreshes, camera := new(refreshCounter), u.camera()
	u.all = append(u.all, refreshes)
	middle := mouse(fyne.NewPos(camera.Size().Width/2, camera.Size().Height/2), 0)

	camera.MouseIn(middle)
	if !u.says("1: south face; looking north shows SO") || !u.says("x 1, y 0") || !u.says("(mirrored)") || refreshes.count > 0 {
		t.Errorf("the ray is not told of, or it took %d refreshes", refreshes.count)
	}
	withRay := gridPixels()
	u.do("view3d.ray")
	if u.says("Screen column") || bytes.Equal(gridPixels(), withRay) {
		t.Error("the ray cannot be switched off")
	}
	u.do("view3d.ray")
	u.grid.OnCamera(model.PoseAt(model.Cell{X: 1, Y: 1}, model.East))
	if !u.says("0: west face; looking east shows EA") || !u.says("2.500") {
		t.Error("the ray has not followed the camera")
	}
	camera.MouseOut()
	if u.says("Screen column") {
		t.Error("the ray stays without the pointer")
	}
}

func TestRunningFromTheCameraMovesThePlayerOfACopy(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", fmt.Sprintf("[game]\nrun = %q\n", standIn(t)))
	path := u.openText("maps/a.ber", validBer)
	u.grid.OnCamera(model.Pose{X: 5.5, Y: 1.5})
	u.do("game.run-from-here")
	u.wantWords("would replace the exit in cell 5,1")
	u.key("Escape")

	u.grid.OnCamera(model.Pose{X: 4.2, Y: 2.9})
	u.do("game.run-from-here")
	u.tap("Run it")
	u.wantWords("100C0E1\n1000P01")
	u.wantText(validBer)
	if pose := u.camera().Pose(); pose != (model.Pose{X: 4.5, Y: 2.5}) {
		t.Errorf("the camera is at %v, and not where the game starts", pose)
	}
	if u.read(path) != validBer || u.Doc().Edits.Modified() || len(u.filesInFolder()) != 2 {
		t.Errorf("the level has changed, or the game's folder has %v", u.filesInFolder())
	}
}

func TestTheSettingsChangeHowThePreviewDraws(t *testing.T) {
	u := newUser(t)
	project := u.file("cubber.toml", "[game]\nmirrored_walls = ['west']\nfield_of_view = 90\n")
	u.openText("a.cub", validCub)
	u.settings.Edit()
	u.tap("Rules")
	u.fill("5")
	u.tap("Save to cubber.toml")
	u.wantWords("from 10 to 170")
	u.fill("")
	u.tap("Save to cubber.toml")
	u.waitFor("the usual field of view", func() bool { return u.Doc().Art().FieldOfView() == preview.FieldOfView })
	if text := u.read(project); text != "[game]\nmirrored_walls = ['west']\n" {
		t.Errorf("cubber.toml has %q", text)
	}
}

// BenchmarkPointAtPreview is one move of the pointer over the 3D view, with the pixels of the grid.
func BenchmarkPointAtPreview(b *testing.B) {
	for _, side := range []int{100, 1000} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			u := userWithMaze(b, side)
			u.grid.SetZoom(1)
			grid, camera := canvasOf(u), u.camera()
			for i := 0; b.Loop(); i++ {
				camera.MouseMoved(mouse(fyne.NewPos(float32(i%240), 100), 0))
				u.grid.Draw(grid)
			}
		})
	}
}
