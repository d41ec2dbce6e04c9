// Package exporting turns the user's choices into the files of an export, for the window
// and the command line alike. It writes nothing: export.WriteFiles does that.
package exporting

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/load"
	"cubber/model"
	"cubber/model/pack"
)

// Choices are what the user has asked for. The game's settings decide what is left empty.
type Choices struct {
	Kind export.Kind
	Path string // empty only shows what an export would do
	Root string // the game folder; empty finds it from Path

	FinalNewline       *bool
	TextureFormat      texture.Format
	UsualTextureFormat texture.Format // for a game whose settings name no format; empty means XPM
	TextureSize        int
	KeepBoth           bool // give a texture another name instead of replacing a different file

	// InForce is the game that the levels come from, with settings that may be in no
	// cubber.toml yet. They also hold for an export into the same game folder.
	InForce *project.Project
}

// Exporter plans one export. It decodes and converts each texture once, so make a new one when the disk may have changed.
type Exporter struct {
	Target  export.Target
	Project project.Project // the game that is exported to

	storedRules model.Rules // the rules in that game's cubber.toml
	cache       *load.Cache
	planner     export.Planner
}

// New finds the game that is exported to. It fails if that game's cubber.toml is wrong.
func New(cache *load.Cache, c Choices) (*Exporter, error) {
	game, err := c.project()
	if err != nil {
		return nil, err
	}
	e := &Exporter{storedRules: game.Rules, cache: cache}
	if c.InForce != nil && c.InForce.Root == game.Root {
		game.Settings = c.InForce.Settings
	}
	e.Project, e.Target = game, export.Target{
		Kind: c.Kind, Path: c.Path, Root: game.Root, Rules: game.Rules,
		FinalNewline:   cmp.Or(c.FinalNewline, game.FinalNewline),
		TexturesFolder: game.TexturesFolder,
		TextureFormat:  cmp.Or(c.TextureFormat, texture.Format(game.TextureFormat), c.UsualTextureFormat, texture.XPM),
		TextureSize:    c.TextureSize,
		KeepBoth:       c.KeepBoth,
	}
	return e, nil
}

func (c Choices) project() (game project.Project, err error) {
	if c.Path != "" {
		return project.Of(c.Path, nil, c.Root)
	}
	if c.InForce != nil {
		game = *c.InForce
	}
	// Until there is a file, paths can be shown from any folder but the working one.
	game.Root = cmp.Or(c.Root, game.Root, string(filepath.Separator)+"game")
	return game, nil
}

// Result is a planned export.
type Result struct {
	Plan    *export.Plan    // for a pack, the plan of its last level with the files and errors of all
	Maps    int             // how many of the plan's files are maps; they come last
	Effects []export.Effect // what writing each file would do; empty if no path is chosen
	// Undeclared says that the level is valid only by settings in force that no cubber.toml holds.
	Undeclared bool
}

// Level plans the export of one level to Target.Path.
func (e *Exporter) Level(source export.Source) (Result, error) {
	plan, err := e.plan(source, e.Target)
	if err != nil {
		return Result{}, err
	}
	return e.result(plan, 1), nil
}

// Pack plans the export of one or more levels under numbered names: a.ber becomes a_01.ber and so on.
func (e *Exporter) Pack(ctx context.Context, sources []export.Source) (Result, error) {
	var textures, maps []export.File
	var errs []model.Problem
	last, target := new(export.Plan), e.Target
	for i, path := range pack.FileNames(target.Path, len(sources)) {
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
		if target.Path != "" {
			target.Path = path
		}
		plan, err := e.plan(sources[i], target)
		if err != nil {
			return Result{}, err
		}
		mapAt := len(plan.Files) - 1
		last, maps = plan, append(maps, plan.Files[mapAt])
		for _, file := range plan.Files[:mapAt] {
			if at := slices.IndexFunc(textures, func(f export.File) bool { return f.Path == file.Path }); at < 0 {
				textures = append(textures, file)
			} else if !bytes.Equal(textures[at].Data, file.Data) {
				return Result{}, fmt.Errorf("level %d and an earlier level need different images in %s; export level %[1]d by itself", i+1, filepath.Base(file.Path))
			}
		}
		for _, p := range plan.Problems {
			if p.Severity() == model.Error {
				p.Message = fmt.Sprintf("in level %d, %s", i+1, p.Message)
				errs = append(errs, p)
			}
		}
	}
	if errs != nil {
		last.Problems = errs
	}
	last.Files = append(textures, maps...)
	return e.result(last, len(maps)), nil
}

func (e *Exporter) plan(source export.Source, target export.Target) (*export.Plan, error) {
	source.ReadTexture = e.cache.Texture
	return e.planner.Prepare(source, target)
}

func (e *Exporter) result(plan *export.Plan, maps int) Result {
	r := Result{Plan: plan, Maps: maps}
	if e.Target.Path == "" || maps == 0 {
		return r
	}
	r.Undeclared = e.Target.Rules != e.storedRules && plan.Valid() && !model.Validate(plan.Level.WithRules(e.storedRules)).Valid()
	for _, file := range plan.Files {
		r.Effects = append(r.Effects, file.Effect())
	}
	return r
}

// IsTexture reports whether file i of the plan is a texture and not a map.
func (r Result) IsTexture(i int) bool { return i < len(r.Plan.Files)-r.Maps }

// Replaced lists the different files that the export would replace, textures first.
// It leaves out agreed, a file that the user has been asked about already.
func (r Result) Replaced(agreed string) (paths []string) {
	for i, effect := range r.Effects {
		if path := r.Plan.Files[i].Path; effect == export.Replaces && path != agreed {
			paths = append(paths, path)
		}
	}
	return paths
}
