package forms

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/model"
	"cubber/model/pack"
)

// exportJob is a copy of the form's choices, for the background.
type exportJob struct {
	what         Exported
	settings     ExportSettings
	formatChosen bool // else the project's texture format wins
	keepBoth     bool
}

type exportResult struct {
	target     export.Target
	plan       *export.Plan // for a pack, that of its last level with the files of all
	maps       int
	effects    []export.Effect // of the plan's files
	undeclared bool            // it is valid only by settings that the target's folder does not have
	err        error
}

func (j exportJob) prepare() (r exportResult) {
	s := j.settings
	// Until there is a file, any folder but the working one will do to show paths from.
	game := project.Project{Root: cmp.Or(s.Root, j.what.Sources[0].Root, string(filepath.Separator)+"game"), Settings: project.Settings{Rules: j.what.Sources[0].Level.Rules}}
	if s.Path != "" {
		if game, r.err = project.Of(s.Path, nil, s.Root); r.err != nil {
			return r
		}
	}
	stored := game.Rules
	// Settings for this window only are in the level's rules, and in no file.
	if source := j.what.Sources[0]; game.Root == source.Root {
		game.Rules = source.Level.Rules
	} else if game.File == "" {
		game.Rules.Custom = source.Level.Rules.Custom
	}
	r.target = export.Target{Kind: s.Kind, Path: s.Path, Root: game.Root, Rules: game.Rules, FinalNewline: cmp.Or(s.Newline.choice(), game.FinalNewline),
		TexturesFolder: game.TexturesFolder, TextureFormat: s.TextureFormat, TextureSize: s.TextureSize, KeepBoth: j.keepBoth}
	if game.TextureFormat != "" && !j.formatChosen {
		r.target.TextureFormat = texture.Format(game.TextureFormat)
	}
	r.maps = len(j.what.Sources)
	if r.plan, r.err = j.plan(r.target); r.err == nil && s.Path != "" {
		r.undeclared = r.plan.Valid() && !model.Validate(r.plan.Level.WithRules(stored)).Valid()
		for _, file := range r.plan.Files {
			r.effects = append(r.effects, file.Effect())
		}
	}
	return r
}

// plan joins the plans of all the levels. Their textures come first, each once.
func (j exportJob) plan(target export.Target) (joined *export.Plan, err error) {
	if !j.what.Numbered {
		return export.Prepare(j.what.Sources[0], target)
	}
	var textures, maps []export.File
	var faults []model.Problem
	for i, path := range pack.FileNames(target.Path, len(j.what.Sources)) {
		if target.Path != "" {
			target.Path = path
		}
		if joined, err = export.Prepare(j.what.Sources[i], target); err != nil {
			return nil, err
		}
		last := len(joined.Files) - 1
		maps = append(maps, joined.Files[last])
		for _, file := range joined.Files[:last] {
			if at := slices.IndexFunc(textures, func(f export.File) bool { return f.Path == file.Path }); at < 0 {
				textures = append(textures, file)
			} else if !bytes.Equal(textures[at].Data, file.Data) {
				return nil, fmt.Errorf("level %d has another picture for %s than the levels before it; export it by itself", i+1, filepath.Base(file.Path))
			}
		}
		for _, p := range joined.Problems {
			if p.Code.Severity() == model.Error {
				p.Message = fmt.Sprintf("in level %d, %s", i+1, p.Message)
				faults = append(faults, p)
			}
		}
	}
	if faults != nil {
		joined.Problems = faults
	}
	joined.Files = append(textures, maps...)
	return joined, nil
}

// replaced lists the different files that the export would replace, but for one that is agreed.
func (r exportResult) replaced(agreed string) (paths []string) {
	for i, effect := range r.effects {
		if path := r.plan.Files[i].Path; effect == export.Replaces && path != agreed {
			paths = append(paths, path)
		}
	}
	return paths
}

type reportLine struct {
	text    string
	colour  fyne.ThemeColorName
	heading bool
}

// report says what is wrong, what changes and what is written, in that order.
func (r exportResult) report() (lines []reportLine) {
	heading := func(text string) { lines = append(lines, reportLine{text: text, heading: true}) }
	say := func(colour fyne.ThemeColorName, text string) {
		lines = append(lines, reportLine{text: text, colour: colour})
	}
	if r.err != nil {
		say(ui.Bad, words.Sentence(r.err.Error()))
		return lines
	}
	if r.undeclared {
		say(ui.Warning, "It is valid by this window's own tiles and rules, which no cubber.toml in that folder declares. "+
			"Afterwards, Game > Game settings can save them there; until then cubber-cli will refuse it.")
	} else if len(r.plan.Problems) == 0 {
		say(ui.Good, "Valid, with no warnings.")
	}
	var last model.Severity
	for _, p := range r.plan.Problems {
		severity, colour := p.Code.Severity(), ui.Warning
		if severity != last {
			heading(map[model.Severity]string{model.Error: "Errors: your game will refuse it", model.Warning: "Warnings"}[severity])
		}
		if last = severity; severity == model.Error {
			colour = ui.Bad
		}
		if len(p.Cells) > 0 {
			p.Message += fmt.Sprintf(" (cell %v)", p.Cells[0])
		}
		say(colour, words.Sentence(p.Message))
	}
	if len(r.plan.Changes) > 0 && r.maps > 1 {
		heading("What changes, as in the last level")
	} else if len(r.plan.Changes) > 0 {
		heading("What changes in the exported copy")
	}
	for _, change := range r.plan.Changes {
		say(ui.Ink, change)
	}
	if len(r.effects) > 0 {
		heading("Files")
		say(ui.Muted, "In "+r.target.Root)
	}
	for i, effect := range r.effects {
		name, _ := export.PathFrom(r.target.Root, r.plan.Files[i].Path)
		switch effect {
		case export.Creates:
			say(ui.Ink, name)
		case export.Keeps:
			say(ui.Muted, name+" is there already")
		case export.Replaces:
			say(ui.Warning, name+" replaces a different file")
		}
	}
	return lines
}

// summary is said after the export.
func (r exportResult) summary() string {
	name := filepath.Base(r.target.Path)
	if r.maps > 1 {
		name = words.Counted(r.maps, "level")
	}
	if r.target.Format == model.Ber {
		return fmt.Sprintf("Exported %s to %s.", name, filepath.Dir(r.target.Path))
	}
	return fmt.Sprintf("Exported %s. Run your game from %s, where the texture paths start.", name, r.target.Root)
}
