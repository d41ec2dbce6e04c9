package export

import (
	"bytes"
	"encoding/binary"
	"errors"
	"unicode/utf16"
	"unicode/utf8"

	"cubber/model"
)

var (
	errTooLarge = errors.New("it is larger than the limit of 32 MiB for a map file")
	errBinary   = errors.New("it is not a text file, so it cannot be a map")
)

// sampleSize is how much of a file is looked at to tell what it is.
const sampleSize = 8 << 10

func byteOrderMark(encoding model.Encoding) string {
	return map[model.Encoding]string{
		model.UTF8BOM: "\xEF\xBB\xBF", model.UTF16LEBOM: "\xFF\xFE", model.UTF16BEBOM: "\xFE\xFF",
	}[encoding]
}

type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

// utf16Order returns nil for the encodings that are not UTF-16.
func utf16Order(encoding model.Encoding) byteOrder {
	switch encoding {
	case model.UTF16LE, model.UTF16LEBOM:
		return binary.LittleEndian
	case model.UTF16BE, model.UTF16BEBOM:
		return binary.BigEndian
	}
	return nil
}

// decodeText returns the file as UTF-8. Bytes of a legacy code page pass through unchanged.
func decodeText(data []byte) (string, model.Encoding, error) {
	encoding := detectEncoding(data)
	data = data[len(byteOrderMark(encoding)):]
	if order := utf16Order(encoding); order != nil {
		var ok bool
		if data, ok = fromUTF16(data, order); !ok {
			return "", 0, errors.New("it starts like UTF-16 text, but is damaged or not text at all")
		}
	}
	if isBinary(data) {
		return "", 0, errBinary
	}
	return string(data), encoding, nil
}

func detectEncoding(data []byte) model.Encoding {
	for _, encoding := range [...]model.Encoding{model.UTF8BOM, model.UTF16LEBOM, model.UTF16BEBOM} {
		if bytes.HasPrefix(data, []byte(byteOrderMark(encoding))) {
			return encoding
		}
	}
	// Without a mark, UTF-16 shows in the zero half of nearly every character.
	sample := data[:min(len(data), sampleSize)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	most, few := len(sample)*3/8, len(sample)/16
	switch {
	case len(data) < 4 || len(data)%2 == 1:
	case zeros[1] > most && zeros[0] <= few:
		return model.UTF16LE
	case zeros[0] > most && zeros[1] <= few:
		return model.UTF16BE
	}
	return model.UTF8
}

// isBinary tolerates a few control characters, so that a stray one can be shown and removed.
func isBinary(data []byte) bool {
	sample := data[:min(len(data), sampleSize)]
	controls := 0
	for _, b := range sample {
		if b < '\t' || b > '\r' && b < ' ' {
			controls++
		}
	}
	return controls > 4 && controls*20 > len(sample)
}

// fromUTF16 fails on what it could not write back, where a library would put U+FFFD.
func fromUTF16(data []byte, order byteOrder) (text []byte, ok bool) {
	text = make([]byte, 0, len(data)/2)
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) {
			data = data[2:]
			if len(data) < 2 {
				return nil, false
			}
			r = utf16.DecodeRune(r, rune(order.Uint16(data)))
			if r == utf8.RuneError {
				return nil, false
			}
		}
		text = utf8.AppendRune(text, r)
	}
	return text, len(data) == 0
}

func encodeText(text []byte, encoding model.Encoding) []byte {
	if encoding == model.UTF8 {
		return text
	}
	data := []byte(byteOrderMark(encoding))
	order := utf16Order(encoding)
	if order == nil {
		return append(data, text...)
	}
	var units []uint16
	for _, r := range string(text) {
		units = utf16.AppendRune(units[:0], r)
		for _, unit := range units {
			data = order.AppendUint16(data, unit)
		}
	}
	return data
}
