package rehearse

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/internal/screen"
	"cubber/model"
)

var moveKeys = []screen.Key{'w', 'a', 's', 'd', screen.Left, screen.Right, screen.Up, screen.Down}

// stroke is keys that go down together, and come up together.
type stroke struct {
	keys []screen.Key
	hold time.Duration
}

// strokes lists every key alone, then handfuls of them, and for cub3D long walks into the walls. It is the same each time.
func strokes(format model.Format) (all []stroke) {
	const (
		tap, walk = 12 * time.Millisecond, 1200 * time.Millisecond
		handfuls  = 60
	)
	// The large numbers of the named keys overflow a game's table of held keys. Esc has a check of its own.
	keys := slices.DeleteFunc(screen.NamedKeys(), func(key screen.Key) bool { return key == screen.Escape })
	for _, character := range "abcdefghijklmnopqrstuvwxyz0123456789-=[];',./" {
		keys = append(keys, screen.Key(character))
	}
	slices.Sort(keys)
	for _, key := range keys {
		all = append(all, stroke{[]screen.Key{key}, tap})
	}
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from []screen.Key) screen.Key { return from[random.IntN(len(from))] }
	for range handfuls {
		all = append(all, stroke{[]screen.Key{pick(moveKeys), pick(keys), pick(moveKeys), pick(keys)}, tap})
	}
	if format == model.Cub {
		all = append(all, stroke{[]screen.Key{'w'}, walk}, stroke{[]screen.Key{'s', 'a'}, walk}, stroke{[]screen.Key{'d'}, walk})
	}
	return all
}

// send repeats the keys while they are held, as a keyboard does.
func (s stroke) send(run *drive.Run) {
	const repeat = 30 * time.Millisecond
	w := run.Window()
	if w == nil {
		return
	}
	for held := time.Duration(0); held < s.hold && !run.Ended(); held += repeat {
		for _, key := range s.keys {
			w.Press(key)
		}
		run.Pause(min(repeat, s.hold))
	}
	for _, key := range s.keys {
		w.Release(key)
	}
}

func (s stroke) String() string {
	var names []string
	for _, key := range s.keys {
		names = append(names, key.Name())
	}
	if s.hold > time.Second {
		return strings.Join(names, "+") + " (held)"
	}
	return strings.Join(names, "+")
}

// checkKeys starts the game again whenever it ends by itself, since a key may quit or win it.
func (r *rehearsal) checkKeys(ctx context.Context) check.Result {
	const mostStarts = 12
	rest := strokes(r.Format)
	var c check.Case
	for range mostStarts {
		sent := 0
		c = r.try(ctx, r.game, r.onBase(r.game, "Roll an arm over the keyboard", func(game check.Game, run *drive.Run) check.Case {
			for sent = 0; sent < len(rest) && !run.Ended(); sent++ {
				rest[sent].send(run)
			}
			awaitFrames(run, game, firstFrames)
			return check.Case{Status: check.Pass, About: lastKeys(rest[:sent])}
		}))
		rest = rest[sent:]
		if c.Status != check.Pass || len(rest) == 0 {
			return check.Sum(check.Keys, c)
		}
	}
	c.Status, c.Cause = check.Skipped, "So many keys end your game that Cubber could not try them all."
	return check.Sum(check.Keys, c)
}

func lastKeys(sent []stroke) string {
	const shown = 4
	var names []string
	for _, s := range sent[max(0, len(sent)-shown):] {
		names = append(names, s.String())
	}
	return fmt.Sprintf("The last keys that Cubber sent were: %s.", strings.Join(names, ", "))
}
