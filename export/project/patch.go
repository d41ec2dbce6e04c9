package project

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"cubber/internal/atomicfile"
	"cubber/model"
)

// Update stores what differs between old and next in a cubber.toml. It patches
// the text in place, so that comments and all other keys stay as they are. A
// file that is not there is created, with all of next.
func Update(file string, old, next Settings) error {
	text, err := read(file)
	if errors.Is(err, fs.ErrNotExist) {
		return rewrite(file, fmt.Appendf(nil, "version = %d\n", version), Settings{}, next)
	} else if err != nil {
		return err
	}
	return rewrite(file, text, old, next)
}

// SetScene stores values of the default scene in a cubber.toml that exists, as Update does.
func SetScene(file string, values model.Scene) error {
	text, err := read(file)
	if err != nil {
		return err
	}
	return rewrite(file, text, Settings{}, Settings{Scene: values})
}

func rewrite(file string, content []byte, old, next Settings) error {
	if err := next.Check(); err != nil {
		return err
	}
	text, err := patched(content, old, next)
	if err != nil {
		return fmt.Errorf("%s:%w", file, err)
	}
	if len(text) > maxFileSize {
		return fmt.Errorf("%s would be larger than the limit of 1 MiB", file)
	}
	return atomicfile.Write(file, text)
}

// patch's errors start with a line number, as those of parse do.
func patch(text []byte, old, next Settings) ([]byte, error) {
	stored, err := parse(text)
	if err != nil {
		return nil, err
	}
	from, to := old.entries(), next.entries()
	if slices.EqualFunc(from, to, entry.is) {
		return text, nil
	}
	original, changes := layoutOf(text), changesBetween(from, to)
	l := original
	if len(text) > 0 && !bytes.HasSuffix(text, []byte("\n")) {
		l = l.replaced(len(text), len(text), l.newline())
	}
	for _, change := range changes {
		l = l.changed(change)
	}
	l, sorted := l.reordered(from, to)
	if at, damaged := findDamage(original, l, stored.entries(), changes); damaged {
		return nil, fmt.Errorf("%d: Cubber cannot safely change %v here; edit it by hand, or write its [table] with one key on each line",
			original.lineOf(at), at)
	} else if !sorted {
		return nil, errors.New("1: Cubber can change the order of tiles and header lines only if each has its own [table]")
	}
	return l.text, nil
}

// reordered moves tiles and header lines to their new order, and reports whether it could.
func (l layout) reordered(from, to entries) (layout, bool) {
	for _, group := range [...]string{"tiles", "headers"} {
		tables := to.tables(group)
		if slices.EqualFunc(from.tables(group), tables, key.is) {
			continue
		}
		l = l.ordered(tables)
		if !slices.IsSortedFunc(slices.DeleteFunc(tables, l.lacks), func(a, b key) int { return l.first(a) - l.first(b) }) {
			return l, false
		}
	}
	return l, true
}

// changesBetween lists the keys and tables to remove, with an empty value, then the values to set.
func changesBetween(from, to entries) (changes entries) {
	for _, e := range from {
		switch table := e.key.parent(); {
		case table.declares() && !slices.ContainsFunc(to.tables(table[0]), table.is):
			changes.add(table, "")
		case to.value(e.key) == "":
			changes.add(e.key, "")
		}
	}
	for _, e := range to {
		if from.value(e.key) != e.value {
			changes = append(changes, e)
		}
	}
	return changes
}

func (l layout) changed(change entry) layout {
	if change.key.declares() && change.key.last() == "texture" && len(change.key) == 3 {
		l = l.remove(change.key.parent().child("frames")) // The file may have the one texture as a list of frames.
	}
	if change.value == "" {
		return l.remove(change.key)
	}
	return l.set(change.key, change.value)
}

// findDamage reads a patched text back, and finds a key that is not as it should be.
// Thanks to this check, the edits need to handle only the usual layouts.
func findDamage(before, after layout, stored, changes entries) (at key, damaged bool) {
	wanted := slices.Clone(stored)
	for _, change := range changes {
		wanted = slices.DeleteFunc(wanted, func(e entry) bool { return e.key.within(change.key) })
		wanted = append(wanted, change)
	}
	settings, err := parse(after.text)
	if err != nil || !slices.Equal(before.comments(), after.comments()) {
		return likelyCause(before, changes), true
	}
	got := settings.entries()
	for _, e := range slices.Concat(wanted, got) {
		if wanted.value(e.key) != got.value(e.key) {
			return e.key, true
		}
	}
	return nil, false
}

// likelyCause returns the first change that by itself breaks the text, else the first of all.
func likelyCause(l layout, changes entries) key {
	if len(changes) == 0 {
		return key{"tiles"}
	}
	i := slices.IndexFunc(changes, func(change entry) bool {
		return !slices.Equal(l.comments(), l.changed(change).comments())
	})
	return changes[max(i, 0)].key
}
