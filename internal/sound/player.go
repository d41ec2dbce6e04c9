// Package sound turns the events of a play-test into what is heard.
package sound

import (
	"io"
	"sync/atomic"
	"time"

	"cubber/internal/sound/mix"
	"cubber/internal/soundname"
	"cubber/model/play"
)

// The volumes, in percent.
const (
	MinVolume, MaxVolume = 10, 100
	UsualVolume          = 60
)

// linger is how long the device goes on after the sound has stopped, so that the last of it fades out.
const linger = 500 * time.Millisecond

// Device plays the stream of a mix.Mixer. Its methods may wait.
type Device interface {
	Start(stream io.Reader) error
	Stop()
}

// Player plays the sounds of one run after another. It uses the device only while there is something to hear.
// Its methods never wait for the device, and belong to one goroutine. A nil Player is silent.
type Player struct {
	device Device
	mixer  mix.Mixer
	bank   Bank

	audible bool
	changes chan bool   // It holds the newest value of audible that driveDevice has not seen. It is nil until the first.
	ready   atomic.Bool // The device takes the stream. Otherwise sounds would pile up, and come late.
	failed  atomic.Bool
}

// State is what should be heard.
type State struct {
	Bank   Bank // It is nil for silence.
	Volume int  // It is in percent, and 0 for silence.
	Music  bool
}

// NewPlayer returns a silent player. It does not touch the device.
func NewPlayer(device Device) *Player { return &Player{device: device} }

// Failed reports whether the device could not be started when it was last needed.
func (p *Player) Failed() bool { return p != nil && p.failed.Load() }

// Set changes what is heard. It is cheap enough for every frame.
func (p *Player) Set(s State) {
	if p == nil {
		return
	}
	p.bank = s.Bank
	if s.Bank == nil {
		p.mixer.SetVolume(0)
	} else {
		share := float32(s.Volume) / MaxVolume
		p.mixer.SetVolume(share * share) // Equal steps of the square sound about equal.
		p.mixer.SetMusic(s.Bank[soundname.Music], mix.Gain{Left: 1, Right: 1}.Times(balance(soundname.Music)), s.Music)
	}
	p.setAudible(s.Bank != nil && s.Volume > 0)
}

// Hear plays the sounds for a game's events. Call it once for each state of the game.
func (p *Player) Hear(game play.Game) {
	if p == nil || !p.audible || !p.ready.Load() {
		return
	}
	for _, c := range cuesOf(game) {
		speed := 1.0
		if c.name == soundname.Step && game.Moves%2 == 0 { // The other foot sounds a little lower.
			speed = 0.88
		}
		p.mixer.Play(p.bank[c.name], c.gain.Times(balance(c.name)), speed)
	}
}

// StopEffects ends the sounds of a run that is given up. The music goes on.
func (p *Player) StopEffects() {
	if p != nil {
		p.mixer.StopEffects()
	}
}

func (p *Player) setAudible(audible bool) {
	if audible == p.audible {
		return
	}
	p.audible = audible
	if p.changes == nil {
		p.changes = make(chan bool, 1)
		go p.driveDevice(p.changes)
	}
	select {
	case <-p.changes:
	default:
	}
	p.changes <- audible
}

// Close makes the player silent for good. It does not wait for the device.
func (p *Player) Close() {
	p.Set(State{})
	if p != nil && p.changes != nil {
		close(p.changes)
		p.changes = nil
	}
}

// driveDevice has a goroutine of its own, since a sound server may take long to answer, or never do.
func (p *Player) driveDevice(changes <-chan bool) {
	defer p.stopDevice()
	var idle <-chan time.Time
	for {
		select {
		case audible, open := <-changes:
			switch {
			case !open:
				return
			case audible:
				idle = nil
				p.startDevice()
			default:
				idle = time.After(linger)
			}
		case <-idle:
			p.stopDevice()
		}
	}
}

func (p *Player) startDevice() {
	if !p.ready.Load() {
		err := p.device.Start(&p.mixer)
		p.failed.Store(err != nil)
		p.ready.Store(err == nil)
	}
}

func (p *Player) stopDevice() {
	if p.ready.Load() {
		p.ready.Store(false)
		p.device.Stop()
	}
}
