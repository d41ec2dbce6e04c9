package solve

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
)

// TestCorpus solves and replays the valid maps, and madebypixel02's, which have
// hundreds of collectibles. With -v it reports the gaps.
func TestCorpus(t *testing.T) {
	root := os.Getenv("CUBBER_CORPUS")
	if root == "" {
		t.Skip("CUBBER_CORPUS is not set")
	}
	labels, err := os.ReadFile(filepath.Join(root, "labels.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	type tally struct {
		solved, proven, unsolvable int
		gaps, worst                float64
	}
	groups := map[string]*tally{"valid ber": {}, "valid cub": {}, "madebypixel02 ber": {}}
	for line := range strings.Lines(string(labels)) {
		field := strings.Split(line, "\t")
		path, valid := field[0], field[3] == "valid"
		group := groups["valid "+field[1]]
		if !valid {
			if !strings.Contains(path, "madebypixel02+so_long") {
				continue
			}
			group = groups["madebypixel02 ber"]
		}
		l, err := export.Open(filepath.Join(root, path))
		if err != nil {
			t.Fatal(err)
		}
		route := mustPar(t, l)
		if !route.Solvable {
			group.unsolvable++
			t.Logf("%s: %s", path, route.Reason)
			if valid {
				t.Fail()
			}
			continue
		}
		replay(t, l, route)
		group.solved++
		group.gaps, group.worst = group.gaps+gap(route), max(group.worst, gap(route))
		if route.Optimal {
			group.proven++
		} else {
			t.Logf("%s: %d collectibles, %d moves, bound %d, gap %.1f%%", path, len(newGrid(l).find(model.Collectible)), route.Moves(), route.LowerBound, gap(route))
		}
	}
	for name, group := range groups {
		t.Logf("%s: %d solved, %d proven, %d unsolvable; mean gap %.2f%%, worst %.1f%%",
			name, group.solved, group.proven, group.unsolvable, group.gaps/float64(group.solved), group.worst)
		if group.solved == 0 || group.worst > 20 {
			t.Fail()
		}
	}
}
