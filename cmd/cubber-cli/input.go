package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cubber/export/project"
)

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

// partFlag is a flag that chooses one of a game's programs.
type partFlag project.Part

func (f *partFlag) String() string { return string(*f) }
func (f *partFlag) Type() string   { return "PART" }

func (f *partFlag) Set(text string) error {
	if part := project.Part(text); part != project.MandatoryPart && part != project.BonusPart {
		return errors.New("choose mandatory or bonus")
	}
	*f = partFlag(text)
	return nil
}

func addPartFlag(cmd *cobra.Command, part *project.Part) {
	cmd.Flags().Var((*partFlag)(part), "part", "the program that the level is for: mandatory or bonus (default: chosen by the level)")
}

// lineEndsFlag is a flag that chooses how lines end.
type lineEndsFlag project.LineEnds

func (f *lineEndsFlag) String() string { return string(*f) }
func (f *lineEndsFlag) Type() string   { return "ENDS" }

func (f *lineEndsFlag) Set(text string) error {
	if ends := project.LineEnds(text); ends != project.LF && ends != project.CRLF {
		return errors.New("choose lf (Linux) or crlf (Windows)")
	}
	*f = lineEndsFlag(text)
	return nil
}

func addLineEndsFlag(cmd *cobra.Command, ends *project.LineEnds) {
	cmd.Flags().Var((*lineEndsFlag)(ends), "line-ends", "how lines end: lf (Linux) or crlf (Windows) (default: as your game needs, or else lf)")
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
