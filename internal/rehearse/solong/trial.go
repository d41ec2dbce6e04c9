package solong

import (
	"cmp"
	"context"

	"cubber/internal/rehearse/check"
)

// A trial is a round that is over.
type trial struct {
	*round // It is nil if the game did not play the map.
	check.Case
	arrived bool // The last move of the way was sent.
	sign    sign
	walksOn bool
	words   []string // What the game printed after the last move, and never before.
}

// try plays a course to its win. If the game does not play it, the case is skipped and says why.
func (p *player) try(ctx context.Context, name string, c course) trial {
	return p.tryWith(ctx, name, c, func(t *trial) {
		t.arrived = t.walk()
		if t.arrived {
			t.sign, t.walksOn = t.awaitWin()
			p.expects = cmp.Or(p.expects, t.sign)
		}
	})
}

// tryWith starts the game on a course, plays as it is told, and stops the game.
func (p *player) tryWith(ctx context.Context, name string, c course, play func(*trial)) trial {
	r, err := p.start(ctx, c)
	t := trial{round: r}
	if err == nil {
		play(&t)
		err = ctx.Err() // Then the game has ended by our doing.
	}
	if r != nil {
		t.Case = r.finish(name)
		t.words = r.printed.wordingsFrom(r.lastLine)
	}
	if err != nil {
		t.Name = name
		return trial{Case: t.as(check.Skipped, check.Explain(err))}
	}
	return t
}

func (t trial) wasPlayed() bool { return t.round != nil }

func (t trial) isWon() bool { return t.sign != noSign }

// as returns the trial's case with another verdict.
func (t trial) as(status check.Status, cause string) check.Case {
	c := t.Case
	c.Status, c.Cause, c.Crash, c.Place = status, cause, false, ""
	return c
}

// passed leaves out the picture, which only a finding needs. A crash on winning is the route's to report.
func (t trial) passed() check.Case {
	c := t.as(check.Pass, "")
	c.Seen = nil
	return c
}

// carefully returns a player for a second run, which is slower and surer.
func (p *player) carefully() *player {
	again := *p
	again.careful = true
	return &again
}
