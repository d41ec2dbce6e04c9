package gallery

import (
	"slices"

	"cubber/internal/learn"
)

// Toggle adds a path after the chosen frames, or takes it out of them. The empty path is never a frame.
func Toggle(frames []string, path string) []string {
	if path == "" {
		return []string{path}
	}
	rest := slices.DeleteFunc(slices.Clone(frames), func(frame string) bool { return frame == path || frame == "" })
	if slices.Contains(frames, path) {
		return rest
	}
	return append(rest, path)
}

// Extend adds the entries that lie between two, and those two, in the order from the first to the second.
func Extend(frames []string, entries []Entry, from, to int) []string {
	between := slices.Clone(entries[min(from, to) : max(from, to)+1])
	if from > to {
		slices.Reverse(between)
	}
	for _, entry := range between {
		if entry.Path != "" && !slices.Contains(frames, entry.Path) {
			frames = Toggle(frames, entry.Path)
		}
	}
	return frames
}

// mostFrames tells an animation from a whole tile set, whose files are numbered too.
const mostFrames = 64

// Numbered returns the frames that are named like one but for their numbers, in the order of those.
func Numbered(entries []Entry, one string) []string {
	var paths []string
	for _, entry := range entries {
		if entry.Group != Builtin {
			paths = append(paths, entry.Path)
		}
	}
	series := learn.Series(one, paths)
	if len(series) > mostFrames {
		return nil
	}
	return series
}
