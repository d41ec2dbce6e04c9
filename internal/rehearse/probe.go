package rehearse

import (
	"bytes"
	"context"
	"maps"

	"cubber/export/project"
	"cubber/internal/rehearse/check"
	"cubber/internal/rehearse/cub3d"
	"cubber/internal/rehearse/solong"
	"cubber/model"
)

// Probe runs a game on maps of our making, and returns what that shows. It fails as Run does.
func Probe(ctx context.Context, o Options) ([]check.Fact, error) {
	r := &rehearsal{Options: o}
	end, err := r.begin(ctx)
	if err != nil {
		return nil, err
	}
	defer end()
	r.say("Trying line ends…")
	facts := r.probeSpelling(ctx)
	r.game.OnStep = r.say
	switch {
	case r.blind != "":
		facts = append(facts, check.Fact{Name: "picture", Why: r.blind})
	case o.Format == model.Ber:
		facts = append(facts, solong.Probe(ctx, r.game)...)
	default:
		facts = append(facts, cub3d.Probe(ctx, r.game)...)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return facts, nil
}

// probeSpelling changes one thing at a time in the spelling that the game has accepted.
func (r *rehearsal) probeSpelling(ctx context.Context) []check.Fact {
	ends, newline := r.game.Project.LineEnds, *r.game.Project.FinalNewline
	accepts := func(ends project.LineEnds, newline bool) bool {
		other := *r
		other.game.Project = spelt(r.game.Project, ends, newline)
		return other.tryBase(ctx, "other") == nil
	}
	lineEnds := check.Fact{Name: "line ends", Value: "LF"}
	if ends == project.CRLF && !accepts(project.LF, newline) {
		lineEnds.Value = "only CRLF"
	} else if ends == project.CRLF {
		lineEnds.Value = "LF or CRLF"
	}
	lineEnds.Apply = func(s *project.Settings) { s.LineEnds = ends }

	final := check.Fact{Name: "final newline", Value: "with or without"}
	if !accepts(ends, !newline) {
		final.Value = map[bool]string{true: "needed", false: "refused"}[newline]
		final.Apply = func(s *project.Settings) { s.FinalNewline = &newline }
	}
	return []check.Fact{lineEnds, final}
}

// Apply returns settings, before For, with what a probe of their mandatory or only program has found.
func Apply(s project.Settings, facts []check.Fact) project.Settings {
	wasPassable := s.Rules.ExitPassable
	s.Sprites, s.SpriteFrames = maps.Clone(s.Sprites), maps.Clone(s.SpriteFrames)
	for _, fact := range facts {
		if fact.Apply != nil {
			fact.Apply(&s)
		}
	}
	if wasPassable && !s.Rules.ExitPassable { // A default must be stated, or the guess from the game's maps would come back.
		stated, _ := project.Parse([]byte("rules.exit_blocks = true"))
		s = stated.Or(s)
	}
	return s
}

// Changes reports whether settings say something other than a fact does.
func Changes(s project.Settings, fact check.Fact) bool {
	before, _ := project.Format(s) // Settings that cannot be written compare as empty.
	after, _ := project.Format(Apply(s, []check.Fact{fact}))
	return !bytes.Equal(before, after)
}
