package learn

import (
	"bytes"
	"cmp"
	"image/png"
	"io"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// imageSize is zero if the file does not tell.
type imageSize struct{ width, height int }

// side returns the side of a square, and else 0.
func (s imageSize) side() int {
	if s.width != s.height {
		return 0
	}
	return s.width
}

const (
	maxImagesMeasured = 3000
	imageHeaderSize   = 2048
	maxFrames         = 32
)

var pixmapHeader = regexp.MustCompile(`(?:"|!XPM42)\s*(\d{1,5})\s+(\d{1,5})\s+\d+\s+\d+`)

// sizeOf reads only the start of the file.
func (a *artwork) sizeOf(file string) imageSize {
	size, known := a.sizes[file]
	if known || len(a.sizes) >= maxImagesMeasured || !isFile(a.abs(file)) {
		return size
	}
	if f, err := os.Open(a.abs(file)); err == nil {
		start, _ := io.ReadAll(io.LimitReader(f, imageHeaderSize))
		f.Close()
		size = sizeInHeader(start)
	}
	a.sizes[file] = size
	return size
}

func sizeInHeader(start []byte) (size imageSize) {
	if config, err := png.DecodeConfig(bytes.NewReader(start)); err == nil {
		return imageSize{config.Width, config.Height}
	}
	if match := pixmapHeader.FindSubmatch(start); match != nil {
		size.width, _ = strconv.Atoi(string(match[1]))
		size.height, _ = strconv.Atoi(string(match[2]))
	}
	return size
}

var digits = regexp.MustCompile(`\d+`)

// framesOf returns the images that differ from first only by a number, in their order.
func (a *artwork) framesOf(first *picture, p *program) (frames []string) {
	series := filter(a.galleryOf(p).bySeries[first.series], func(other *picture) bool { return a.drawsAlike(other.file, first.file, p) })
	loaded := filter(series, func(other *picture) bool { return other.use >= min(first.use, partlyNamed) })
	// Code that animates may name only the first frame, and count on from it.
	if len(loaded) > 1 || series[0] != first || !anyKey(p.code.functions, animationWords.isIn) {
		series = loaded
	}
	for _, frame := range series {
		frames = append(frames, frame.file)
	}
	return frames[:min(len(frames), maxFrames)]
}

// drawsAlike reports whether two images have one size in the program's window.
func (a *artwork) drawsAlike(one, other string, p *program) bool {
	return p.code.resizesImages() || a.sizeOf(one) == a.sizeOf(other)
}

func (c *code) resizesImages() bool { return c.names["mlx_resize_image"] }

// seriesOf returns what the frames of one animation have in common.
func seriesOf(file string) string {
	return path.Dir(file) + "/" + digits.ReplaceAllString(path.Base(file), "0")
}

// compareNaturally puts level2 before level10.
func compareNaturally(a, b string) int {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	digitsOf := func(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }
	return cmp.Or(digitsOf(a[same:])-digitsOf(b[same:]), strings.Compare(a, b))
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
