package playtest

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"cubber/internal/sound"
	soundmix "cubber/internal/sound/mix"
	"cubber/internal/soundname"
)

// speaker hands its stream to the test.
type speaker chan io.Reader

func (s speaker) Start(stream io.Reader) error {
	select {
	case s <- stream:
	default:
	}
	return nil
}

func (speaker) Stop() {}

// steadyMusic never changes its level, and the effects are silent.
func steadyMusic() sound.Bank {
	bank := sound.Bank{}
	for _, name := range soundname.All() {
		bank[name] = &soundmix.Clip{Rate: soundmix.Rate, Channels: 1, Samples: []float32{0}}
	}
	bank[soundname.Music] = &soundmix.Clip{Rate: soundmix.Rate, Channels: 1, Samples: slices.Repeat([]float32{1}, 8)}
	return bank
}

func TestSoundFollowsTheKeysAndTheWindow(t *testing.T) {
	device, kept := make(speaker, 1), Settings{}
	player := sound.NewPlayer(device)
	defer player.Close()
	r := open(t, "PE", Options{Sound: player, OnSettings: func(s Settings) { kept = s }})
	SetSounds(window{r.window, r}, steadyMusic(), nil)
	stream := <-device
	level := func() float64 {
		samples := make([]float32, soundmix.Rate) // Every fade is over after this half second.
		_ = binary.Read(stream, binary.LittleEndian, samples)
		return float64(samples[len(samples)-1])
	}
	usual := level()
	keys := func(names ...fyne.KeyName) func() { return func() { tap(t, r, names...) } }
	for _, step := range []struct {
		name  string
		do    func()
		share float64
	}{
		{"pause", keys(fyne.KeyReturn), 0}, {"continue", keys(fyne.KeyReturn), 1},
		{"focus lost", r.gameView.FocusLost, 0}, {"focus gained", r.gameView.FocusGained, 1},
		{"mute", keys(fyne.KeyU), 0}, {"louder, then quieter", keys(fyne.KeyK, fyne.KeyJ), 1},
		{"no music", keys(fyne.KeyB), 0}, {"music", keys(fyne.KeyB), 1},
		{"win", keys(fyne.KeyD), 0}, {"restart", keys(fyne.KeyR), 1},
		{"half the volume", keys(fyne.KeyJ, fyne.KeyJ, fyne.KeyJ), 0.25},
		{"close", r.close, 0},
	} {
		step.do()
		if share := level() / usual; !(math.Abs(share-step.share) < 0.001) {
			t.Errorf("%s: the level is %v of the usual one, want %v", step.name, share, step.share)
		}
	}
	if kept.Sound != (SoundSettings{Volume: 30}) {
		t.Errorf("kept %+v", kept.Sound)
	}
}

func TestASilentLevelHasNoControlsAndABadFileOpensThem(t *testing.T) {
	r := open(t, "PE", Options{})
	tap(t, r, fyne.KeyU)
	if r.soundPanel.opener.Visible() || r.settings.Sound.Muted {
		t.Error("a silent level has controls for sound")
	}
	SetSounds(window{r.window, r}, steadyMusic(), []error{errors.New("bad")})
	if !r.soundPanel.opener.Visible() || !r.soundPanel.layer.Visible() {
		t.Error("the problem is not shown")
	}
	tap(t, r, fyne.KeyEscape)
	if r.closed || r.soundPanel.layer.Visible() {
		t.Error("Esc did not close the panel alone")
	}
}
