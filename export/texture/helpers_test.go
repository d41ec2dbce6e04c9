package texture

import (
	"image"
	"image/color"
	"math/rand/v2"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

var (
	invisible = color.NRGBA{}
	black     = color.NRGBA{0, 0, 0, 255}
	white     = color.NRGBA{255, 255, 255, 255}
	red       = color.NRGBA{255, 0, 0, 255}
	blue      = color.NRGBA{0, 0, 255, 255}
)

func paint(width, height int, at func(x, y int) color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, at(x, y))
		}
	}
	return img
}

func picture(width int, colours ...color.NRGBA) *image.NRGBA {
	return paint(width, len(colours)/width, func(x, y int) color.NRGBA { return colours[y*width+x] })
}

// noise is opaque, and the same for the same size.
func noise(width, height int) *image.NRGBA {
	random := rand.New(rand.NewPCG(uint64(width), uint64(height)))
	return paint(width, height, func(int, int) color.NRGBA {
		bits := random.Uint32()
		return color.NRGBA{uint8(bits), uint8(bits >> 8), uint8(bits >> 16), 255}
	})
}

// xpm puts the header on line 3, and the other strings on the lines after it.
func xpm(quoted ...string) string {
	return "/* XPM */\nstatic char *a[] = {\n\"" + strings.Join(quoted, "\",\n\"") + "\"\n};\n"
}

func mustDecode(t *testing.T, file string) *Texture {
	t.Helper()
	texture, err := Decode(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return texture
}

func mustEncode(t *testing.T, img image.Image, format Format) string {
	t.Helper()
	var file strings.Builder
	if err := Encode(&file, img, format); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// asWritten returns what the manual says that a format makes of an image.
func asWritten(img *image.NRGBA, format Format) *image.NRGBA {
	return paint(img.Rect.Dx(), img.Rect.Dy(), func(x, y int) color.NRGBA {
		switch c := img.NRGBAAt(x, y); {
		case format != XPM:
			return c
		case c.A < 128:
			return invisible
		case c.R&c.G&c.B == 255:
			return color.NRGBA{255, 255, 254, 255}
		default:
			return color.NRGBA{c.R, c.G, c.B, 255}
		}
	})
}

func wantImage(t *testing.T, got, want *image.NRGBA) {
	t.Helper()
	if got.Rect != want.Rect {
		t.Fatalf("bounds are %v, want %v", got.Rect, want.Rect)
	}
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			if got.NRGBAAt(x, y) != want.NRGBAAt(x, y) {
				t.Fatalf("pixel %d,%d is %v, want %v", x, y, got.NRGBAAt(x, y), want.NRGBAAt(x, y))
			}
		}
	}
}

// wantMessage wants one message that holds part, or none if part is empty.
func wantMessage(t *testing.T, messages []string, part string) {
	t.Helper()
	if part == "" && len(messages) > 0 || part != "" && (len(messages) != 1 || !strings.Contains(messages[0], part)) {
		t.Errorf("messages are %q, want %q", messages, part)
	}
}

func bytesAllocatedBy(run func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

// readWithImageMagick is the independent reader. It blanks invisible pixels,
// whose colour is a matter of taste.
func readWithImageMagick(t *testing.T, file string, format Format, bounds image.Rectangle) (*image.NRGBA, error) {
	t.Helper()
	if _, err := exec.LookPath("convert"); err != nil || runtime.GOOS == "windows" {
		t.Skip("ImageMagick is not installed")
	}
	command := exec.Command("convert", string(format)+":-", "-depth", "8", "rgba:-")
	command.Stdin = strings.NewReader(file)
	rgba, err := command.Output()
	if err != nil {
		return nil, err
	}
	img := image.NewNRGBA(bounds)
	if len(rgba) != len(img.Pix) {
		t.Fatalf("ImageMagick sees %d pixels, not %v", len(rgba)/4, bounds.Size())
	}
	for i := 0; i < len(rgba); i += 4 {
		if rgba[i+3] != 0 {
			copy(img.Pix[i:], rgba[i:i+4])
		}
	}
	return img, nil
}

// xpm42AsXPM rewrites the syntax alone, for ImageMagick, which lacks XPM42.
func xpm42AsXPM(file string) string {
	lines := strings.Split(strings.TrimRight(file, "\n"), "\n")[1:]
	header := strings.Fields(lines[0])
	lines[0] = strings.Join(header[:4], " ")
	keyLength := int(header[3][0] - '0')
	for i, l := range lines {
		if len(l) == keyLength+len(" #RRGGBBAA") && l[keyLength:keyLength+2] == " #" {
			lines[i] = l[:keyLength] + " c" + l[keyLength:]
			if strings.HasSuffix(l, "00") {
				lines[i] = l[:keyLength] + " c None" // without which it ignores alpha
			}
		}
	}
	return xpm(lines...)
}
