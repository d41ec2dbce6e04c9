package mend_test

import (
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"cubber/export"
	"cubber/model"
	"cubber/model/mend"
)

// noise has walls on a share of its cells, and a thing on one in two hundred.
func noise(format model.Format, side int, walls float64) *model.Level {
	random := rand.New(rand.NewPCG(1, 2))
	thing := map[model.Format]model.Tile{model.Ber: 'C', model.Cub: ' '}[format]
	return model.Build(format, side, side, func(model.Cell) model.Tile {
		switch {
		case random.IntN(200) == 0:
			return thing
		case random.Float64() < walls:
			return '1'
		}
		return '0'
	})
}

func TestAllMendsMoreThanAVerdictLists(t *testing.T) {
	mendAll(t, model.Build(model.Ber, 301, 301, func(c model.Cell) model.Tile {
		return [2]model.Tile{'1', 'c'}[c.X*c.Y%2]
	}))
}

func TestAllHeedsItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := mend.All(ctx, noise(model.Ber, 20, 0.6), defaults); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAllMendsTheCorpus(t *testing.T) {
	corpus := os.Getenv("CUBBER_CORPUS")
	if corpus == "" {
		t.Skip("CUBBER_CORPUS is not set")
	}
	counts := map[string]int{}
	err := filepath.WalkDir(filepath.Join(corpus, "maps"), func(path string, _ fs.DirEntry, err error) error {
		if _, isMap := export.FormatOf(path); err != nil || !isMap {
			return err
		}
		level, err := export.Open(path)
		if err != nil {
			counts["not opened"]++
			return nil
		}
		switch mendAll(t, level) {
		case nil:
			counts["no room"]++
		case level:
			counts["untouched"]++
		default:
			counts["mended"]++
		}
		return nil
	})
	t.Log(counts)
	if err != nil || counts["mended"] == 0 {
		t.Errorf("nothing was mended: %v", err)
	}
}

func BenchmarkAll(b *testing.B) {
	for name, level := range map[string]*model.Level{
		"ber noise": noise(model.Ber, 1000, 0.6),
		"ber rock":  noise(model.Ber, 1000, 1),
		"cub noise": noise(model.Cub, 1000, 0.4),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := mend.All(b.Context(), level, defaults); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
