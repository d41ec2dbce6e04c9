// Package settings is what the user tells Cubber about their game: the settings dialog,
// the offer to add unknown letters, and the switch between the mandatory and the bonus rules.
package settings

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

// The commands that have a button elsewhere.
const (
	Settings   command.ID = "game.settings"
	BonusTiles command.ID = "game.bonus-tiles"
)

const (
	addUnknown     command.ID = "game.add-unknown"
	mandatoryRules command.ID = "rules.mandatory"
	bonusRules     command.ID = "rules.bonus"
)

// Feature is the settings.
type Feature struct {
	feature.Base
	Offer, RulesSwitch fyne.CanvasObject
	OnResize           func() // The offer has come or gone.

	host      *feature.Host
	question  *ui.Text
	dismissed workspace.PerDocument[bool]
	completed workspace.PerDocument[*edit.Revision] // The level's state right after the switch to Bonus added lines to it.
}

// New returns the feature, and adds its commands.
func New(host *feature.Host) *Feature {
	f := &Feature{host: host, question: ui.NewText("").Cut(),
		dismissed: workspace.Track[bool](host.Workspace), completed: workspace.Track[*edit.Revision](host.Workspace)}
	host.Commands.Add(command.GameSettings,
		&command.Command{ID: Settings, Label: "Game settings…", Hint: "Sets your game's rules, bonus tiles and sprites (cubber.toml).",
			Keys: command.Ctrl(fyne.KeyComma), Run: f.Edit},
		&command.Command{ID: BonusTiles, Label: "Bonus tiles…", Hint: "Adds your game's doors, enemies and other letters to the palette.", Run: func() {
			f.edit(host.Doc().Game().Whole.Settings, tilesPage, "The Bonus preset adds a letter for every role, and a weapon.")
		}},
		&command.Command{ID: addUnknown, Label: "Add the unknown letters…", Hint: "Tells Cubber what this level's bonus letters and header lines are.",
			Run: func() { f.addUnknown(host.Doc().Undeclared()) }, Enabled: func() bool { return !host.Doc().Undeclared().IsZero() }})
	part := func(id command.ID, label, hint string, part project.Part) *command.Command {
		return &command.Command{ID: id, Label: label, Hint: hint, Run: func() { f.choosePart(part) },
			Enabled: f.hasBonus, Checked: func() bool { return f.hasBonus() && host.Doc().Game().Part() == part }}
	}
	host.Commands.Add(command.GameRules,
		part(mandatoryRules, "Mandatory level", "This level is for your mandatory program. Bonus letters are errors.", project.MandatoryPart),
		part(bonusRules, "Bonus level", "This level is for your bonus program. It can have your bonus letters.", project.BonusPart))

	dismiss := host.Hints.Button(ui.ButtonProps{Icon: theme.CancelIcon(), Side: 14, Hint: "It is a mistake. Hide this question."}, func() {
		*f.dismissed.Active() = true
		host.Changed()
	})
	f.Offer = container.NewStack(ui.NewFill(theme.ColorNameSelection),
		ui.Pad(10, 4, ui.Sides(nil, f.question, ui.Row(4, host.Buttons.Labelled(addUnknown, "Add to my game…"), dismiss))))
	f.RulesSwitch = ui.Row(1, host.Buttons.Labelled(mandatoryRules, "Mandatory"), host.Buttons.Labelled(bonusRules, "Bonus"))
	return f
}

// choosePart gives a new bonus level the lines that its program may demand. A switch straight back takes them away again.
func (f *Feature) choosePart(part project.Part) {
	doc, completed := f.host.Doc(), f.completed.Active()
	if part == project.MandatoryPart && *completed != nil && **completed == doc.Edits.Revision() {
		doc.Edits.Undo()
	}
	f.host.Workspace.Projects.ChoosePart(&doc.Place, part)
	if next := doc.Game().WithBonusLines(doc.Level()); part == project.BonusPart && !slices.Equal(next.Lines, doc.Level().Lines) {
		doc.Edits.Apply("Add header lines", next)
		*completed = new(doc.Edits.Revision())
		f.host.Say("Cubber has added the header lines that your other bonus levels have.")
	}
}

// hasBonus reports whether there is a choice between mandatory and bonus for the level in front.
func (f *Feature) hasBonus() bool {
	game := f.host.Doc().Game()
	return game.HasBonusProgram() || game.Part() == project.MandatoryPart || game.Rules.Custom != nil
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	doc := f.host.Doc()
	ui.SetVisible(f.RulesSwitch, f.hasBonus())
	if doc.Edits.Dragging() { // The offer would move the grid under the pointer.
		return
	}
	question := questionAbout(doc.Undeclared())
	f.question.Set(question)
	if wanted := question != "" && !*f.dismissed.Active(); wanted != f.Offer.Visible() {
		ui.SetVisible(f.Offer, wanted)
		f.OnResize()
	}
}

