package texture

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func readTestdata(t testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// writeWithImageMagick is the independent writer.
func writeWithImageMagick(t *testing.T, img *image.NRGBA, arguments ...string) string {
	t.Helper()
	file := mustEncode(t, img, PNG)
	if _, err := readWithImageMagick(t, file, PNG, img.Rect); err != nil {
		t.Fatal(err)
	}
	command := exec.Command("convert", append([]string{"png:-"}, arguments...)...)
	command.Stdin = strings.NewReader(file)
	written, err := command.Output()
	if err != nil {
		t.Skipf("ImageMagick cannot write %v: %v", arguments, err)
	}
	return string(written)
}

func TestEightHexDigitsStartWithTheTransparency(t *testing.T) {
	got := mustDecode(t, xpm("3 1 3 1", "a c #00FF8000", "b c #FF000000", "c c #400000ff", "abc"))
	wantImage(t, got.Image, picture(3, color.NRGBA{255, 128, 0, 255}, invisible, color.NRGBA{0, 0, 255, 191}))
	wantMessage(t, append(got.Damage, got.Unportable...), "")
	wantMessage(t, got.Remarks, "line 4: the colour has eight hex digits")
}

func TestPureWhiteIsRemarkedOnAndNeverWritten(t *testing.T) {
	for _, spelling := range []string{"#FFFFFF", "#ffffff", "white", "gray100"} {
		got := mustDecode(t, xpm("1 1 1 1", "a c "+spelling, "a"))
		wantImage(t, got.Image, picture(1, white))
		wantMessage(t, got.Remarks, "pure white")
	}
	rich := noise(100, 100) // It needs a palette chosen for it.
	for x := range 100 {
		rich.SetNRGBA(x, 0, white)
	}
	for _, img := range []*image.NRGBA{picture(2, white, red), rich} {
		if file := mustEncode(t, img, XPM); strings.Contains(file, "#FFFFFF") {
			t.Errorf("an image of %v has pure white", img.Rect)
		}
	}
}

func TestOnlyKeysThatFitAnIntAreMerelySlow(t *testing.T) {
	for file, want := range map[string]bool{
		xpm("1 1 1 2", "aa c red", "aa"):       false,
		xpm("1 1 1 3", "aaa c red", "aaa"):     true,
		xpm("1 1 1 4", "aaaa c red", "aaaa"):   true,
		xpm("1 1 1 5", "aaaaa c red", "aaaaa"): false,
		xpm("1 1 1 3", "aaa c #F00", "aaa"):    false,
	} {
		if got := mustDecode(t, file); got.OnlySlow != want {
			t.Errorf("OnlySlow is %v for\n%s", got.OnlySlow, file)
		}
	}
}

func TestOnlyAnOptionalChunkMayHaveAWrongChecksum(t *testing.T) {
	file := readTestdata(t, "iccp-crc.png")
	if _, err := png.Decode(strings.NewReader(file)); err == nil {
		t.Fatal("the file is sound")
	}
	got := mustDecode(t, file)
	wantMessage(t, append(got.Damage, got.Unportable...), "")
	wantMessage(t, got.Remarks, "wrong checksum")
	withoutChunk := file[:strings.Index(file, "iCCP")-4] + file[strings.Index(file, "IDAT")-4:]
	wantImage(t, got.Image, mustDecode(t, withoutChunk).Image)

	broken := []byte(file)
	broken[strings.Index(file, "IEND")-5]++ // The last byte of the pixels' checksum.
	if _, err := Decode(strings.NewReader(string(broken))); err == nil {
		t.Error("pixels with a wrong checksum are read")
	}
}

func TestPNGsThatSomeLibrariesRefuse(t *testing.T) {
	img := picture(2, black, white, white, black)
	for remark, arguments := range map[string][]string{
		"":           {"png32:-"},
		"palette":    {"png8:-"},
		"grey":       {"-define", "png:color-type=0", "png:-"},
		"interlaced": {"-interlace", "PNG", "png24:-"},
	} {
		got := mustDecode(t, writeWithImageMagick(t, img, arguments...))
		wantImage(t, got.Image, img)
		wantMessage(t, got.Remarks, remark)
		written := mustEncode(t, got.Image, PNG)
		if depth, colourType, interlace := written[24], written[25], written[28]; depth != 8 || colourType != 2 && colourType != 6 || interlace != 0 {
			t.Errorf("%s is written with depth %d, colour type %d and interlace %d", remark, depth, colourType, interlace)
		}
		wantMessage(t, mustDecode(t, written+"\n").Remarks, "after its end")
	}
}

func TestWebP(t *testing.T) {
	sample := readTestdata(t, "wall.webp")
	if got := mustDecode(t, sample); got.Format != WebP || got.Image.Rect.Size() != image.Pt(64, 64) {
		t.Errorf("the sample is a %s of %v", got.Format, got.Image.Rect)
	}
	for length := 12; length < len(sample)-1; length += 37 {
		if _, err := Decode(strings.NewReader(sample[:length])); err == nil || !strings.Contains(err.Error(), "WebP") {
			t.Errorf("the first %d bytes give %v", length, err)
		}
	}

	exact := noise(9, 7)
	wantImage(t, mustDecode(t, writeWithImageMagick(t, exact, "-define", "webp:lossless=true", "-quality", "100", "webp:-")).Image, exact)
	for _, want := range []color.NRGBA{black, white, red, {30, 140, 200, 255}, {30, 140, 200, 100}} {
		flat := paint(16, 16, func(int, int) color.NRGBA { return want })
		got := mustDecode(t, writeWithImageMagick(t, flat, "-quality", "95", "webp:-")).Image.NRGBAAt(8, 8)
		near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }
		if !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) || got.A != want.A {
			t.Errorf("a lossy %v is read as %v", want, got)
		}
	}
}
