package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"cubber/export"
	"cubber/export/project"
	"cubber/internal/load"
	"cubber/internal/regularfile"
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
	empty := true
	// The final separator makes the walk enter a folder that is named by a link.
	_ = filepath.WalkDir(path+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			empty = false // The folder may hold maps that cannot be seen.
			c.fail(fmt.Errorf("cannot open %s: %w", filepath.Clean(file), regularfile.Cause(err)))
		} else if _, isMap := export.FormatOf(file); isMap && !entry.IsDir() {
			empty = false
			c.checkFile(file)
		}
		return nil
	})
	if empty {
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
	notes := textureNotes(m)
	if c.json {
		printJSON(jsonCheckResultOf(path, level, verdict, notes))
	} else {
		printCheckResult(path, level, verdict, notes)
	}
}

// The notes that are not about spelling.
const (
	textureOutside model.Quirk = "texture-outside"
	textureLibrary model.Quirk = "texture-library"
)

type textureNote struct {
	code model.Quirk
	text string
}

func textureNotes(m load.Map) (notes []textureNote) {
	textures := m.Art.Textures
	if outside := textures.OutsideOf(m.Project.Folder(), m.Project.Root); outside != "" {
		notes = append(notes, textureNote{textureOutside, outside + "; the convert command copies the textures into the game folder"})
	}
	for _, id := range textures.Elements() {
		remark := textures[id].Remark()
		note := textureNote{textureLibrary, remark + "; the convert command writes a copy that all of them read"}
		if remark != "" && m.Level.Format == model.Cub && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return notes
}

func printCheckResult(path string, level *model.Level, verdict model.Verdict, notes []textureNote) {
	r := newReporter(stdout)
	r.problems(path, level, verdict.Problems)
	if quirks := level.Quirks(); len(quirks) > 0 {
		fmt.Fprintf(stdout, "%s: note: the header is not laid out as Cubber writes it, which does no harm; the fix command can change that %v\n", printable(path), quirks)
	}
	for _, note := range notes {
		fmt.Fprintf(stdout, "%s: note: %s [%s]\n", printable(path), printable(note.text), note.code)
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

func jsonCheckResultOf(path string, level *model.Level, verdict model.Verdict, notes []textureNote) jsonCheckResult {
	result := jsonCheckResult{path, level.Format, verdict.Valid(), []jsonProblem{}, level.Quirks()}
	for _, note := range notes {
		if !slices.Contains(result.Notes, note.code) {
			result.Notes = append(result.Notes, note.code)
		}
	}
	for _, p := range verdict.Problems {
		result.Problems = append(result.Problems,
			jsonProblem{p.Code, p.Severity(), p.Message + "; " + p.Advice, max(p.Line, 1), max(p.Column, 1)})
	}
	return result
}