// questionAbout asks about the first kind of thing that is unknown. The dialog shows all of them.
func questionAbout(unknown model.Custom) string {
	var letters, lines, repeated []string
	for _, tile := range unknown.Tiles {
		letters = append(letters, string(rune(tile.Letter)))
	}
	for _, header := range unknown.Headers {
		if header.Repeats && header.ID.Known() {
			repeated = append(repeated, string(header.ID))
		} else {
			lines = append(lines, string(header.ID))
		}
	}
	switch {
	case len(letters) == 1:
		return fmt.Sprintf("This map uses the letter %s. What is it in your game?", letters[0])
	case len(letters) > 1:
		return fmt.Sprintf("This map uses the letters %s. What are they in your game?", strings.Join(letters, ", "))
	case len(lines) == 1:
		return fmt.Sprintf("This level has the header line %s. What is it in your game?", lines[0])
	case len(lines) > 1:
		return fmt.Sprintf("This level has the header lines %s. What are they in your game?", strings.Join(lines, ", "))
	case len(repeated) > 0:
		return fmt.Sprintf("This level has several %s lines. Does your game allow that?", repeated[0])
	case unknown.SurfaceTextures:
		return "The floor or the ceiling is a texture here. Does your game allow that?"
	}
	return ""
}

// Edit opens the settings of the game in front.
func (f *Feature) Edit() { f.edit(f.host.Doc().Game().Whole.Settings, gamePage, "") }

// AllowBonus makes the letter or header line of a problem part of the game.
func (f *Feature) AllowBonus(p model.Problem) {
	doc := f.host.Doc()
	_, hasLine := doc.Level().Rules.Header(p.UndeclaredLine)
	_, hasLetter := doc.Level().Legend().Custom(p.UndeclaredLetter)
	guess := doc.Undeclared()
	switch {
	case doc.Game().Part() == project.MandatoryPart && (hasLetter || p.UndeclaredLetter == 0 && (hasLine || guess.IsZero())):
		f.choosePart(project.BonusPart)
		f.host.Say("Only your bonus program knows this, so this is now a bonus level.")
	case p.UndeclaredLetter != 0: // The guess leaves out letters that look like typing mistakes.
		f.addUnknown(guess.With(model.Custom{Tiles: []model.CustomTile{{Letter: p.UndeclaredLetter, Role: model.Enemy}}}))
	default:
		f.addUnknown(guess)
	}
}

func (f *Feature) addUnknown(guess model.Custom) {
	first := tilesPage
	if len(guess.Tiles) == 0 {
		first = headersPage
	}
	f.edit(f.host.Doc().Game().Whole.With(guess), first, "Cubber has guessed the new bonus tiles and header lines. Please correct what is wrong.")
}

func (f *Feature) edit(shown project.Settings, first page, intro string) {
	doc, w := f.host.Doc(), f.host.Workspace
	game := doc.Game()
	// A command that the user has typed here needs no confirming. One that was only shown still does.
	trust := func(next project.Settings) {
		for _, part := range []project.Part{project.MandatoryPart, project.BonusPart} {
			was, is := project.Project{Root: game.Folder, Settings: shown}.For(part), project.Project{Root: game.Folder, Settings: next}.For(part)
			if game.Folder != "" && is.Run != was.Run && is.Run != shown.Run {
				w.Projects.Trust(is.Root, is.Run)
			}
		}
	}
	use := func(next project.Settings) error {
		trust(next)
		return w.Projects.Use(&doc.Place, next)
	}
	save := func(next project.Settings, saved func()) {
		w.SaveSettings(doc, game, next, func() {
			trust(next)
			saved()
		})
	}
	isCub3D := doc.Level().Format == model.Cub || w.KindForNew().Format == model.Cub
	(&form{host: f.host, game: game, current: first, intro: intro, isCub3D: isCub3D, use: use, save: save}).show(shown)
}

// IgnoreWarning switches a warning off for the game in front.
func (f *Feature) IgnoreWarning(code model.Code) {
	doc, w := f.host.Doc(), f.host.Workspace
	game := doc.Game()
	ignoring := func(s project.Settings) project.Settings {
		s.Rules, _ = s.Rules.WithSeverity(code, model.Off) // A rule that is locked is never a warning.
		return s
	}
	use := func() {
		if err := w.Projects.Use(&doc.Place, ignoring(game.Whole.Settings)); err != nil {
			f.host.Ask(ask.Failure("The warning cannot be switched off", err))
			return
		}
		f.host.Say("Cubber no longer shows this warning for this game. You can switch it on again in Game > Game settings.")
	}
	if game.File == "" {
		use()
		return
	}
	f.host.Ask(ask.Question{Title: "Ignore this warning?", Text: fmt.Sprintf("Cubber can write this to %s, so that cubber-cli ignores it too.", words.Path(game.File)),
		Answers: []ask.Answer{ask.Cancel(), {Label: "Ignore it until I quit", Then: use},
			{Label: "Save to cubber.toml", Enter: true, Then: func() { w.SaveSettings(doc, game, ignoring(game.Chosen), func() {}) }}}})
}
