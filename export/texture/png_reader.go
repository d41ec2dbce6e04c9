package texture

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
)

// newerLibraries names the MiniLibX versions that load PNG, with one small decoder that they share.
const newerLibraries = "the MiniLibX of 2025 and that of macOS"

// readPNG reads what MLX42 reads, and says what the other libraries would refuse. It may overwrite data.
func readPNG(codec binaryCodec, data []byte) (*Texture, error) {
	repaired, surplus := repairOptionalChunks(data)
	t, err := codec.read(data)
	if err != nil {
		return nil, err
	}
	refused := func(what string) {
		t.Remarks = append(t.Remarks, fmt.Sprintf("%s refuse a PNG %s", newerLibraries, what))
	}
	const grey, palette, greyWithAlpha = 0, 3, 4
	switch colourType := data[25]; colourType {
	case palette:
		refused("with a palette")
	case grey, greyWithAlpha:
		refused("in shades of grey")
	}
	if interlaced := data[28] != 0; interlaced {
		refused("that is interlaced")
	}
	if repaired["tRNS"] { // It is the one optional chunk that MLX42 reads.
		t.Unportable = append(t.Unportable, "its tRNS chunk has a wrong checksum, so every library refuses it")
	} else if len(repaired) > 0 {
		refused("with a wrong checksum in an optional chunk")
	}
	if surplus {
		refused("with more bytes after its end")
	}
	return t, nil
}

// repairOptionalChunks corrects their checksums, since Go's decoder checks even those that it skips.
// It returns the types that it has corrected, and whether anything follows the last chunk.
func repairOptionalChunks(data []byte) (repaired map[string]bool, surplus bool) {
	const signature, frame = 8, 12 // A chunk's frame is its length, its type and its checksum.
	repaired = map[string]bool{}
	for rest := data[min(signature, len(data)):]; len(rest) >= frame; {
		length := binary.BigEndian.Uint32(rest)
		if uint64(length) > uint64(len(rest)-frame) {
			break
		}
		chunk, checksum := rest[4:8+length], rest[8+length:]
		kind, optional := string(chunk[:4]), chunk[0]&0x20 != 0
		if optional && crc32.ChecksumIEEE(chunk) != binary.BigEndian.Uint32(checksum) {
			binary.BigEndian.PutUint32(checksum, crc32.ChecksumIEEE(chunk))
			repaired[kind] = true
		}
		rest = rest[frame+length:]
		if kind == "IEND" {
			return repaired, len(rest) > 0
		}
	}
	return repaired, false
}
