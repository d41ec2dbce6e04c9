// Package settings is what the user tells Cubber about their game: the settings dialog,
// the offer to add unknown letters, and the switch between the mandatory and the bonus rules.
package settings

import (
	"context"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/workspace"
	"cubber/export/project"
	"cubber/model"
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
}

// New returns the feature, and adds its commands.
func New(host *feature.Host) *Feature {
	f := &Feature{host: host, question: ui.NewText("").Cut(), dismissed: workspace.Track[bool](host.Workspace)}
	host.Commands.Add(command.GameSettings,
		&command.Command{ID: Settings, Label: "Game settings…", Hint: "Sets your game's rules, bonus tiles and sprites (cubber.toml).",
			Keys: command.Ctrl(fyne.KeyComma), Run: f.Edit},
		&command.Command{ID: BonusTiles, Label: "Bonus tiles…", Hint: "Adds your game's doors, enemies and other letters to the palette.", Run: func() {
			f.edit(host.Doc().Game().Settings, tilesPage, "The Bonus preset adds a letter for every role.")
		}},
		&command.Command{ID: addUnknown, Label: "Add the unknown letters…", Hint: "Tells Cubber what this level's bonus letters and header lines are.",
			Run: f.addUnknown, Enabled: func() bool { return !host.Doc().Undeclared().IsZero() }})
	rules := func(id command.ID, label, hint string, mandatory bool) *command.Command {
		return &command.Command{ID: id, Label: label, Hint: hint, Run: func() { host.Workspace.Projects.SetMandatory(mandatory) },
			Checked: func() bool { return host.Doc().Game().Mandatory == mandatory }}
	}
	host.Commands.Add(command.GameRules,
		rules(mandatoryRules, "Check as the mandatory part", "Bonus letters and bonus header lines are errors.", true),
		rules(bonusRules, "Check as the bonus part", "Your game's bonus letters and bonus header lines are allowed.", false))

	dismiss := host.Hints.Button(ui.ButtonProps{Icon: theme.CancelIcon(), Side: 14, Hint: "It is a mistake. Hide this question."}, func() {
		*f.dismissed.Active() = true
		host.Changed()
	})
	f.Offer = container.NewStack(ui.NewFill(theme.ColorNameSelection),
		ui.Pad(10, 4, ui.Sides(nil, f.question, ui.Row(4, host.Buttons.Labelled(addUnknown, "Tell Cubber…"), dismiss))))
	f.RulesSwitch = ui.Row(1, host.Buttons.Labelled(mandatoryRules, "Mandatory"), host.Buttons.Labelled(bonusRules, "Bonus"))
	return f
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	doc := f.host.Doc()
	game := doc.Game()
	ui.SetVisible(f.RulesSwitch, game.Mandatory || game.Rules != game.Rules.Mandatory())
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
func (f *Feature) Edit() { f.edit(f.host.Doc().Game().Settings, gamePage, "") }

func (f *Feature) addUnknown() {
	guess, first := f.host.Doc().Undeclared(), tilesPage
	if len(guess.Tiles) == 0 {
		first = headersPage
	}
	f.edit(f.host.Doc().Game().With(guess), first, "Cubber has guessed the new bonus tiles and header lines. Please correct what is wrong.")
}

func (f *Feature) edit(shown project.Settings, first page, intro string) {
	doc, w := f.host.Doc(), f.host.Workspace
	game := doc.Game()
	// A command that the user has typed here needs no confirming. One that was only shown still does.
	trust := func(next project.Settings) {
		if next.Run != shown.Run && game.Folder != "" {
			w.Projects.Trust(game.Folder, next.Run)
		}
	}
	use := func(next project.Settings) {
		trust(next)
		w.Projects.Use(&doc.Place, next)
	}
	save := func(next project.Settings, saved func()) {
		f.host.Jobs.RunToEnd("Saving the settings", func(context.Context) func() {
			file, err := game.Save(next)
			return func() {
				if err != nil {
					f.host.Ask(ask.Failure("The settings are not saved", err))
					return
				}
				saved()
				trust(next)
				w.Projects.UseStored(&doc.Place)
				w.CheckDisk()
				f.host.Say(fmt.Sprintf("Saved %s.", file))
			}
		})
	}
	(&form{host: f.host, game: game, current: first, intro: intro, use: use, save: save}).show(shown)
}
