package learn

import (
	"cmp"
	"maps"
	"slices"
)

// A tally adds up the evidence for each answer.
type tally[K cmp.Ordered] map[K]float64

// best returns the answer with most evidence, or the zero value. Of equals it takes the least, so that results repeat.
func (t tally[K]) best() (answer K) {
	most := 0.0
	for _, key := range slices.Sorted(maps.Keys(t)) {
		if t[key] > most {
			answer, most = key, t[key]
		}
	}
	return answer
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

func count[T any](items []T, test func(T) bool) int { return len(filter(items, test)) }

// falseFirst compares two truths for sorting.
func falseFirst(a, b bool) int { return int(weight(a, 1) - weight(b, 1)) }

// weight returns the points for a piece of evidence, or none if it is absent.
func weight(present bool, points float64) float64 {
	if present {
		return points
	}
	return 0
}
