//go:build linux

package main

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"cubber/cmd/internal/desktop"
)

var pictures = flag.String("pictures", "", "write the manual's pictures to this `folder`")

// TestPictures takes the manual's pictures from the real window.
func TestPictures(t *testing.T) {
	if *pictures == "" {
		t.Skip("make screenshot runs this")
	}
	u := newUser(t)
	u.start("sample.ber")
	u.window.Resize(image.Pt(1280, 720))
	u.savePNG("start.png", u.still())
	u.Press("Escape")
	u.savePNG("editor.png", u.still())
	u.corner = u.cornerColour()
	u.saveGIF("tour.gif", u.tour())

	u.command("cub3d bonus")
	u.wantTitle("bonus.cub")
	u.Press("F5")
	game := u.wantPlayTest("bonus.cub")
	game.DrawnPicture()
	u.savePNG("play.png", game.Picture().RGBA)
}

// tour paints a level while its badges change, then generates one and shows its route.
func (u *user) tour() (frames []*image.RGBA) {
	shoot := func() { frames = append(frames, u.still()) }
	u.Press("ctrl+n")
	u.fill("9", "6")
	u.wantTitle("untitled1.ber")
	u.Press("ctrl+2")
	b := u.board()
	shoot()
	for _, step := range []struct {
		key          string
		x, y, toward int
	}{{"3", 2, 2, 2}, {"4", 7, 1, 1}, {"5", 7, 4, 4}, {"1", 5, 1, 4}} {
		u.Press(step.key)
		b.drag(step.x, step.y, step.x, step.toward)
		shoot()
	}
	u.window.Drag(desktop.Right, b.at(5, 2), b.at(5, 3))
	shoot()
	u.Press("ctrl+g")
	u.fill("23", "15")
	u.ParkPointer()
	shoot()
	u.Press("ctrl+3")
	shoot()
	u.command("heat map")
	shoot()
	return frames
}

func (u *user) command(words string) {
	u.Press("ctrl+k")
	u.fill(words)
}

// still returns the window once it has stopped changing.
func (u *user) still() *image.RGBA {
	last, unchanged := u.window.Picture(), 0
	u.Wait("the window to settle", func() bool {
		p := u.window.Picture()
		unchanged++
		if !bytes.Equal(p.Pix, last.Pix) {
			last, unchanged = p, 0
		}
		return unchanged == 10
	})
	return last.RGBA
}

func (u *user) savePicture(name string, encode func(*bytes.Buffer) error) {
	var data bytes.Buffer
	if err := encode(&data); err != nil {
		u.t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*pictures, name), data.Bytes(), 0o644); err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) savePNG(name string, picture image.Image) {
	u.savePicture(name, func(data *bytes.Buffer) error { return png.Encode(data, picture) })
}

func (u *user) saveGIF(name string, frames []*image.RGBA) {
	var animation gif.GIF
	for _, frame := range frames {
		animation.Image, animation.Delay = append(animation.Image, paletted(frame)), append(animation.Delay, 130)
	}
	u.savePicture(name, func(data *bytes.Buffer) error { return gif.EncodeAll(data, &animation) })
}

// paletted keeps a picture's commonest colours, one for each group of near ones, and does not dither pixel art.
func paletted(picture *image.RGBA) *image.Paletted {
	group := func(c color.RGBA) color.RGBA { return color.RGBA{c.R &^ 15, c.G &^ 15, c.B &^ 15, 0xFF} }
	counts := map[color.RGBA]int{}
	for i := 0; i < len(picture.Pix); i += 4 {
		counts[color.RGBA{picture.Pix[i], picture.Pix[i+1], picture.Pix[i+2], 0xFF}]++
	}
	var palette color.Palette
	taken := map[color.RGBA]bool{}
	for rank, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] }) {
		if len(palette) < 256 && (rank < 48 || !taken[group(c)]) {
			palette, taken[group(c)] = append(palette, c), true
		}
	}
	result, nearest := image.NewPaletted(picture.Rect, palette), map[color.RGBA]uint8{}
	for c := range counts {
		nearest[c] = uint8(palette.Index(c))
	}
	for i := range result.Pix {
		result.Pix[i] = nearest[color.RGBA{picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2], 0xFF}]
	}
	return result
}
