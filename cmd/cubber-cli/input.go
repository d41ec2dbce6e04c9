package main

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cubber/export/project"
	"cubber/internal/load"
	"cubber/model"
)

// openMap reads a map with the rules of its game. root is the --root flag.
func openMap(path, root string) (*model.Level, project.Project, error) {
	m, err := load.Open(load.Request{Path: path, Root: root})
	return m.Level, m.Project, cmp.Or(err, m.ProjectErr)
}

// folderFlag is a flag whose value must be an existing folder.
type folderFlag string

func (f *folderFlag) String() string { return string(*f) }
func (f *folderFlag) Type() string   { return "DIR" }

func (f *folderFlag) Set(path string) error {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return fmt.Errorf("there is no such folder")
	}
	*f = folderFlag(path)
	return nil
}

func addRootFlag(cmd *cobra.Command, root *string) {
	cmd.Flags().Var((*folderFlag)(root), "root", "the game folder, where your game runs and texture paths start")
}

// sizeFlag is a flag such as 21x15.
type sizeFlag image.Point

func (s *sizeFlag) Type() string { return "WxH" }

func (s *sizeFlag) String() string {
	if *s == (sizeFlag{}) {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.X, s.Y)
}

func (s *sizeFlag) Set(text string) error {
	size, ok := parsePair(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if !ok || size.X < 1 || size.Y < 1 {
		return fmt.Errorf("give a positive width and height, such as 21x15")
	}
	*s = sizeFlag(size)
	return nil
}

func parsePair(text, separator string) (image.Point, bool) {
	first, second, _ := strings.Cut(text, separator)
	x, errX := strconv.Atoi(strings.TrimSpace(first))
	y, errY := strconv.Atoi(strings.TrimSpace(second))
	return image.Pt(x, y), errX == nil && errY == nil
}
