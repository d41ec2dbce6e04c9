package playtest

import (
	"cmp"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
	"cubber/internal/sound"
)

const volumeStep = 10

// SoundSettings are the player's choices about sound. The zero value plays all of it at the usual volume.
type SoundSettings struct {
	Volume  int  `json:"volume,omitempty"` // It is in percent.
	Muted   bool `json:"muted,omitempty"`
	NoMusic bool `json:"noMusic,omitempty"`
}

func (s SoundSettings) volume() int {
	return max(sound.MinVolume, min(cmp.Or(s.Volume, sound.UsualVolume), sound.MaxVolume))
}

// SetSounds gives a window from Open its sounds, and the reasons why some of the game's own are missing.
// Without a bank it is silent. Call it on the UI goroutine. It does nothing if the window is nil or has closed.
func SetSounds(opened fyne.Window, bank sound.Bank, problems []error) {
	if w, ok := opened.(window); ok && !w.run.closed {
		w.run.sounds = bank
		w.run.soundPanel.showProblems(problems)
		w.run.show(w.run.game)
	}
}

// updateSound makes what is heard follow the state of the run.
func (r *run) updateSound() {
	chosen, state := r.settings.Sound, sound.State{}
	if !chosen.Muted && !r.paused && !r.unfocused {
		state = sound.State{Bank: r.sounds, Volume: chosen.volume(), Music: !chosen.NoMusic && !r.over}
	}
	r.options.Sound.Set(state)
	r.soundPanel.show(chosen, r.sounds != nil, r.options.Sound.Failed())
}

// changeSound carries out an action that is about sound. A silent level has no such keys.
func (r *run) changeSound(action command.ID) {
	if r.sounds == nil {
		return
	}
	s := &r.settings.Sound
	switch action {
	case command.Mute:
		s.Muted = !s.Muted
	case command.ToggleMusic:
		s.NoMusic = !s.NoMusic
	case command.Quieter:
		s.Volume = max(sound.MinVolume, s.volume()-volumeStep)
	case command.Louder:
		s.Volume, s.Muted = min(s.volume()+volumeStep, sound.MaxVolume), false
	}
	r.keepSettings()
}
