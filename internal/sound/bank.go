package sound

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"sync"

	"cubber/internal/sound/mix"
	"cubber/internal/sound/synth"
	"cubber/internal/sound/wavfile"
	"cubber/internal/soundname"
)

// Bank has a clip for every sound.
type Bank map[soundname.Name]*mix.Clip

var builtIn = sync.OnceValue(func() Bank {
	bank := Bank{}
	for _, name := range soundname.All() {
		bank[name] = synth.Clip(name)
	}
	return bank
})

// Load returns the built-in sounds, with a game's own files in their place. Paths start at root.
// Each file that cannot be played gives an error, and leaves the built-in sound. It is slow.
func Load(ctx context.Context, root string, paths map[string]string) (bank Bank, problems []error) {
	bank = maps.Clone(builtIn())
	for _, name := range soundname.All() {
		path := paths[string(name)]
		if path == "" || ctx.Err() != nil {
			continue
		}
		clip, err := ReadFile(root, path)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		bank[name] = clip
	}
	return bank, problems
}

// ReadFile loads a WAV file whose path starts at root. An error is one sentence with the path and the cause.
func ReadFile(root, path string) (*mix.Clip, error) {
	file := path
	if !filepath.IsAbs(path) {
		file = filepath.Join(root, path)
	}
	clip, err := wavfile.Read(file)
	if err != nil {
		//lint:ignore ST1005 It starts with a name.
		return nil, fmt.Errorf("Cubber cannot play %s, because %w", path, err)
	}
	return clip, nil
}

// balance returns how loud a sound is among the others. It holds for a game's own files too.
func balance(name soundname.Name) float32 {
	switch name {
	case soundname.Music:
		return 0.12
	case soundname.Step, soundname.Collectible, soundname.Points, soundname.Life:
		return 0.25
	case soundname.Win:
		return 0.35
	case soundname.Break, soundname.EnemyWindUp, soundname.Loss:
		return 0.6
	case soundname.Shot, soundname.Hurt:
		return 0.7
	}
	return 0.45
}
