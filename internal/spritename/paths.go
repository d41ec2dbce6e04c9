package spritename

import "maps"

// SetPaths gives a sprite its images in the two tables of a game's settings. One has each sprite's first image, and
// the other has all the frames of those with several. It makes new tables, since copies of the settings share theirs.
func SetPaths(first *map[string]string, frames *map[string][]string, name string, paths []string) {
	*first, *frames = without(*first, name), without(*frames, name)
	if len(paths) > 0 {
		(*first)[name] = paths[0]
	}
	if len(paths) > 1 {
		(*frames)[name] = paths
	}
}

func without[V string | []string](old map[string]V, name string) map[string]V {
	next := map[string]V{}
	maps.Copy(next, old)
	delete(next, name)
	return next
}
