package load

import "os"

// Stamp changes when a file does. It is zero for a file that is not there.
type Stamp struct {
	size, modified int64
	mode           os.FileMode
}

// StampOf looks at a file without reading it.
func StampOf(file string) Stamp {
	info, err := os.Stat(file)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
}
