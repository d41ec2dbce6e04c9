package pack

import (
	"cmp"
	"slices"
	"sort"
)

// longestSeries returns the longest series in which neither par nor size falls, and
// which ends with the hardest level of the largest size.
func (p *pool) longestSeries() []Entry {
	sorted := slices.Clone(p.entries)
	slices.SortStableFunc(sorted, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Par, b.Par), cmp.Compare(area(a.Options), area(b.Options)))
	})
	var ends []int // ends[n] is the last level of a series of n+1, the smallest that such a series can end with
	previous, top := make([]int, len(sorted)), 0
	for i, entry := range sorted {
		size := area(entry.Options)
		n := sort.Search(len(ends), func(n int) bool { return area(sorted[ends[n]].Options) > size })
		previous[i] = -1
		if n > 0 {
			previous[i] = ends[n-1]
		}
		if n == len(ends) {
			ends = append(ends, i)
		}
		ends[n] = i
		if size >= area(sorted[top].Options) {
			top = i
		}
	}
	var series []Entry
	for i := top; i >= 0; i = previous[i] {
		series = append(series, sorted[i])
	}
	slices.Reverse(series)
	return series
}

// lastOfEachPar returns the index of the last level of each par.
func lastOfEachPar(series []Entry) []int {
	var last []int
	for i, entry := range series {
		if i == len(series)-1 || series[i+1].Par > entry.Par {
			last = append(last, i)
		}
	}
	return last
}

// pick takes levels at even steps from a series, always with its last. It repeats
// a par only when it has used every par, and a level only when it has used every level.
func pick(series []Entry, count int) []Entry {
	picks := lastOfEachPar(series)
	if len(picks) >= count {
		picks = evenly(picks, count)
	} else {
		var others []int
		for i := range series {
			if _, isPicked := slices.BinarySearch(picks, i); !isPicked {
				others = append(others, i)
			}
		}
		picks = append(picks, evenly(others, min(len(others), count-len(picks)))...)
		slices.Sort(picks)
		picks = evenly(picks, count)
	}
	entries := make([]Entry, count)
	for i, index := range picks {
		entries[i] = series[index]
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
