package texture

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
)

// Load reads the image file at path. It refuses anything but a regular file
// of at most MaxBytes without reading it. Its errors do not repeat the path.
func Load(path string) (*Texture, error) {
	data, err := readFile(path)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, pathError.Err
	} else if err != nil {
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

func readFile(path string) ([]byte, error) {
	// Look before opening, because opening a FIFO waits for a writer.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, &FormatError{Problem: "this is a folder, not an image file"}
	case !info.Mode().IsRegular():
		return nil, &FormatError{Problem: "this is not a regular file, but a pipe, a socket or a device"}
	case info.Size() > MaxBytes:
		return nil, errTooLong
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	buffer := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = buffer.ReadFrom(io.LimitReader(file, MaxBytes+1))
	return buffer.Bytes(), err
}

// decode may overwrite data.
func decode(data []byte) (*Texture, error) {
	if len(data) > MaxBytes {
		return nil, errTooLong
	}
	if codec, ok := binaryCodecFor(data); ok {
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
	return nil, &FormatError{Problem: "the content is not an XPM, XPM42, PNG, JPEG, GIF or BMP image, whatever the file's name: save it as one of these"}
}
