package maplist

import (
	"image"
	"image/color"
	"reflect"
	"strings"

	"golang.org/x/text/unicode/norm"

	"cubber/editor/internal/projects"
	"cubber/export"
	"cubber/internal/load"
	"cubber/model"
	"cubber/preview"
)

// entry is one map of the list.
type entry struct {
	path      string
	name      string      // The path from the game folder.
	isTestMap bool        // It is wrong on purpose.
	thumbnail image.Image // It is nil until the map is checked.

	errors, warnings int
	worst            string // The message of its first problem.
	err              error  // Why it cannot be opened.

	stamps map[string]load.Stamp // Of the files that the check depends on.
}

func (e entry) isChecked() bool { return e.thumbnail != nil || e.err != nil }

func (e entry) isValid() bool { return e.isChecked() && e.err == nil && e.errors == 0 }

func (e entry) outdated() bool {
	for file, stamp := range e.stamps {
		if load.StampOf(file) != stamp {
			return true
		}
	}
	return false
}

// matches reports whether each word of a filter is part of the map's name. The words "valid", "invalid",
// "error" and "warning" go by its problems instead, since testers also name their folders so.
func (e entry) matches(filter string) bool {
	invalid := e.isChecked() && !e.isValid()
	states := map[string]bool{"valid": e.isValid(), "invalid": invalid, "error": invalid, "warning": e.warnings > 0}
	name := strings.ToLower(norm.NFC.String(e.name)) // macOS saves letters in parts, and a keyboard types them whole.
	for word := range strings.FieldsSeq(strings.ToLower(norm.NFC.String(filter))) {
		holds, isState := states[strings.TrimSuffix(word, "s")]
		if !isState {
			holds = strings.Contains(name, word)
		}
		if !holds {
			return false
		}
	}
	return true
}

type checker struct {
	loader projects.Loader
	top    preview.TopView

	// Preparing images and tiles for drawing costs far more than checking, and maps in a row mostly look alike.
	look look
	art  *load.Art
}

type look struct {
	appearance export.Appearance
	root       string
}

func (c *checker) check(old entry) entry {
	// The stamp is taken before the read, so that a change during it is noticed.
	e := entry{path: old.path, name: old.name, isTestMap: old.isTestMap, stamps: map[string]load.Stamp{old.path: load.StampOf(old.path)}}
	level, err := export.Open(e.path)
	if err != nil {
		e.err = err
		return e
	}
	found := projects.Find(projects.Place{Path: e.path}, level)
	m, game := c.loader.Load(&found, false)
	if next := (look{export.AppearanceOf(m.Level, game.DefaultScene, game.Skin()), game.Root}); c.art == nil || !reflect.DeepEqual(next, c.look) {
		c.look, c.art = next, m.Art
	}
	for _, file := range append([]string{found.ProjectFile}, m.Art.Files...) {
		e.stamps[file] = load.StampOf(file)
	}
	e.errors, e.warnings = m.Verdict.Count(model.Error), m.Verdict.Count(model.Warning)
	if len(m.Verdict.Problems) > 0 {
		e.worst = m.Verdict.Problems[0].Message
	}
	thumbnail := image.NewRGBA(image.Rect(0, 0, 96, 72))
	c.top.Draw(thumbnail, preview.Top{Level: m.Level, Art: c.art.Preview(), Viewport: preview.Fit(m.Level, thumbnail.Rect.Size()),
		Backdrop: color.RGBA{0x15, 0x17, 0x22, 0xFF}})
	e.thumbnail = thumbnail
	return e
}
