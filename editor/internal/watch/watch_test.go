package watch_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"cubber/editor/internal/watch"
)

func TestChangesAreReported(t *testing.T) {
	type step func(*os.Root) error
	write := func(name string) step {
		return func(r *os.Root) error { return r.WriteFile(name, []byte("new"), 0o666) }
	}
	rename := func(from, to string) step { return func(r *os.Root) error { return r.Rename(from, to) } }
	remove := func(name string) step { return func(r *os.Root) error { return r.RemoveAll(name) } }
	mkdir := func(name string) step { return func(r *os.Root) error { return r.MkdirAll(name, 0o777) } }
	link := func(target, name string) step { return func(r *os.Root) error { return r.Symlink(target, name) } }

	const file = "지도 é/a.ber"
	folder := filepath.Dir(file)
	for _, c := range []struct {
		name, watched string
		steps         []step // each must be reported
	}{
		{"written in place", file, []step{write(file), write(file)}},
		{"replaced by a rename", file, []step{rename("spare", file), write(file)}},
		{"folder appears later", "new/deep/a.ber", []step{mkdir("new/deep"), write("new/deep/a.ber")}},
		{"folder deleted and made again", file, []step{remove(folder), mkdir(folder), write(file)}},
		{"folder moved away and back", file, []step{rename(folder, "away"), rename("away", folder), write(file)}},
		{"target of a link", "link.ber", []step{write(file), remove(file), write(file)}},
		{"through a linked folder", "alias/a.ber", []step{write(file)}},
		{"link in a circle", "circle", []step{remove("circle")}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			root, err := os.OpenRoot(t.TempDir())
			if err != nil {
				t.Fatal(err)
			}
			defer root.Close()
			do := func(steps ...step) {
				for _, step := range steps {
					if err := step(root); err != nil {
						t.Fatal(err)
					}
				}
			}
			do(mkdir(folder), write(file), write("spare"), link(file, "link.ber"), link(folder, "alias"), link("circle", "circle"))

			changed := make(chan struct{}, 100)
			w := watch.New(func() { changed <- struct{}{} })
			defer w.Close()
			w.Watch([]string{filepath.Join(root.Name(), c.watched)})
			for i := 0; ; i++ { // the first report says that watching has begun
				select {
				case <-changed:
				case <-time.After(20 * time.Second):
					t.Fatalf("no report after %d steps", i)
				}
				if i == len(c.steps) {
					return
				}
				do(c.steps[i])
			}
		})
	}
}
