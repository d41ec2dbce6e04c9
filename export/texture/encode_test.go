package texture

import (
	"errors"
	"image"
	"image/color"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"runtime"
	"testing"
)

func TestWrittenText(t *testing.T) {
	img := picture(2, red, color.NRGBA{1, 2, 3, 0x7F}, color.NRGBA{0, 0, 0xAB, 0x80}, red)
	for format, want := range map[Format]string{
		XPM: "/* XPM */\nstatic char *texture[] = {\n\"2 2 3 1\",\n" +
			"\"0 c #FF0000\",\n\"1 c None\",\n\"2 c #0000AB\",\n\"01\",\n\"20\",\n};\n",
		XPM42: "!XPM42\n2 2 3 1 c\n0 #FF0000FF\n1 #0102037F\n2 #0000AB80\n01\n20\n",
	} {
		if got := mustEncode(t, img, format); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// The sizes straddle those at which keys grow longer, and run out.
	for _, size := range []image.Point{{1, 1}, {62, 1}, {1, 63}, {7, 5}, {33, 31}, {62, 62}} {
		for _, format := range []Format{XPM, XPM42, PNG, BMP} {
			img := noise(size.X, size.Y)
			for i := 3; format != XPM && i < len(img.Pix); i += 4 {
				img.Pix[i] = uint8(random.Uint32())
			}
			got := mustDecode(t, mustEncode(t, img, format))
			wantImage(t, got.Image, img)
			wantMessage(t, append(got.Damage, got.Unportable...), "")
		}
	}
}

func TestImageMagickReadsWhatWeWrite(t *testing.T) {
	sprite := noise(9, 7)
	sprite.SetNRGBA(1, 2, invisible)
	glass := picture(3, red, invisible, color.NRGBA{10, 20, 30, 40}, blue, white, black)
	for _, img := range []*image.NRGBA{picture(1, red), sprite, glass, noise(70, 70)} {
		for _, format := range []Format{XPM, XPM42, PNG, BMP} {
			file := mustEncode(t, img, format)
			ours := mustDecode(t, file).Image
			if format == XPM42 {
				file, format = xpm42AsXPM(file), XPM
			}
			theirs, err := readWithImageMagick(t, file, format, img.Rect)
			if err != nil {
				t.Fatalf("%s: %v", format, err)
			}
			wantImage(t, theirs, ours)
		}
	}
}

func TestLengthNeverFillsAPage(t *testing.T) {
	for _, format := range []Format{XPM, XPM42} {
		// Each pixel more makes the file one byte longer, so one of these would.
		for width := 4000; width < 4096; width++ {
			img := image.NewNRGBA(image.Rect(0, 0, width, 1))
			file := mustEncode(t, img, format)
			if len(file)%4096 == 0 {
				t.Errorf("%s of width %d is %d bytes long", format, width, len(file))
			}
			wantMessage(t, mustDecode(t, file).Damage, "")
		}
	}
}

func TestQuantising(t *testing.T) {
	gradient := paint(256, 256, func(x, y int) color.NRGBA {
		if x == y {
			return invisible
		}
		return color.NRGBA{uint8(x), uint8(y), uint8((x + y) / 2), 255}
	})
	fading := paint(128, 128, func(x, y int) color.NRGBA { return color.NRGBA{uint8(x), 9, 9, uint8(y * 255 / 127)} })
	// Dropping four bits of each channel, which gives 4,096 colours, errs by 4.6.
	for name, c := range map[string]struct {
		img       *image.NRGBA
		format    Format
		mostError float64
	}{
		"gradient":            {gradient, XPM, 1.5},
		"fading":              {fading, XPM42, 1},
		"one colour too many": {noise(769, 5), XPM, 0.2},
		"noise":               {noise(560, 500), XPM, 5},
	} {
		t.Run(name, func(t *testing.T) {
			file := mustEncode(t, c.img, c.format)
			if !regexp.MustCompile(`\d+ \d+ 3844 2\b`).MatchString(file[:80]) {
				t.Errorf("not all 3,844 keys are used: %q", file[:80])
			}
			got := mustDecode(t, file).Image
			var squares float64
			for i := 0; i < len(got.Pix); i += 4 {
				want, have := c.img.Pix[i:i+4], got.Pix[i:i+4]
				if (want[3] == 0 || want[3] == 255) && have[3] != want[3] {
					t.Fatalf("pixel %v became %v", want, have)
				}
				for channel := 0; channel < 4 && want[3] != 0; channel++ {
					squares += math.Pow(float64(want[channel])-float64(have[channel]), 2)
				}
			}
			if rms := math.Sqrt(squares / float64(len(got.Pix)*3/4)); rms > c.mostError {
				t.Errorf("error is %.2f levels, want at most %v", rms, c.mostError)
			}
			if file != mustEncode(t, c.img, c.format) {
				t.Error("a second run wrote other bytes")
			}
		})
	}
}

func TestEncodeTakesAnyKindOfImage(t *testing.T) {
	part := picture(2, red, red, invisible, blue).SubImage(image.Rect(0, 1, 2, 2))
	paletted := image.NewPaletted(image.Rect(-5, 3, -3, 4), color.Palette{invisible, blue})
	paletted.Pix[1] = 1
	for _, format := range []Format{XPM, XPM42, PNG, BMP} {
		file := mustEncode(t, part, format)
		wantImage(t, mustDecode(t, file).Image, picture(2, invisible, blue))
		if file != mustEncode(t, paletted, format) {
			t.Errorf("%s: the same pixels gave other bytes", format)
		}
	}
}

func TestEncodeRefusals(t *testing.T) {
	if Encode(io.Discard, picture(1, red), JPEG) == nil || Encode(io.Discard, &image.NRGBA{}, PNG) == nil {
		t.Error("JPEG or an empty picture was written")
	}
	if _, ok := errors.AsType[LimitError](Encode(io.Discard, noise(MaxSide+1, 1), XPM)); !ok {
		t.Error("an XPM too wide to be read again was written")
	}
	reader, closed := io.Pipe()
	reader.Close()
	for _, format := range []Format{XPM, XPM42, PNG, BMP} {
		if err := Encode(closed, picture(1, invisible), format); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: a failed write gives %v", format, err)
		}
	}
}

func TestAnOpaquePictureIsWrittenWithoutACopy(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 2048, 2048))
	for i := range img.Pix {
		img.Pix[i] = 0xFF
	}
	for _, format := range []Format{PNG, BMP} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := Encode(io.Discard, img, format)
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; err != nil || taken > uint64(len(img.Pix)/2) {
			t.Errorf("%s takes %d bytes, %v", format, taken, err)
		}
	}
}
