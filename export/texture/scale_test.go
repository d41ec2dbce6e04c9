package texture

import (
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestScaleSamplesCentres(t *testing.T) {
	wantImage(t, Scale(picture(3, red, white, blue), 1, 1), picture(1, white))
	wantImage(t, Scale(picture(2, red, blue), 4, 1), picture(4, red, red, blue, blue))
}

func TestEnlargedArtComesBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		w, h := 1+random.IntN(24), 1+random.IntN(24)
		art := noise(w, h)
		wantImage(t, Scale(Scale(art, w+random.IntN(200), h+random.IntN(200)), w, h), art)
	}
}

func TestShrunkPixelArtGetsNoNewColours(t *testing.T) {
	chequers := paint(64, 64, func(x, y int) color.NRGBA { return []color.NRGBA{red, blue}[(x+y)%2] })
	got := Scale(chequers, 5, 5)
	for c := range pixels(got, got.Rect) {
		if c != red && c != blue {
			t.Fatalf("new colour %v", c)
		}
	}
}

func TestShrunkPhotographIsAveraged(t *testing.T) {
	got := Scale(noise(256, 256), 8, 8)
	for c := range pixels(got, got.Rect) {
		if c.R < 116 || c.R > 140 || c.A != 255 {
			t.Fatalf("%v is far from the grey that the grain averages to", c)
		}
	}
}

func TestInvisiblePixelsDoNotTintAnAverage(t *testing.T) {
	img := paint(200, 1, func(x, _ int) color.NRGBA {
		return []color.NRGBA{red, {0, uint8(x), 255, 0}}[x%2]
	})
	wantImage(t, Scale(img, 1, 1), picture(1, color.NRGBA{255, 0, 0, 128}))
}

func TestScaleOfNothing(t *testing.T) {
	if got := Scale(picture(1, red), -3, 2); !got.Rect.Empty() {
		t.Errorf("a negative width gives %v", got.Rect)
	}
	wantImage(t, Scale(&image.NRGBA{}, 1, 1), picture(1, invisible))
}

func TestOver(t *testing.T) {
	sheet := picture(4, black, red, invisible, color.NRGBA{255, 0, 0, 128})
	floor := picture(3, blue, blue, blue)
	wantImage(t, Over(sheet.SubImage(image.Rect(1, 0, 4, 1)), floor), picture(3, red, blue, color.NRGBA{128, 0, 127, 255}))
	wantImage(t, floor, picture(3, blue, blue, blue))
	wantImage(t, Over(picture(2, invisible, red), picture(1, white)), picture(2, white, red))
}

func TestCut(t *testing.T) {
	sheet := noise(7, 5).SubImage(image.Rect(1, 1, 7, 5)).(*image.NRGBA)
	tiles, err := Cut(sheet, 2, 2)
	if err != nil || len(tiles) != 6 {
		t.Fatalf("got %d tiles, %v", len(tiles), err)
	}
	for i, tile := range tiles {
		wantImage(t, tile, paint(2, 2, func(x, y int) color.NRGBA { return sheet.NRGBAAt(1+i%3*2+x, 1+i/3*2+y) }))
	}
}

func TestCutRefusals(t *testing.T) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 300, 300))
	for size, want := range map[image.Point]string{
		{0, 10}: "at least 1", {10, 301}: "does not fit", {32, 30}: "leave 12 at the right and 0", {1, 1}: "90000 tiles",
	} {
		if _, err := Cut(sheet, size.X, size.Y); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("tiles of %v give %v, want %q", size, err, want)
		}
	}
}
