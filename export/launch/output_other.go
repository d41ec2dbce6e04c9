//go:build !linux

package launch

import "os"

// openOutput gives a pipe, so a C game that crashes or is stopped loses what printf had not flushed.
func openOutput() (ours, games *os.File, err error) { return os.Pipe() }
