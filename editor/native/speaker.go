package native

import "io"

// Speaker is the sound device. Its methods may wait. They are called one at a time, and never on the UI goroutine.
type Speaker interface {
	// Start plays a stream of 48,000 frames a second, each of two little-endian 32-bit floats: left, then right.
	// The device is not opened before the first call. An error means that there is no sound.
	Start(stream io.Reader) error
	// Stop ends what Start began.
	Stop()
}
