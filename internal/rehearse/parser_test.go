package rehearse_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
	"cubber/internal/testgames"
)

func TestReadingTheWrongMapsShowsProgressAndCanBeStopped(t *testing.T) {
	t.Parallel()
	o := options(t, testgames.SoLong, "", check.OwnMaps)
	files := []export.File{{Path: filepath.Join(o.Project.Root, "Makefile"), Data: []byte("NAME = so_long\n")}}
	for i := range 5 {
		files = append(files, export.File{Path: filepath.Join(o.Project.Root, "invalid", fmt.Sprint(i, ".ber")), Data: []byte("11111\n1PC01\n11111\n")})
	}
	if err := export.WriteFiles(files); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var said []string
	o.Progress = func(p rehearse.Progress) {
		if strings.HasPrefix(p.Doing, "Reading") {
			said = append(said, p.Doing)
			stop()
		}
	}
	if _, err := rehearse.Run(ctx, o); !errors.Is(err, context.Canceled) || !slices.Equal(said, []string{"Reading your wrong map 1 of 5…"}) {
		t.Errorf("it said %q, and the error is %v", said, err)
	}
}
