package pack

import (
	"context"
	"fmt"
	"math"

	"cubber/model"
)

// Reroll returns a new level for place i of a pack from Make, different from all that the pack has.
// Its par lies between those of its neighbours, or as near to that as any level that was tried.
func Reroll(ctx context.Context, base *model.Level, entries []Entry, i int) (Entry, error) {
	if i < 0 || i >= len(entries) {
		return Entry{}, fmt.Errorf("a pack of %d levels has no level %d", len(entries), i+1)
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
	distance := func(e Entry) int { return max(0, lowest-e.Par, e.Par-highest) }

	var best Entry
	o := entries[i].Options
	for range min(max(2, candidateBudget(o)), 1000) {
		o.Seed++
		entry, err := generateEntry(ctx, base, o)
		switch {
		case ctx.Err() != nil:
			return Entry{}, ctx.Err()
		case err != nil || taken[fingerprintOf(entry.Level)]:
		case distance(entry) == 0:
			return entry, nil
		case best.Level == nil || distance(entry) < distance(best):
			best = entry
		}
	}
	if best.Level == nil {
		return Entry{}, fmt.Errorf("no other level of %d×%d was found; try a larger size", o.Width, o.Height)
	}
	return best, nil
}
