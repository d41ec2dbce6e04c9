package recovery_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"cubber/editor/internal/recovery"
	"cubber/export"
	"cubber/model"
)

func TestMain(m *testing.M) {
	if root := os.Getenv(childRoot); root != "" {
		child(root)
	}
	_ = flag.Set("rapid.seed", "42")
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func entry(name string) recovery.Entry {
	level, _ := model.New(model.Ber, 3, 3, true)
	return recovery.Entry{Name: name, Level: level, Time: time.Now()}
}

func open(t rapid.TB, root string) *recovery.Journal {
	return recovery.Open(root, func(err error) { t.Error(err) })
}

func wantOffered(t *testing.T, root, want string) {
	t.Helper()
	orphans := recovery.Claim(root)
	defer orphans.Release()
	var names []string
	for _, e := range orphans.Entries {
		names = append(names, e.Name)
	}
	if got := strings.Join(names, " "); got != want || len(orphans.Errors) > 0 {
		t.Fatalf("offered %q, want %q; errors: %v", got, want, orphans.Errors)
	}
}

func TestAnyLevelComesBack(t *testing.T) {
	root := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`\x{FEFF}?(F 1,2,3 \n\n)?(1[01]{2}[01 NPXé]{0,2}(\n|\r\n|\r|\n\n| \n)){0,5}(1#1)?`).Draw(t, "text")
		level, err := export.Decode([]byte(strings.ReplaceAll(text, "#", "\xff")), rapid.SampledFrom([]model.Format{model.Ber, model.Cub}).Draw(t, "format"))
		must(t, err)
		margin := rapid.IntRange(0, 2).Draw(t, "margin") // of empty cells, which the map's own file does not store
		level = level.Reframe(model.Cell{Y: -margin}, level.Width+margin, level.Height()+2*margin, ' ')

		journal := open(t, root)
		journal.Keep(1, recovery.Entry{Level: level})
		journal.Close()
		orphans := recovery.Claim(root)
		defer orphans.Discard()
		if len(orphans.Entries) != 1 {
			t.Fatalf("found %+v", orphans)
		}
		back := orphans.Entries[0].Level
		if string(export.Encode(back)) != string(export.Encode(level)) || back.Width != level.Width || back.Height() != level.Height() {
			t.Fatalf("%+v came back as %+v", level, back)
		}
		for y, row := range level.Rows {
			if string(model.AppendTiles(nil, row.Tiles)) != string(model.AppendTiles(nil, back.Rows[y].Tiles)) {
				t.Fatalf("row %d of %+v came back as %+v", y, level, back)
			}
		}
	})
	if left, _ := os.ReadDir(root); len(left) > 0 {
		t.Errorf("discarding leaves %v", left)
	}
}

func TestNamesThatAreNotUTF8ComeBack(t *testing.T) {
	root, kept := t.TempDir(), entry("ni\xf1o.ber")
	kept.Path, kept.Root = "/a\xf1o/ni\xf1o.ber", "/a\xf1o"
	journal := open(t, root)
	journal.Keep(1, kept)
	journal.Close()
	orphans := recovery.Claim(root)
	defer orphans.Release()
	if back := orphans.Entries; len(back) != 1 || back[0].Name != kept.Name || back[0].Path != kept.Path || back[0].Root != kept.Root {
		t.Errorf("found %+v", back)
	}
}

func TestEditorsDoNotTakeEachOthersWork(t *testing.T) {
	root := filepath.Join(t.TempDir(), "[사용자] é")
	first, second := open(t, root), open(t, root)
	first.Keep(1, entry("first"))
	second.Keep(1, entry("second"))
	second.Keep(2, entry("saved"))
	first.Flush()
	second.Flush()
	wantOffered(t, root, "")

	second.Drop(2)
	second.Close()
	held := recovery.Claim(root)
	wantOffered(t, root, "")
	held.Release()
	held.Discard() // too late: it is no longer theirs
	wantOffered(t, root, "second")
	first.Close()
	wantOffered(t, root, "first second")
}

func TestFilesThatCannotBeReadAreLeftAlone(t *testing.T) {
	for _, c := range []struct{ name, text, says string }{
		{"1.json", `{"content": [], "version": 2}`, "newer"},
		{"1.json", `{"version": 1, "format": "ber", "cont`, "damaged"},
		{"1.json", `{"format": "ber"}`, "damaged"},
		{"1.json", `{"version": 1, "format": "cub", "width": 65535, "height": 65535}`, "damaged"},
		{"1.level", "a later release's file", ""},
	} {
		root := t.TempDir()
		file := filepath.Join(root, "ended", c.name)
		must(t, export.WriteFiles([]export.File{{Path: file, Data: []byte(c.text)}}))
		orphans := recovery.Claim(root)
		orphans.Discard()
		if len(orphans.Entries) > 0 || c.says != "" && (len(orphans.Errors) != 1 || !strings.Contains(orphans.Errors[0].Error(), c.says)) {
			t.Errorf("%s gives %+v", c.text, orphans)
		}
		if kept, _ := os.ReadFile(file); string(kept) != c.text {
			t.Errorf("%s has become %q", c.text, kept)
		}
	}
}

func TestAnUnwritableFolderIsReportedOnceAndTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		obstacle := filepath.Join(t.TempDir(), "cubber") // a file, since modes do not stop the superuser
		must(t, os.WriteFile(obstacle, nil, 0o666))
		root := filepath.Join(obstacle, "recovery")
		var reports atomic.Int32
		journal := recovery.Open(root, func(error) { reports.Add(1) })
		defer journal.Close()
		journal.Keep(1, entry("work"))
		time.Sleep(time.Minute)
		if safe := journal.Flush(); safe || reports.Load() != 1 {
			t.Errorf("safe: %v, after %d reports", safe, reports.Load())
		}
		must(t, os.Remove(obstacle))
		time.Sleep(5 * time.Second)
		if !hasWork(root) {
			t.Error("without a further edit, the work is not written")
		}
	})
}

func hasWork(root string) bool {
	files, _ := filepath.Glob(filepath.Join(root, "*", "*.json"))
	return len(files) > 0
}

// The files are never to be edited: every later release must read them.
func TestVersion1IsRead(t *testing.T) {
	root := t.TempDir()
	must(t, os.CopyFS(root, os.DirFS("testdata/version1")))
	orphans := recovery.Claim(root)
	defer orphans.Release()
	if len(orphans.Entries) != 2 {
		t.Fatalf("found %+v", orphans)
	}
	for i, gameFolder := range []string{"", "/game"} {
		e := orphans.Entries[i]
		if e.Name != "미로.cub" || e.Path != "/game/maps/미로.cub" || e.Root != gameFolder || e.Base != "0123abcd" ||
			!e.Time.Equal(time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)) {
			t.Errorf("read %+v", e)
		}
		if l := e.Level; string(export.Encode(l)) != "F 1,2,3\r\n\r\n111\r\n1N1\r\n111" || l.Width != 5 || l.Height() != 6 || l.At(model.Cell{X: 1, Y: 3}) != 'N' {
			t.Errorf("read %+v", l)
		}
	}
}
