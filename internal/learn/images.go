package learn

import (
	"bytes"
	"image/png"
	"io"
	"os"
	"path"
	"regexp"
	"slices"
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
func (s *study) sizeOf(file string) imageSize {
	size, known := s.sizes[file]
	if known || len(s.sizes) >= maxImagesMeasured || !isFile(s.abs(file)) {
		return size
	}
	if f, err := os.Open(s.abs(file)); err == nil {
		start, _ := io.ReadAll(io.LimitReader(f, imageHeaderSize))
		f.Close()
		size = sizeInHeader(start)
	}
	s.sizes[file] = size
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
func (s *study) framesOf(first *picture, all []*picture) (frames []string) {
	series := func(file string) string { return digits.ReplaceAllString(path.Base(file), "") }
	for _, p := range all {
		if path.Dir(p.file) == path.Dir(first.file) && series(p.file) == series(first.file) && p.use >= min(first.use, partlyNamed) && s.sizeOf(p.file) == s.sizeOf(first.file) {
			frames = append(frames, p.file)
		}
	}
	slices.SortFunc(frames, naturally)
	return frames[:min(len(frames), maxFrames)]
}

// naturally puts level2 before level10.
func naturally(a, b string) int {
	pad := func(number string) string { return strings.Repeat("0", max(12-len(number), 0)) + number }
	return strings.Compare(digits.ReplaceAllStringFunc(a, pad), digits.ReplaceAllStringFunc(b, pad))
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
