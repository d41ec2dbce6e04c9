package export

import (
	"fmt"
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
	Root  string      // the game folder
	Rules model.Rules // that game's

	TexturesFolder string // where copies go, relative to Root; empty means "textures"
	// Top is the folder that holds the whole game, if Root lies below it. Textures anywhere in it stay where they are.
	Top string
	// Pattern is one of the game's own levels, or nil. A .ber gets its header, and a .cub
	// the lines of it that Rules demand. Its paths start from Root.
	Pattern *model.Level

	FinalNewline  *bool          // nil follows the maps already beside Path
	TextureFormat texture.Format // empty means XPM
	TextureSize   int            // the side of every texture; 0 scales only walls, to a size that some have already, or else to 64
	WallSize      int            // the side of the walls where TextureSize is 0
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
	return new(Planner).Prepare(source, target)
}

func (p *Planner) plan(source Source, target Target) (*Plan, error) {
	plan := new(Plan)
	plan.Level, plan.Changes = convert(source.Level, target.Kind, source.Scene, carriedRules(source.Level.Rules, target.Rules), target.Pattern)
	verdict := model.Validate(source.Level)
	if slices.ContainsFunc(verdict.Problems, func(p model.Problem) bool { return p.Spelling }) {
		plan.say("Line ends, encoding and extra spaces are changed to what games accept.")
	}
	if target.Format == model.Cub && len(source.Level.Quirks()) > 0 {
		plan.say("The header gets the order and spacing that the subject shows.")
	}
	plan.Problems = slices.DeleteFunc(verdict.Problems, func(p model.Problem) bool {
		return p.Spelling || p.Severity() != model.Error
	})
	if target.Format == model.Cub {
		if err := p.addTextures(plan, source, target); err != nil {
			return nil, err
		}
	}
	plan.OfResult = len(plan.Problems) == 0
	if plan.OfResult {
		plan.Problems = model.Validate(plan.Level).Problems
	}
	plan.mentionUndeclared(target.Rules)

	final := *plan.Level
	final.NoFinalNewline = !p.finalNewline(target)
	plan.Level = &final
	if final.NoFinalNewline && target.FinalNewline == nil {
		plan.say("The file ends without a newline, like the maps already in that folder.")
	}
	if name := filepath.Base(target.Path); strings.Count(name, ".") > 1 {
		plan.say("The name %s has more than one dot, which some games refuse.", name)
	}
	plan.Files = append(plan.Files, File{target.Path, Encode(plan.Level)})
	return plan, nil
}

func (p *Plan) say(format string, values ...any) {
	p.Changes = append(p.Changes, fmt.Sprintf(format, values...))
}

// Valid reports whether the export has no errors.
func (p *Plan) Valid() bool { return model.Verdict{Problems: p.Problems}.Valid() }
