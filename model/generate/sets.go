package generate

// sets is a union-find structure. An entry is its parent plus one, or for a root
// one minus the size of its set, so that all zeroes is every element on its own.
type sets []int32

func newSets(n int) sets { return make(sets, n) }

func (s sets) root(i int) int {
	for s[i] > 0 {
		parent := int(s[i] - 1)
		if s[parent] > 0 {
			s[i] = s[parent] // shortens the path for next time
		}
		i = parent
	}
	return i
}

// unite merges the sets of a and b, and reports whether they were two.
func (s sets) unite(a, b int) bool {
	large, small := s.root(a), s.root(b)
	if large == small {
		return false
	}
	if s[large] > s[small] {
		large, small = small, large
	}
	s[large] += s[small] - 1
	s[small] = int32(large + 1)
	return true
}
