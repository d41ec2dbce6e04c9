package texture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"unicode/utf8"
)

// spelling is how an editor saved a text file, apart from what it says.
type spelling struct {
	length          int // in bytes, as saved
	byteOrderMark   bool
	utf16           bool
	carriageReturns bool
}

// plainText turns data, which it may overwrite, into 8-bit text with LF line ends.
func plainText(data []byte) ([]byte, spelling) {
	found := spelling{length: len(data)}
	if order, ok := utf16Order(data); ok {
		data, found.utf16 = fromUTF16(data, order), true
	}
	data, found.byteOrderMark = bytes.CutPrefix(data, []byte("\uFEFF"))
	found.carriageReturns = bytes.IndexByte(data, '\r') >= 0
	if found.carriageReturns {
		data = unixLineEnds(data)
	}
	return data, found
}

// utf16Order knows UTF-16 by its mark, or by the zero half of an ASCII character.
func utf16Order(data []byte) (binary.ByteOrder, bool) {
	if len(data) < 2 {
		return nil, false
	}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		if first := order.Uint16(data); first == 0xFEFF || 0 < first && first < utf8.RuneSelf {
			return order, true
		}
	}
	return nil, false
}

// fromUTF16 gives one byte for each character, so that keys keep their length.
// Characters beyond Latin-1 all become SUB.
func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	const substitute = 0x1A
	text := data[:0]
	for ; len(data) >= 2; data = data[2:] {
		switch unit := order.Uint16(data); {
		case unit <= 0xFF:
			text = append(text, byte(unit))
		case unit != 0xFEFF:
			text = append(text, substitute)
		}
	}
	return text
}

func unixLineEnds(data []byte) []byte {
	text := data[:0]
	for i, char := range data {
		if char != '\r' {
			text = append(text, char)
		} else if i+1 == len(data) || data[i+1] != '\n' {
			text = append(text, '\n')
		}
	}
	return text
}

// noteEncoding tells of an encoding that the named library does not expect.
func (s spelling) noteEncoding(unportable *notes, library string) {
	if s.utf16 {
		unportable.say(0, fmt.Sprintf("the file is saved as UTF-16, which %s cannot read", library))
	} else if s.byteOrderMark {
		unportable.say(0, fmt.Sprintf("the file starts with an invisible byte-order mark, which %s does not expect", library))
	}
}

// cutWord splits off the first word of text, which is empty if there is none.
func cutWord(text []byte) (word, rest []byte) {
	text = bytes.TrimLeft(text, " \t")
	if end := bytes.IndexAny(text, " \t"); end >= 0 {
		return text[:end], text[end:]
	}
	return text, nil
}

func isBlank(text []byte) bool { return len(bytes.TrimLeft(text, " \t")) == 0 }
