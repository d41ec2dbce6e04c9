package texture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFormatOf(t *testing.T) {
	for path, want := range map[string]Format{
		"a.xpm": XPM, "a.b/c.XPM42": XPM42, "a.Png": PNG, "a.JPG": JPEG, "a.jpeg": JPEG, "a.gif": GIF, "a.bmp": BMP,
		"png": "", "a.png/b": "", "a.ber": "",
	} {
		if got, ok := FormatOf(path); got != want || ok != (want != "") {
			t.Errorf("FormatOf(%q) = %q, %t", path, got, ok)
		}
	}
}

// whiteSquare gives the same 8×8 picture in each binary format.
func whiteSquare(t *testing.T) map[Format][]byte {
	img := image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{white})
	var asJPEG, asGIF bytes.Buffer
	if err := errors.Join(jpeg.Encode(&asJPEG, img, nil), gif.Encode(&asGIF, img, nil)); err != nil {
		t.Fatal(err)
	}
	return map[Format][]byte{
		JPEG: asJPEG.Bytes(), GIF: asGIF.Bytes(),
		PNG: []byte(mustEncode(t, img, PNG)), BMP: []byte(mustEncode(t, img, BMP)),
	}
}

func TestLoadGoesByContent(t *testing.T) {
	for format, data := range whiteSquare(t) {
		path := filepath.Join(t.TempDir(), "벽 é.xpm")
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
		got, err := Load(path)
		if err != nil || got.Format != format {
			t.Fatalf("%s loads as %v, %v", format, got, err)
		}
		wantImage(t, got.Image, paint(8, 8, func(int, int) color.NRGBA { return white }))
	}
}

func TestCutOffBinaryFilesAreRefused(t *testing.T) {
	for format, data := range whiteSquare(t) {
		for length := range len(data) - 2 {
			if _, err := Decode(bytes.NewReader(data[:length])); err == nil {
				t.Errorf("%d of %d bytes of %s decode", length, len(data), format)
			}
		}
	}
}

func TestFaintPNGColoursAreKept(t *testing.T) {
	faint := color.NRGBA{200, 100, 50, 3}
	deep := image.NewNRGBA64(image.Rect(0, 0, 1, 1))
	deep.SetNRGBA64(0, 0, color.NRGBA64{200 << 8, 100 << 8, 50 << 8, 3 << 8})
	for _, img := range []image.Image{deep, image.NewPaletted(deep.Rect, color.Palette{faint})} {
		var file strings.Builder
		if err := png.Encode(&file, img); err != nil {
			t.Fatal(err)
		}
		wantImage(t, mustDecode(t, file.String()).Image, picture(1, faint))
	}
}

func TestGIFFrameKeepsItsPlace(t *testing.T) {
	frame := image.NewPaletted(image.Rect(1, 0, 2, 1), color.Palette{red})
	var file strings.Builder
	err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{Width: 3, Height: 1}})
	if err != nil {
		t.Fatal(err)
	}
	wantImage(t, mustDecode(t, file.String()).Image, picture(3, invisible, red, invisible))
}

// claiming gives a tiny file of each format that claims to be side×side pixels.
func claiming(t *testing.T, side uint16) map[Format][]byte {
	files := whiteSquare(t)
	big, little := binary.BigEndian, binary.LittleEndian
	frame := bytes.Index(files[JPEG], []byte{0xFF, 0xC0})
	for i := range 2 {
		big.PutUint32(files[PNG][16+4*i:], uint32(side))
		big.PutUint16(files[JPEG][frame+5+2*i:], side)
		little.PutUint16(files[GIF][6+2*i:], side)
		little.PutUint32(files[BMP][18+4*i:], uint32(side))
	}
	big.PutUint32(files[PNG][29:], crc32.ChecksumIEEE(files[PNG][12:29]))
	files[XPM] = []byte(xpm(fmt.Sprintf("%d %d 1 1", side, side), "a c red", "a"))
	files[XPM42] = fmt.Appendf(nil, "!XPM42\n%d %d 1 1 c\na #000000FF\na\n", side, side)
	return files
}

func wantCheapRefusal(t *testing.T, want string, load func() (*Texture, error)) {
	t.Helper()
	var err error
	allocated := bytesAllocatedBy(func() { _, err = load() })
	if err == nil || !strings.Contains(err.Error(), want) || allocated > 1<<20 {
		t.Errorf("got %v after taking %d bytes, want %q and little memory", err, allocated, want)
	}
}

func TestHugeClaimsAreRefusedBeforeMemoryIsTaken(t *testing.T) {
	for side, want := range map[uint16]string{MaxSide: "far too short", MaxSide + 1: "8192 on each side"} {
		for format, data := range claiming(t, side) {
			t.Run(fmt.Sprint(format, side), func(t *testing.T) {
				wantCheapRefusal(t, want, func() (*Texture, error) { return Decode(bytes.NewReader(data)) })
			})
		}
	}
	for _, header := range []string{"1 1 2000000000 1", "1 1 1 2000000000", "1 1 2147483647 2147483647"} {
		wantCheapRefusal(t, "too short", func() (*Texture, error) { return Decode(strings.NewReader(xpm(header, "a c red", "a"))) })
	}
}

func TestWellCompressedFilesAreNotTakenForFalseClaims(t *testing.T) {
	blank := image.NewPaletted(image.Rect(0, 0, 1024, 1024), color.Palette{black})
	var asPNG, asGIF strings.Builder
	best := png.Encoder{CompressionLevel: png.BestCompression}
	if err := errors.Join(best.Encode(&asPNG, blank), gif.Encode(&asGIF, blank, nil)); err != nil {
		t.Fatal(err)
	}
	mustDecode(t, asPNG.String())
	mustDecode(t, asGIF.String())
}

func TestHugePaletteTakesMemoryInProportion(t *testing.T) {
	const count = 200_000
	file := fmt.Appendf(nil, "/* XPM */\n\"1 1 %d 5\",\n", count)
	for i := range count {
		file = fmt.Appendf(file, "\"%05x c #%06x\",\n", i, i)
	}
	file = append(file, `"01234"`...)
	var got *Texture
	var err error
	if allocated := bytesAllocatedBy(func() { got, err = decode(file) }); err != nil || allocated > 2*len(file) {
		t.Fatalf("took %d bytes for a file of %d: %v", allocated, len(file), err)
	}
	wantImage(t, got.Image, picture(1, color.NRGBA{0, 0x12, 0x34, 255}))
}

type endlessReader struct{}

func (endlessReader) Read(p []byte) (int, error) { return len(p), nil }

func TestDecodeStopsAtTheLimit(t *testing.T) {
	if _, err := Decode(endlessReader{}); err != errTooLong {
		t.Errorf("got %v", err)
	}
}

func TestLoadRefusals(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "huge.xpm")
	if _, err := Load(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	if err := errors.Join(os.WriteFile(path, nil, 0o644), os.Truncate(path, MaxBytes+1)); err != nil {
		t.Fatal(err)
	}
	wantCheapRefusal(t, "64 MiB", func() (*Texture, error) { return Load(path) })
	wantCheapRefusal(t, "folder", func() (*Texture, error) { return Load(folder) })
}
