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
	"cubber/internal/fit"
	"cubber/internal/load"
	"cubber/model"
	"cubber/model/pack"
)

// Choices are what the user has asked for. The game's settings decide what is left empty.
type Choices struct {
	Kind export.Kind
	Path string // empty only shows what an export would do
	Root string // the game folder; empty finds it from Path

	Part project.Part // empty lets the levels choose

	FinalNewline       *bool
	LineEnds           project.LineEnds
	TextureFormat      texture.Format
	UsualTextureFormat texture.Format // for a game whose settings name no format; empty means XPM
	TextureSize        int
	KeepBoth           bool // give a texture another name instead of replacing a different file

	// InForce is the game that the levels come from, before For, with settings that may be in no
	// cubber.toml yet. They also hold for an export into that game. Any other game is learned from its folder.
	InForce *project.Project
}

// Exporter plans one export. It decodes and converts each texture once, so make a new one when the disk may have changed.
type Exporter struct {
	Target  export.Target
	Project project.Project // the game that is exported to, as the levels' program sees it, with the user's choices
	Learned bool            // some of its settings come from reading its folder

	storedRules model.Rules      // the rules in that game's cubber.toml
	from        *project.Project // the game that the levels come from, if it is known
	cache       *load.Cache
	planner     export.Planner
}

// New finds the game that is exported to, and its program for the levels. It fails if that game's cubber.toml is wrong.
func New(ctx context.Context, cache *load.Cache, c Choices, levels ...*model.Level) (*Exporter, error) {
	game, err := c.storedProject()
	if err != nil {
		return nil, err
	}
	e, stored := &Exporter{from: c.InForce, cache: cache}, game
	if c.goesToGameInForce(stored) {
		game = *c.InForce
	} else if c.Path != "" {
		game, e.Learned = fit.Learn(ctx, stored, c.Root != "", c.Path, c.Kind.Format)
	}
	game.Settings = fit.WithLineEnds(game.Settings, c.LineEnds)
	game.FinalNewline = cmp.Or(c.FinalNewline, game.FinalNewline)
	e.Project, e.storedRules = game.For(c.part(game, stored.Root, levels)), stored.RulesFor(project.BonusPart)
	if e.Target, err = fit.Target(e.Project, c.Kind, c.Path); err != nil {
		return nil, err
	}
	e.Target.TextureFormat = cmp.Or(c.TextureFormat, e.Target.TextureFormat, c.UsualTextureFormat, texture.XPM)
	e.Target.TextureSize, e.Target.KeepBoth = c.TextureSize, c.KeepBoth
	if c.Kind.Format == model.Ber {
		e.Target.Rules.TileSize = cache.TileSize(e.Project)
	}
	return e, ctx.Err()
}

func (c Choices) storedProject() (game project.Project, err error) {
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

// goesToGameInForce is true of that game's own folders. If its program is known, it is
// a game and not just a folder, so all that lies in it without another cubber.toml counts too.
func (c Choices) goesToGameInForce(stored project.Project) bool {
	if c.InForce == nil {
		return false
	}
	_, inside := export.PathFrom(c.InForce.Root, c.Path)
	return c.InForce.Root == stored.Root || len(fit.PartsIn(*c.InForce, stored.Root)) > 0 ||
		inside && c.Path != "" && c.Root == "" && stored.File == c.InForce.File && c.InForce.Run != ""
}

// part chooses the only program that runs in the folder that the user named. Else it
// chooses the bonus program if one of the levels needs it, since a pack is for one program.
func (c Choices) part(game project.Project, root string, levels []*model.Level) project.Part {
	needsBonus := func(level *model.Level) bool {
		if level.Format != c.Kind.Format { // Letters that the conversion replaces do not count.
			level, _ = export.Convert(level.WithRules(model.Rules{}), c.Kind, nil)
		}
		return game.PartOf(level, c.Path) == project.BonusPart
	}
	switch parts := fit.PartsIn(game, root); {
	case c.Part != "":
		return c.Part
	case c.Root != "" && len(parts) == 1:
		return parts[0]
	case game.HasBonusProgram() && slices.ContainsFunc(levels, needsBonus):
		return project.BonusPart
	}
	return game.PartOf(nil, c.Path)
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
	if e.from != nil && e.from.PartOf(source.Level, "") == project.MandatoryPart { // What only the bonus program demands is no error in this level.
		source.Level = source.Level.WithRules(e.from.For(project.MandatoryPart).RulesFor(project.MandatoryPart))
	}
	if target.Pattern != nil && source.Level.Format == model.Ber {
		source.Scene = e.withGameScene(source.Scene)
	}
	return e.planner.Prepare(source, target)
}

// withGameScene fills the gaps of a .ber's scene from the target game's scene, which wins over that game's pattern.
func (e *Exporter) withGameScene(own model.Scene) model.Scene {
	scene := model.Scene{}
	for id, value := range fit.SceneOver(e.Target.Pattern, e.Project) {
		if model.LooksLikePath(value) && !export.IsBuiltin(value) {
			value = export.Resolve(value, e.Project.Root)
		}
		scene[id] = value
	}
	builtin := export.DefaultScene(nil)
	for id, value := range own {
		if value != "" && value != builtin[id] {
			scene[id] = value
		}
	}
	return scene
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
