package wavfile

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/go-audio/riff"
)

const (
	riffHeaderSize  = 12
	chunkHeaderSize = 8
	minFormatSize   = 16
	// A program that writes to a pipe cannot go back to fill in the size of the data, and writes at least this.
	unknownSize = 0x7FFF0000
)

// soundChunks returns the contents of the two chunks that matter. The decoder is given only these,
// because it trusts the sizes in the others, and takes a file that is cut off for a whole one.
func soundChunks(file []byte) (format, data []byte, err error) {
	rest := bytes.NewBuffer(file[riffHeaderSize:])
	parser := riff.New(rest)
	for format == nil || data == nil {
		if rest.Len() < chunkHeaderSize {
			return nil, nil, errCutOff
		}
		id, size, err := parser.IDnSize()
		if id == riff.DataFormatID && size >= unknownSize {
			size = uint32(rest.Len())
		}
		if err != nil || int64(size) > int64(rest.Len()) {
			return nil, nil, errCutOff
		}
		content := rest.Next(int(size))
		rest.Next(int(size % 2)) // A chunk is padded to an even size.
		switch id {
		case riff.FmtID:
			format = content
		case riff.DataFormatID:
			data = content
		}
	}
	if len(format) < minFormatSize {
		return nil, nil, errDamaged
	}
	return format, data, nil
}

func chunk(id string, content []byte) []byte {
	return slices.Concat(binary.LittleEndian.AppendUint32([]byte(id), uint32(len(content))), content, make([]byte, len(content)%2))
}

// formatTag tells how the samples are stored. The decoder does not look into an extensible header, which has the real tag further on.
func formatTag(format []byte) uint16 {
	const extensible, realTagAt = 0xFFFE, 24
	tag := binary.LittleEndian.Uint16(format)
	if tag == extensible && len(format) >= realTagAt+2 {
		return binary.LittleEndian.Uint16(format[realTagAt:])
	}
	return tag
}

// frameSize returns the bytes of one sample of every channel, as the header states them.
func frameSize(format []byte) int { return int(binary.LittleEndian.Uint16(format[12:])) }
