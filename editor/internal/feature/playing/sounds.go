package playing

import (
	"context"
	"maps"

	"cubber/editor/internal/playtest"
	"cubber/editor/internal/projects"
	"cubber/export/project"
	"cubber/internal/sound"
)

// soundSource is all that decides a level's sounds. The zero value is silence.
type soundSource struct {
	heard bool
	root  string
	paths project.Sounds
}

// soundSourceOf gives sound only to a bonus level, since the mandatory part of both subjects has none.
func soundSourceOf(game *projects.Game) soundSource {
	hasBonus := game.HasBonusProgram() || !game.Rules.Declared().IsZero() || len(game.Sounds) > 0
	if !hasBonus || game.Part() == project.MandatoryPart {
		return soundSource{}
	}
	return soundSource{true, game.Root, game.Sounds}
}

// updateSounds loads the sounds when a play-test starts, and again when its game's settings change.
func (f *Feature) updateSounds(t *playTest) {
	source := soundSourceOf(t.doc.Game())
	if f.sound == nil || source.heard == t.sounds.heard && source.root == t.sounds.root && maps.Equal(source.paths, t.sounds.paths) {
		return
	}
	t.sounds = source
	if !source.heard {
		f.loadingSounds.Stop()
		playtest.SetSounds(f.window, nil, nil)
		return
	}
	f.loadingSounds.Start(func(ctx context.Context) func() {
		bank, problems := sound.Load(ctx, source.root, source.paths)
		return func() { playtest.SetSounds(f.window, bank, problems) }
	})
}

// Close implements feature.Feature.
func (f *Feature) Close() { f.sound.Close() }
