// Package speaker plays sound through oto, which finds the system's device while the program runs. No sound library is linked.
package speaker

import (
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"cubber/internal/sound/mix"
)

// Less than this crackles on a busy machine, and more is heard as a delay.
const (
	deviceBuffer = 50 * time.Millisecond
	playerBuffer = 40 * millisecondBytes

	millisecondBytes = mix.Rate / 1000 * mix.FrameBytes
)

// shortReads keeps oto's buffer at its size. Whenever there is any room, oto asks for a whole buffer more, which doubles the delay.
type shortReads struct{ stream io.Reader }

func (r shortReads) Read(p []byte) (int, error) {
	return r.stream.Read(p[:min(len(p), 5*millisecondBytes)])
}

// open runs only once, since oto cannot be started twice, even after a failure.
var open = sync.OnceValues(func() (*oto.Context, error) {
	silenceDrivers()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: mix.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: deviceBuffer, ApplicationName: "Cubber"})
	if err != nil {
		return nil, err
	}
	<-ready
	return context, context.Err()
})

// Device implements native.Speaker.
type Device struct {
	context *oto.Context
	player  *oto.Player
}

// Start implements native.Speaker.
func (d *Device) Start(stream io.Reader) error {
	context, err := open()
	if err != nil {
		return err
	}
	if err := context.Resume(); err != nil {
		return err
	}
	d.context, d.player = context, context.NewPlayer(shortReads{stream})
	d.player.SetBufferSize(playerBuffer)
	d.player.Play()
	return nil
}

// Stop implements native.Speaker.
func (d *Device) Stop() {
	d.player.PauseAndStopReading()
	_ = d.context.Suspend() // A device that has failed is silent already, and the next Start reports it.
}
