// Package gallery decides which images a picture field offers, and in which order. It knows no toolkit.
package gallery

import (
	"cmp"
	"context"
	"image"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"cubber/export"
	"cubber/internal/learn"
	"cubber/model"
)

// Group is one part of a gallery.
type Group uint8

// The groups, in the order in which they are shown.
const (
	Suited Group = iota // The field's present images, and the game's that suit it.
	Other               // The rest of the game's.
	Builtin
)

// Entry is one image on offer.
type Entry struct {
	Path    string // What the field holds once it is chosen. It is empty for the image of an empty field.
	Name    string
	Place   string // Its folder.
	Group   Group
	Picture image.Image // It is set only if Path leads to none.
}

// Field describes a picture field.
type Field struct {
	Folder   string // The game folder, if there is one.
	Root     string // Where the field's paths start. Without it, they are absolute.
	Role     model.Role
	Name     string // What the user calls the field, such as "north" or "lamp".
	Current  []string
	Related  []string // The images of like fields, such as the level's other walls. They suit whatever their names.
	Builtins []Entry
}

// PathOf returns how the field names a file. A file of the game gets a relative path, also above Root.
func (f Field) PathOf(file string) string {
	value, inside := export.PathFrom(f.Root, file)
	if _, ofGame := export.PathFrom(f.Folder, file); ofGame && !inside && f.Root != "" {
		if relative, err := filepath.Rel(f.Root, file); err == nil {
			return filepath.ToSlash(relative)
		}
	}
	return value
}

// Clean spells a value of the field as its entry does.
func Clean(value string) string { return path.Clean(filepath.ToSlash(value)) }

// Entries lists what the field offers. It reads the game's folders, so it may be slow. cut says that these may hold more.
func (f Field) Entries(ctx context.Context) (entries []Entry, cut bool) {
	var files []string
	if f.Folder != "" {
		files, cut, _ = learn.Images(ctx, f.Folder) // It fails only once nobody waits for it.
	}
	listed, suitability := map[string]bool{}, map[string]float64{}
	for _, builtin := range f.Builtins {
		listed[builtin.Path] = true
	}
	add := func(value, file string) {
		if !listed[value] {
			listed[value], suitability[value] = true, learn.Suitability(file, f.Role, f.Name)
			entries = append(entries, Entry{Path: value, Name: path.Base(file), Place: path.Dir(file) + "/", Group: Other})
		}
	}
	for _, file := range files {
		add(Clean(f.PathOf(export.Resolve(file, f.Folder))), file)
	}
	for _, value := range f.Related {
		suitability[Clean(value)] = max(suitability[Clean(value)], 0.95)
	}
	folders := map[string]bool{}
	for _, value := range f.Current {
		value = Clean(value)
		add(value, value)
		suitability[value], folders[path.Dir(value)] = 2, true
	}
	for i, entry := range entries {
		if suitability[entry.Path] > 0 {
			entries[i].Group = Suited
		} else if folders[path.Dir(entry.Path)] {
			suitability[entry.Path] = 0.01 // The present image's neighbours lead the rest.
		}
	}
	// Games often keep the PNG files that their XPM files were made from.
	otherFormat := func(entry Entry) int {
		if len(f.Current) > 0 && path.Ext(entry.Path) != path.Ext(f.Current[0]) && suitability[entry.Path] <= 1 {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), otherFormat(a)-otherFormat(b), cmp.Compare(suitability[b.Path], suitability[a.Path]))
	})
	return append(entries, f.Builtins...), cut
}

// Matching returns the entries whose folder and name hold every word of a filter.
func Matching(entries []Entry, filter string) []Entry {
	words := strings.Fields(strings.ToLower(norm.NFC.String(filter)))
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool {
		text := strings.ToLower(norm.NFC.String(e.Place + e.Name)) // macOS saves letters in parts, and a keyboard types them whole.
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
}
