package rehearse

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cubber/export/project"
)

func TestTheLevelThatWasSavedLastIsTriedFirst(t *testing.T) {
	game := project.Project{Root: t.TempDir()}
	game.Bonus.Run = "./so_long_bonus {map}"
	var files []string
	for i, name := range []string{"old.ber", "bonus.ber", "new.ber"} {
		file, saved := filepath.Join(game.Root, name), time.Date(2020+i, 1, 1, 0, 0, 0, 0, time.UTC)
		if err := os.WriteFile(file, []byte("11111\n1PCE1\n11111\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(file, saved, saved); err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	for part, want := range map[project.Part]string{project.BonusPart: "new.ber bonus.ber old.ber", project.MandatoryPart: "new.ber old.ber"} {
		var names []string
		for _, own := range levelsToTry(game.For(part), files) {
			names = append(names, filepath.Base(own.file))
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("the %v part tries %s, want %s", part, got, want)
		}
	}
}
