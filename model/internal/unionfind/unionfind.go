// Package unionfind keeps track of which numbers have been joined into one set.
package unionfind

// Sets has an entry for each number: its parent plus one, or for a root one minus
// the size of its set. So in a Sets fresh from make, every number is on its own.
type Sets []int32

func (s Sets) root(i int) int {
	for s[i] > 0 {
		parent := int(s[i] - 1)
		if s[parent] > 0 {
			s[i] = s[parent] // shortens the path for next time
		}
		i = parent
	}
	return i
}

// Join merges the sets of a and b, and reports whether they were apart.
func (s Sets) Join(a, b int) bool {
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
