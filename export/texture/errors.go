package texture

import "fmt"

// FormatError reports a file that is not an image, or is too broken to show.
type FormatError struct {
	Line    int // counted from 1; 0 if the problem has no line
	Problem string
}

func (e *FormatError) Error() string { return atLine(e.Line, e.Problem) }

// LimitError reports a file or an image that is too large.
type LimitError string

func (e LimitError) Error() string { return string(e) }

const errTooLong = LimitError("the file is larger than 64 MiB, the limit for a texture: use a smaller image")

func checkSides(width, height int) error {
	if width > MaxSide || height > MaxSide {
		return LimitError(fmt.Sprintf("the image is %d×%d pixels, and the limit for a texture is %d on each side: use a smaller image",
			width, height, MaxSide))
	}
	if width < 1 || height < 1 {
		return &FormatError{Problem: fmt.Sprintf("the image is %d×%d pixels, so it is empty", width, height)}
	}
	return nil
}

// checkPromisedSize refuses a size that the file is far too short to fill, so that a
// few bytes cannot make us allocate a huge image. Small sizes are harmless.
func checkPromisedSize(line, width, height int, mostPixels int64) error {
	const harmless = 256 * 256
	if int64(width*height) > max(mostPixels, harmless) {
		return &FormatError{line, fmt.Sprintf("the header says %d×%d pixels, but the file is far too short for that: it was cut off, or the header is wrong",
			width, height)}
	}
	return nil
}

func atLine(line int, message string) string {
	if line == 0 {
		return message
	}
	return fmt.Sprintf("line %d: %s", line, message)
}

// quote shows a piece of a file in a message, short and with nothing invisible.
func quote(text []byte) string {
	const most = 40
	if len(text) > most {
		return fmt.Sprintf("%q…", text[:most])
	}
	return fmt.Sprintf("%q", text)
}
