package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/export/project"
	"cubber/internal/load"
	"cubber/model"
)

type checker struct {
	json, strict, noTextures, mandatory bool
	cache                               *load.Cache
	root                                string
	part                                project.Part
	status                              exitStatus
}

func checkCommand() *cobra.Command {
	c := checker{cache: load.NewCache()}
	cmd := &cobra.Command{
		Use:   "check FILE|DIR...",
		Short: "Check levels, or all .ber and .cub files in a folder",
		Args:  arguments(1, 0),
		RunE: func(_ *cobra.Command, paths []string) error {
			for _, path := range paths {
				c.checkPath(path)
			}
			return c.status.err()
		},
	}
	cmd.Flags().BoolVar(&c.json, "json", false, "print one line of JSON for each file")
	cmd.Flags().BoolVar(&c.strict, "strict", false, "fail on warnings too")
	cmd.Flags().BoolVar(&c.noTextures, "no-textures", false, "do not check the texture files")
	cmd.Flags().BoolVar(&c.mandatory, "mandatory", false, "check without the bonus letters and bonus header lines of cubber.toml")
	addPartFlag(cmd, &c.part)
	cmd.MarkFlagsMutuallyExclusive("mandatory", "part")
	addRootFlag(cmd, &c.root)
	return cmd
}

func (c *checker) fail(err error) {
	printError(err)
	c.status = statusUnusable
}

func (c *checker) checkPath(path string) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		c.checkFile(path)
		return
	}
	found := false
	// The final separator makes the walk enter a folder that is named by a link.
	_ = filepath.WalkDir(path+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			c.fail(err)
		} else if _, isMap := export.FormatOf(file); isMap && !entry.IsDir() {
			found = true
			c.checkFile(file)
		}
		return nil
	})
	if !found {
		c.fail(fmt.Errorf("%s is a folder with no .ber or .cub files", path))
	}
}

func (c *checker) checkFile(path string) {
	m, err := c.cache.Map(load.Request{Path: path, Root: c.root, Part: c.part, Mandatory: c.mandatory, NoTextures: c.noTextures, CheckOnly: true})
	if err = cmp.Or(err, m.ProjectErr); err != nil {
		c.fail(err)
		return
	}
	level, verdict := m.Checked(), m.Verdict
	verdict.Problems = withInitAdvice(m.Level, verdict.Problems)
	if !verdict.Valid() || c.strict && len(verdict.Problems) > 0 {
		c.status = max(c.status, statusInvalid)
	}
	outside := m.Art.Textures.OutsideOf(m.Project.Folder(), m.Project.Root)
	if c.json {
		printJSON(jsonCheckResultOf(path, level, verdict, outside))
	} else {
		printCheckResult(path, level, verdict, outside)
	}
}

// textureOutside is the one note that is not about spelling.
const textureOutside model.Quirk = "texture-outside"

func printCheckResult(path string, level *model.Level, verdict model.Verdict, outside string) {
	r := newReporter(stdout)
	r.problems(path, level, verdict.Problems)
	if quirks := level.Quirks(); len(quirks) > 0 {
		fmt.Fprintf(stdout, "%s: note: the header has an unusual layout, which does no harm; the fix command tidies it %v\n", printable(path), quirks)
	}
	if outside != "" {
		fmt.Fprintf(stdout, "%s: note: %s; the convert command copies the textures into the game folder [%s]\n", printable(path), printable(outside), textureOutside)
	}
	switch {
	case len(verdict.Problems) == 0:
		fmt.Fprintf(stdout, "%s: %s\n", printable(path), r.paint(green, "valid"))
	case verdict.Valid():
		fmt.Fprintf(stdout, "%s: %s\n", printable(path), r.paint(yellow, "valid, but not every game accepts it"))
	}
}

type jsonCheckResult struct {
	File     string        `json:"file"`
	Format   model.Format  `json:"format"`
	Valid    bool          `json:"valid"`
	Problems []jsonProblem `json:"problems"`
	Notes    []model.Quirk `json:"notes,omitempty"`
}

type jsonProblem struct {
	Code     model.Code     `json:"code"`
	Severity model.Severity `json:"severity"`
	Message  string         `json:"message"`
	Line     int            `json:"line"`
	Column   int            `json:"column"`
}

func jsonCheckResultOf(path string, level *model.Level, verdict model.Verdict, outside string) jsonCheckResult {
	result := jsonCheckResult{path, level.Format, verdict.Valid(), []jsonProblem{}, level.Quirks()}
	if outside != "" {
		result.Notes = append(result.Notes, textureOutside)
	}
	for _, p := range verdict.Problems {
		result.Problems = append(result.Problems,
			jsonProblem{p.Code, p.Severity(), p.Message + "; " + p.Advice, max(p.Line, 1), max(p.Column, 1)})
	}
	return result
}
