package export

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cubber/export/texture"
	"cubber/model"
)

// Source is a level with what it needs from its surroundings.
type Source struct {
	Level *model.Level
	Root  string      // the folder that its texture paths start from
	Scene model.Scene // the default scene, for a .ber; nil for the built-in one

	// ReadTexture takes the place of texture.Load if it is set, so that a caller can keep decoded textures.
	ReadTexture func(file string) (*texture.Texture, error)
}

// Target says what to write, and where.
type Target struct {
	Kind
	Path  string
	Root  string      // the folder that the game runs in
	Rules model.Rules // that game's

	TexturesFolder string // where copies go, relative to Root; empty means "textures"

	FinalNewline  *bool          // nil follows the maps already beside Path
	TextureFormat texture.Format // empty means XPM
	TextureSize   int            // the side of every texture; 0 scales only walls, to a size that is fit already or 64
	KeepBoth      bool           // give a texture another name rather than replace a different file
}

// Plan is an export that has been worked out, but not written.
type Plan struct {
	Level    *model.Level
	Changes  []string        // what differs from the source, in sentences
	Problems []model.Problem // the errors in the source's content or, with none, what is wrong with the result
	OfResult bool            // the problems have their places in Level, not in the source
	Files    []File          // for WriteFiles: the map comes last, so it never points to missing textures
}

// Prepare works out an export. It reads textures, and writes nothing.
func Prepare(source Source, target Target) (*Plan, error) {
	plan := new(Plan)
	plan.Level, plan.Changes = convert(source.Level, target.Kind, source.Scene, carriedRules(source.Level.Rules, target.Rules))
	verdict := model.Validate(source.Level)
	if slices.ContainsFunc(verdict.Problems, func(p model.Problem) bool { return p.Spelling }) {
		plan.Changes = append(plan.Changes, "Line ends, encoding and stray white space are put in the spelling that games accept.")
	}
	if target.Format == model.Cub && len(source.Level.Quirks()) > 0 {
		plan.Changes = append(plan.Changes, "The header is put in the subject's order and spacing.")
	}
	plan.Problems = slices.DeleteFunc(verdict.Problems, func(p model.Problem) bool {
		return p.Spelling || p.Code.Severity() != model.Error
	})
	if target.Format == model.Cub {
		if err := plan.addTextures(source, target); err != nil {
			return nil, err
		}
	}
	if plan.OfResult = len(plan.Problems) == 0; plan.OfResult {
		plan.Problems = model.Validate(plan.Level).Problems
	}
	plan.mentionUndeclared(target.Rules)

	final := *plan.Level
	final.NoFinalNewline = !target.finalNewline()
	plan.Level = &final
	if final.NoFinalNewline && target.FinalNewline == nil {
		plan.Changes = append(plan.Changes, "The file ends without a newline, like the maps already in that folder.")
	}
	if name := filepath.Base(target.Path); strings.Count(name, ".") > 1 {
		plan.Changes = append(plan.Changes, fmt.Sprintf("The name %s has more than one dot, which some games refuse.", name))
	}
	plan.Files = append(plan.Files, File{target.Path, Encode(plan.Level)})
	return plan, nil
}

// Valid reports whether the export has no errors.
func (p *Plan) Valid() bool { return model.Verdict{Problems: p.Problems}.Valid() }

// finalNewline follows most of the folder's maps, because no choice suits every game.
func (t Target) finalNewline() bool {
	if t.FinalNewline != nil {
		return *t.FinalNewline
	}
	if t.Path == "" {
		return true
	}
	folder := filepath.Dir(t.Path)
	entries, _ := os.ReadDir(folder) // a folder that is not there has no maps to follow
	lead := 0
	for _, entry := range entries {
		if format, _ := FormatOf(entry.Name()); format == t.Format {
			lead += newlineVote(filepath.Join(folder, entry.Name()))
		}
	}
	return lead >= 0
}

// newlineVote is 1 for a file that ends in a newline, -1 for one that does not, and 0 for no answer.
func newlineVote(path string) int {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() < 2 {
		return 0
	}
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	var last [2]byte // in UTF-16, half of the newline is a zero
	if _, err := file.ReadAt(last[:], info.Size()-2); err != nil {
		return 0
	}
	if bytes.ContainsAny(last[:], "\r\n") {
		return 1
	}
	return -1
}
