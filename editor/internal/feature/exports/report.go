package exports

import (
	"context"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/exporting"
	"cubber/internal/load"
	"cubber/model"
)

// outcome is a planned export, or why there is none.
type outcome struct {
	exporting.Result
	target export.Target
	folder string // The game folder.
	err    error
}

func plan(ctx context.Context, cache *load.Cache, choices exporting.Choices, what levels) outcome {
	var all []*model.Level
	for _, source := range what.sources {
		all = append(all, source.Level)
	}
	exporter, err := exporting.New(ctx, cache, choices, all...)
	if err != nil {
		return outcome{err: err}
	}
	// A level takes its bonus letters along to a game that has no cubber.toml. A mandatory program lacks them on purpose.
	isMandatory := exporter.Project.Part() == project.MandatoryPart
	if exporter.Project.File == "" && !isMandatory && exporter.Target.Rules.Custom == nil {
		exporter.Target.Rules.Custom = what.sources[0].Level.Rules.Custom
	}
	o := outcome{target: exporter.Target, folder: exporter.Project.Folder()}
	if what.isPack {
		o.Result, o.err = exporter.Pack(ctx, what.sources)
	} else {
		o.Result, o.err = exporter.Level(what.sources[0])
	}
	return o
}

// report says what is wrong, what changes and what is written, in that order.
func (o outcome) report() (lines []fyne.CanvasObject) {
	heading := func(text string) {
		if len(lines) > 0 {
			lines = append(lines, ui.Space(0, 2))
		}
		lines = append(lines, ui.NewHeading(text))
	}
	say := func(colour fyne.ThemeColorName, text string) {
		lines = append(lines, ui.NewText(text).In(colour).Wrapped(formWidth-24))
	}
	switch {
	case o.err != nil:
		say(ui.Bad, words.Sentence(o.err.Error()))
		return lines
	case len(o.Plan.Problems) == 0 && o.Maps > 1:
		say(ui.Good, fmt.Sprintf("All %d levels are valid. Their file names get a number.", o.Maps))
	case len(o.Plan.Problems) == 0:
		say(ui.Good, "The level is valid and has no warnings.")
	}
	if o.Undeclared {
		say(ui.Muted, "If you also use cubber-cli, it will find errors in this level until your settings are in cubber.toml. "+
			"You can save them there in Game > Game settings.")
	}
	for i, p := range o.Plan.Problems {
		if i == 0 || p.Severity() != o.Plan.Problems[i-1].Severity() {
			heading(map[model.Severity]string{model.Error: "Errors: your game will refuse this", model.Warning: "Warnings"}[p.Severity()])
		}
		if len(p.Cells) > 0 {
			p.Message = fmt.Sprintf("%s (cell %v)", p.Message, p.Cells[0])
		}
		say(ui.StatusOf(p).Colour(), words.Sentence(p.Message))
	}
	if len(o.Plan.Changes) > 0 && o.Maps > 1 {
		heading("What changes, for example in the last level")
	} else if len(o.Plan.Changes) > 0 {
		heading("What changes in the exported copy")
	}
	for _, change := range o.Plan.Changes {
		say(ui.Ink, change)
	}
	if len(o.Effects) > 0 {
		heading("Files")
		say(ui.Muted, fmt.Sprintf("In %s", words.Path(o.target.Root)))
	}
	for i, effect := range o.Effects {
		switch name, _ := export.PathFrom(o.target.Root, o.Plan.Files[i].Path); effect {
		case export.Creates:
			say(ui.Ink, name)
		case export.Keeps:
			say(ui.Muted, fmt.Sprintf("%s is already there.", name))
		case export.Replaces:
			say(ui.Warning, fmt.Sprintf("%s will be replaced.", name))
		}
	}
	return lines
}

// summary is said after the export.
func (o outcome) summary() string {
	name := filepath.Base(o.target.Path)
	if o.Maps > 1 {
		name = words.Counted(o.Maps, "level")
	}
	if o.target.Format == model.Ber {
		return fmt.Sprintf("Exported %s to %s.", name, words.Path(filepath.Dir(o.target.Path)))
	}
	return fmt.Sprintf("Exported %s. Start your game in %s, so that it finds the textures.", name, words.Path(o.target.Root))
}
