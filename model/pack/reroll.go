package pack

import (
	"context"
	"fmt"
	"math"

	"cubber/model"
)

// Reroll returns another level for slot i of a pack from Make, unlike any that
// it has. Its par lies between its neighbours' if such a level is found, and
// else as near to that as any that was tried.
func Reroll(ctx context.Context, base *model.Level, entries []Entry, i int) (Entry, error) {
	if i < 0 || i >= len(entries) {
		return Entry{}, fmt.Errorf("a pack of %d has no level %d", len(entries), i+1)
	}
	taken := map[fingerprint]bool{}
	for _, entry := range entries {
		taken[fingerprintOf(entry.Level)] = true
	}
	lowest, highest := 0, math.MaxInt
	if i > 0 {
		lowest = entries[i-1].Par + 1
	}
	if i < len(entries)-1 {
		highest = entries[i+1].Par - 1
	}
	miss := func(e Entry) int { return max(0, lowest-e.Par, e.Par-highest) }

	var best Entry
	o := entries[i].Options
	for range min(max(2, affordableDraws(o)), 1000) {
		o.Seed++
		entry, err := draw(ctx, base, o)
		switch {
		case ctx.Err() != nil:
			return Entry{}, ctx.Err()
		case err != nil || taken[fingerprintOf(entry.Level)]:
		case miss(entry) == 0:
			return entry, nil
		case best.Level == nil || miss(entry) < miss(best):
			best = entry
		}
	}
	if best.Level == nil {
		return Entry{}, fmt.Errorf("no other level was found at %d×%d; try a larger size", o.Width, o.Height)
	}
	return best, nil
}
