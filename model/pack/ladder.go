package pack

import (
	"cmp"
	"slices"
	"sort"
)

// ladder returns the longest series in which neither par nor size falls, and
// which ends with the hardest level of the largest size.
func (p *pool) ladder() []Entry {
	sorted := slices.Clone(p.entries)
	slices.SortStableFunc(sorted, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Par, b.Par), cmp.Compare(area(a.Options), area(b.Options)))
	})
	var ends []int // ends[n] closes the series of n+1 levels whose last is smallest
	previous, top := make([]int, len(sorted)), 0
	for i, entry := range sorted {
		size := area(entry.Options)
		n := sort.Search(len(ends), func(n int) bool { return area(sorted[ends[n]].Options) > size })
		if previous[i] = -1; n > 0 {
			previous[i] = ends[n-1]
		}
		if n == len(ends) {
			ends = append(ends, i)
		}
		if ends[n] = i; size >= area(sorted[top].Options) {
			top = i
		}
	}
	var ladder []Entry
	for i := top; i >= 0; i = previous[i] {
		ladder = append(ladder, sorted[i])
	}
	slices.Reverse(ladder)
	return ladder
}

// rungs returns the index of the last level of each par.
func rungs(ladder []Entry) []int {
	var last []int
	for i, entry := range ladder {
		if i == len(ladder)-1 || ladder[i+1].Par > entry.Par {
			last = append(last, i)
		}
	}
	return last
}

// thin picks levels evenly from a ladder, its top among them. It repeats a par
// only when it has used them all, and a level likewise.
func thin(ladder []Entry, count int) []Entry {
	picks := rungs(ladder)
	if len(picks) >= count {
		picks = evenly(picks, count)
	} else {
		var others []int
		for i := range ladder {
			if _, isRung := slices.BinarySearch(picks, i); !isRung {
				others = append(others, i)
			}
		}
		picks = append(picks, evenly(others, min(len(others), count-len(picks)))...)
		slices.Sort(picks)
		picks = evenly(picks, count)
	}
	entries := make([]Entry, count)
	for i, pick := range picks {
		entries[i] = ladder[pick]
	}
	return entries
}

// evenly returns n of the values, at even steps from the first to the last.
func evenly(values []int, n int) []int {
	picked := make([]int, n)
	for i := range picked {
		picked[i] = values[int64(i)*int64(len(values)-1)/int64(max(1, n-1))]
	}
	return picked
}
