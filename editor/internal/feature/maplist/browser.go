package maplist

import (
	"cmp"
	"context"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"cubber/editor/internal/background"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/watch"
	"cubber/export"
	"cubber/export/project"
	"cubber/export/testpack"
	"cubber/internal/learn"
)

// reportEvery is the time between two updates of the list during a scan. One costs as much as checking many maps.
const reportEvery = 250 * time.Millisecond

// listing is what is known of a game folder.
type listing struct {
	game    *projects.Game // It is nil until the first scan is back.
	choices *projects.Choices
	err     error // It is about cubber.toml or the folder.
	entries []entry
	cut     bool // The folder may have more maps.

	usualFolder string // Where most of the valid maps are.
}

// browser lists the maps of a game folder with their problems, and keeps the list current.
// It writes nothing there, and belongs to the UI goroutine.
type browser struct {
	listing
	folder  string
	loader  projects.Loader
	worker  background.Latest
	watcher *watch.Watcher
}

func newBrowser(runner *background.Runner) *browser {
	b := &browser{worker: background.Latest{Runner: runner}}
	b.watcher = watch.New(func() { runner.Post(b.rescan) })
	return b
}

func (b *browser) close() {
	b.worker.Stop()
	b.watcher.Close()
}

// show lists a folder under a loader's choices, unless it does so already.
func (b *browser) show(folder string, loader projects.Loader) {
	if folder == b.folder && loader.Choices == b.loader.Choices {
		return
	}
	if folder != b.folder {
		b.worker.Stop()
		b.listing = listing{}
	}
	loader.DefaultScene = nil // A map's problems and its view from above do not depend on it.
	b.folder, b.loader = folder, loader
	b.rescan()
}

// rescan checks again the maps whose file, textures or settings have changed.
func (b *browser) rescan() {
	if b.folder == "" {
		return
	}
	folder, loader, known := b.folder, b.loader, b.listing
	b.worker.Start(func(ctx context.Context) func() {
		next, watched := list(ctx, folder, loader, known)
		publish := func() func() {
			soFar := next
			soFar.entries = slices.Clone(next.entries) // The scan goes on writing to its own.
			soFar.usualFolder = usualFolder(soFar.entries)
			return func() {
				b.listing = soFar
				b.watcher.Watch(watched)
			}
		}
		checker, reported := checker{loader: loader}, time.Time{}
		for _, i := range checkingOrder(next.entries) {
			old := next.entries[i]
			if ctx.Err() != nil {
				break
			}
			if old.isChecked() && !old.outdated() {
				continue
			}
			if time.Since(reported) >= reportEvery {
				b.worker.Report(ctx, publish())
				reported = time.Now()
			}
			next.entries[i] = checker.check(old)
		}
		return publish()
	})
}

// checkingOrder returns the entries' indexes with the test maps last, since those start folded.
func checkingOrder(entries []entry) []int {
	var levels, testMaps []int
	for i, e := range entries {
		if e.isTestMap {
			testMaps = append(testMaps, i)
		} else {
			levels = append(levels, i)
		}
	}
	return append(levels, testMaps...)
}

// list finds a folder's maps and what to watch. The maps keep what is known of them, unless the settings have changed.
func list(ctx context.Context, folder string, loader projects.Loader, known listing) (next listing, watched []string) {
	game, err := loader.Folder(folder)
	found, listErr := project.Project{Root: game.Folder}.ListMaps(ctx)
	next = listing{game: game, choices: loader.Choices, err: cmp.Or(err, listErr), cut: found.Cut}
	byPath := map[string]entry{}
	if known.choices == next.choices && reflect.DeepEqual(known.game.Whole, game.Whole) {
		for _, e := range known.entries {
			byPath[e.path] = e
		}
	}
	for _, file := range slices.DeleteFunc(found.Files, testpack.Holds) { // Those are wrong on purpose.
		e := byPath[file]
		e.path = file
		e.name, _ = export.PathFrom(game.Folder, file)
		e.isTestMap = learn.IsTestMap(e.name)
		if f := game.Findings; f != nil {
			e.isTestMap = slices.Contains(f.TestMaps, file) || e.isTestMap && !slices.Contains(f.Levels, file)
		}
		next.entries = append(next.entries, e)
	}
	for _, folder := range append(found.Folders, game.Folder) {
		watched = append(watched, watch.Anything(folder))
	}
	return next, watched
}

func usualFolder(entries []entry) (usual string) {
	counts := map[string]int{}
	for _, e := range entries {
		if folder := filepath.Dir(e.path); e.isValid() && !e.isTestMap {
			counts[folder]++
			if counts[folder] > counts[usual] {
				usual = folder
			}
		}
	}
	return usual
}
