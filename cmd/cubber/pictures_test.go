//go:build linux

package main

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"cubber/assets"
	"cubber/cmd/internal/desktop"
)

var pictures = flag.String("pictures", "", "write the manual's pictures to this `folder`")

// TestPictures takes the manual's pictures from the real window, as a student follows the guide.
func TestPictures(t *testing.T) {
	if *pictures == "" {
		t.Skip("make screenshot runs this")
	}
	u := newStudent(t)
	u.start("Start")
	u.window.Resize(image.Pt(1280, 720))
	u.savePNG("start.png", u.still().SubImage(image.Rect(190, 60, 1090, 680)))

	u.showOpening()
	u.showDrawing()
	u.showRunning()
	u.showArt()
	u.showRehearsal()
	u.showCub3D()
}

// newStudent returns a user who has written the so_long of testdata, and has a sprite sheet.
func newStudent(t *testing.T) *user {
	u := newUser(t)
	u.Home = filepath.Join(os.TempDir(), "student") // The path shows in the pictures.
	u.check(os.Mkdir(u.Home, 0o700))
	t.Cleanup(func() { u.check(os.RemoveAll(u.Home)) })

	game, set := filepath.Join(u.Home, "so_long"), t.TempDir()
	u.check(os.CopyFS(game, os.DirFS("testdata/so_long")))
	u.check(exec.Command(cliProgram, "art", "--set", "meadow", "-o", set).Run())
	for _, name := range []string{"wall.xpm", "floor.xpm", "player.xpm", "collectible.xpm", "exit.xpm"} {
		sprite, err := os.ReadFile(filepath.Join(set, name))
		u.check(err)
		u.write("so_long/textures/"+name, string(sprite))
	}
	u.write("sheet.png", string(u.encode(spriteSheet())))
	return u
}

// spriteSheet has the four frames of six animations, two in each row.
func spriteSheet() image.Image {
	const side = 64
	sheet := image.NewNRGBA(image.Rect(0, 0, 8*side, 3*side))
	for i, name := range []string{"south", "north", "west", "east", "enemy", "collectible"} {
		for frame, suffix := range []string{"-0", "-1", "-2", "-3"} {
			sprite := assets.Sprite(assets.SpriteName("station/" + name + suffix))
			draw.Draw(sheet, sprite.Rect.Add(image.Pt(i%2*4+frame, i/2).Mul(side)), sprite, image.Point{}, draw.Src)
		}
	}
	return sheet
}

func (u *user) showOpening() {
	u.Press("Return")
	u.choose("so_long/")
	u.wantTitle("level_1.ber")
	u.wantDialog()
	u.saveDialog("card.png")
	u.answer("Return")
	u.savePNG("maps.png", u.still().SubImage(image.Rect(0, 66, 926, 620)))
}

func (u *user) showDrawing() {
	cells := image.Pt(12, 7)
	u.Press("ctrl+n")
	u.fill("12", "7")
	u.wantTitle("untitled1.ber")
	u.Press("ctrl+2")
	grid := findMap(u.still(), cells)
	at := func(x, y int) image.Point {
		return grid.Min.Add(image.Pt(2*x+1, 2*y+1).Mul(grid.Dx() / cells.X).Div(2))
	}
	paint := func(key string, strokes ...[4]int) {
		u.Press(key)
		for _, s := range strokes {
			u.window.Drag(desktop.Left, at(s[0], s[1]), at(s[2], s[3]))
		}
	}
	paint("1", [4]int{2, 2, 4, 2}, [4]int{6, 1, 6, 3}, [4]int{8, 2, 10, 2}, [4]int{1, 4, 4, 4}, [4]int{8, 4, 8, 5})
	paint("3", [4]int{1, 1, 1, 1})
	paint("4", [4]int{10, 1, 10, 1}, [4]int{1, 5, 1, 5}, [4]int{3, 3, 3, 3}, [4]int{5, 1, 5, 1})
	paint("5", [4]int{10, 5, 10, 5})
	paint("1", [4]int{4, 5, 4, 5})
	u.window.PointAt(image.Pt(1100, 660)) // off the grid, which would show the brush
	u.savePNG("problem.png", u.still().SubImage(image.Rect(0, 66, 1280, 720)))

	u.Press("ctrl+z", "ctrl+s")
	u.choose("garden.ber")
	u.wantTitle("garden.ber")
	u.savePNG("editor.png", u.still())
	u.Press("ctrl+3")
	u.savePNG("route.png", u.still().SubImage(image.Rect(246, 66, 1280, 620)))

	u.Press("ctrl+g")
	u.wantDialog()
	u.Type("21\t13")
	u.saveDialog("generate.png")
	u.answer("Escape")
}

func (u *user) showRunning() {
	u.Press("F6")
	u.answer("Tab", "space") // Build and run
	game := u.WaitForWindow("so_long")
	game.Move(image.Pt(224, 256))
	u.Press("d", "d", "d", "d", "s", "s")
	u.savePNG("run.png", u.settled(u.window.PictureWithOthers))
	u.Press("Escape")
	u.wantTitle("garden.ber")
}

