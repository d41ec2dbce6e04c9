package texture

import (
	"bytes"
	"errors"
	"io"

	"cubber/internal/regularfile"
)

// Load reads the image file at path. It refuses anything but a regular file
// of at most MaxBytes without reading it. Its errors do not repeat the path.
func Load(path string) (*Texture, error) {
	data, err := regularfile.Read(path, MaxBytes)
	switch {
	case errors.Is(err, regularfile.ErrTooLarge):
		return nil, errTooLong
	case errors.Is(err, regularfile.ErrFolder), errors.Is(err, regularfile.ErrSpecial):
		return nil, &FormatError{Problem: err.Error()}
	case err != nil:
		return nil, err
	}
	return decode(data)
}

// Decode reads an image in any Format, which it tells by the content.
// What is wrong with the content is reported as a *FormatError or a LimitError.
func Decode(r io.Reader) (*Texture, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return decode(data)
}

// decode may overwrite data.
func decode(data []byte) (*Texture, error) {
	if len(data) > MaxBytes {
		return nil, errTooLong
	}
	switch codec, isBinary := binaryCodecFor(data); {
	case codec.format == PNG:
		return readPNG(codec, data)
	case codec.format == WebP && isAnimatedWebP(data):
		return nil, &FormatError{Problem: "the WebP file is an animation: save one of its frames as PNG with an image editor"}
	case isBinary:
		return codec.read(data)
	}
	text, spelling := plainText(data)
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return nil, &FormatError{Problem: "the file is empty"}
	case bytes.HasPrefix(start, []byte(xpm42Magic)):
		return readXPM42(text, spelling)
	case bytes.HasPrefix(start, []byte("! XPM2")):
		return nil, &FormatError{Problem: "this is the old XPM2 format, which no game library reads: save it as XPM or PNG"}
	case looksLikeXPM(text):
		return readXPM(text, spelling)
	}
	return nil, &FormatError{Problem: "the file is not an XPM, XPM42, PNG, JPEG, GIF, BMP or WebP image: save it in one of these formats"}
}