func (u *user) showArt() {
	u.command("ready art sets")
	u.saveDialog("art-sets.png")
	u.answer("Escape")

	u.Press("ctrl+1")
	u.still()
	u.window.Click(desktop.Left, image.Pt(1005, 355)) // the north wall's picture
	u.ParkPointer()
	u.saveDialog("gallery.png")
	u.answer("Escape")

	u.Press("ctrl+t")
	u.choose(filepath.Join(u.Home, "sheet.png"))
	u.wantTitle("sheet.png")
	u.still()
	u.window.Drag(desktop.Left, image.Pt(290, 310), image.Pt(570, 310)) // the first four tiles
	u.ParkPointer()
	u.catchUpWithAnimation()
	u.savePNG("workshop.png", u.window.Picture().SubImage(image.Rect(0, 66, 1280, 720)))
	u.Press("ctrl+w")
	u.wantTitle("garden.ber")
}

// catchUpWithAnimation waits until all of the window but the preview at its right is still.
func (u *user) catchUpWithAnimation() {
	u.settled(func() desktop.Picture {
		p := u.window.Picture()
		draw.Draw(p, image.Rect(980, 0, 1280, 720), image.Black, image.Point{}, draw.Src)
		return p
	})
}

func (u *user) showRehearsal() {
	u.Press("F9")
	if !desktop.Within(10*desktop.Patience, func() bool { return u.window.Title() == "Rehearsal — Cubber" }) {
		u.t.Fatal("the rehearsal did not end")
	}
	u.savePNG("report.png", u.still())
	u.Press("ctrl+w")
	u.wantTitle("garden.ber")
}

func (u *user) showCub3D() {
	u.command("cub3d bonus")
	u.wantTitle("bonus.cub")
	u.still()
	u.window.PointAt(image.Pt(1050, 170))
	u.savePNG("ray.png", u.still().SubImage(image.Rect(246, 66, 1280, 496)))

	flash := color.RGBA{0xFB, 0xFB, 0xFF, 0xFF}
	u.Press("F5")
	game := u.wantPlayTest("bonus.cub")
	game.DrawnPicture()
	game.Click(desktop.Left, image.Pt(800, 500))
	u.Wait("the pointer to be captured", u.PointerCaptured)
	var p desktop.Picture
	u.Holding("x", func() {
		u.Wait("the flash of a shot", func() bool {
			u.Press("r") // The shots may have run out.
			return desktop.Within(retryAfter, func() bool {
				p = game.Picture()
				return p.RGBAAt(p.Rect.Dx()/2+57, p.Rect.Dy()/2+66) == flash
			})
		})
	})
	u.savePNG("play.png", p)
}

// command runs the first command that the search finds. It does not wait, since the command may open a dialog of its own.
func (u *user) command(words string) {
	u.Press("ctrl+k")
	u.wantDialog()
	u.Type(words)
	u.still()
	u.Press("Return")
}

// still returns the window once it has stopped changing.
func (u *user) still() desktop.Picture { return u.settled(u.window.Picture) }

// settled takes pictures until several in a row are the same, apart from a caret that blinks.
func (u *user) settled(take func() desktop.Picture) desktop.Picture {
	const caretBytes = 400
	last, unchanged := take(), 0
	u.Wait("the window to settle", func() bool {
		p := take()
		unchanged++
		if differences(p.Pix, last.Pix) > caretBytes {
			unchanged = 0
		}
		last = p
		return unchanged == 10
	})
	return last
}

func differences(a, b []byte) (count int) {
	if len(a) != len(b) {
		return max(len(a), len(b))
	}
	for i := range a {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}

// saveDialog saves the dialog alone: it is the only large area that still has the window's colour.
func (u *user) saveDialog(name string) {
	u.wantDialog()
	p := u.still()
	var bounds image.Rectangle
	for y := range p.Rect.Dy() {
		run := 0
		for x := range p.Rect.Dx() {
			run++
			if p.RGBAAt(x, y) != panelColour {
				run = 0
			}
			if run > 200 {
				bounds = bounds.Union(image.Rect(x+1-run, y, x+1, y+1))
			}
		}
	}
	u.savePNG(name, p.SubImage(bounds))
}

// savePNG saves a picture in 256 colours, since the editor embeds it. Dithering would spoil the pixel art.
func (u *user) savePNG(name string, picture image.Image) {
	convert := exec.Command("convert", "png:-", "+dither", "-colors", "256", "-strip", "-quality", "90", "png8:"+filepath.Join(*pictures, name))
	convert.Stdin = bytes.NewReader(u.encode(picture))
	u.check(convert.Run())
}

func (u *user) encode(picture image.Image) []byte {
	var data bytes.Buffer
	u.check(png.Encode(&data, picture))
	return data.Bytes()
}

func (u *user) check(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}
